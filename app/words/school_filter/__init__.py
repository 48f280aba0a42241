"""Whether text is fit to show to a class. docs/built-in-words.md says what that covers."""

from app.words.school_filter.names import is_fit_name
from app.words.school_filter.texts import is_fit_for_school

__all__ = ["is_fit_for_school", "is_fit_name"]
