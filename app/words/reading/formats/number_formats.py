"""A number, date or time as Excel shows it. xlfmt applies the format, in English only."""

import re
from datetime import date, time, timedelta
from locale import windows_locale

from babel import Locale
from babel.dates import format_date
from babel.localedata import exists
from xlfmt import format_value

# Excel's "short date" follows each computer's own settings, which the file does not record.
_SHORT_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_LANGUAGE = re.compile(r"\[\$-(?:([0-9A-F]+)|([a-z]+)(?:-\w+)*)(?:,\w+)?\]")
# Quoted, escaped and bracketed parts are matched only to be stepped over.
_PART_OF_DATE = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|AM/PM|A/P|m+|d+|/|[.,](?!0)', re.IGNORECASE)
_BABEL_NAMES = {"mmm": "MMM", "mmmm": "MMMM", "ddd": "EEE", "dddd": "EEEE"}


def formatted(value: float | date | time | timedelta, number_format: str) -> str:
    if isinstance(value, timedelta):
        value = value / timedelta(days=1)
    is_too_long = len(number_format) > 255 or (isinstance(value, float) and abs(value) > 1e15)
    if is_too_long or number_format.lower() in ("general", "@"):
        return f"{value:.15g}" if isinstance(value, float) else str(value)
    if isinstance(value, date | time):
        number_format = _in_its_language(_SHORT_DATES.get(number_format, number_format), value)
    return str(format_value(value, number_format))


def _in_its_language(number_format: str, value: date | time) -> str:
    """The format with the names of the day and month written in, and its punctuation quoted."""
    language = _language_of(number_format)

    def written(found: re.Match[str]) -> str:
        part = found[0].lower()
        # Excel's own weekdays are a day out early in 1900, and xlfmt follows them.
        if part in _BABEL_NAMES and isinstance(value, date) and value.year > 1900:
            return f'"{format_date(value, _BABEL_NAMES[part], language)}"'
        if part == "/":  # It stands for the language's own sign, such as the German full stop.
            part = next((it for it in language.date_formats["short"].pattern if it in ".-"), "/")
        return f'"{part}"' if part in ".,-/" else found[0]

    return _PART_OF_DATE.sub(written, _LANGUAGE.sub("", number_format))


def _language_of(number_format: str) -> Locale:
    """The language that a format names, as `[$-407]` and `[$-de-DE]` do, or else English."""
    found = _LANGUAGE.search(number_format)
    # The low ten bits of Windows' number are the language, and 0x400 is its first country.
    code = found and (found[2] or windows_locale.get(0x400 + int(found[1], 16) % 0x400, "")[:2])
    return Locale(code if code and exists(code) else "en")
