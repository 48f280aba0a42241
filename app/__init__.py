"""Hangman for the browser and the classroom.

`create_app` and, for tests, `clock_set_to` are the public interface.
Everything else under `app` is internal.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from app.clock import clock_set_to

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["clock_set_to", "create_app"]
__version__ = "1.0.0"


def create_app(settings: Mapping[str, object] | None = None) -> "Flask":
    """A migrated, ready application. `settings` win over HANGMAN_<KEY> in the environment."""
    # Imported here so that commands which serve no pages never load Flask.
    from app.web.factory import build_app

    return build_app(settings or {})
