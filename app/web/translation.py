"""The edge where sentences, numbers and dates are put into the reader's language."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import cast
from zoneinfo import ZoneInfo

import flask
from babel import Locale, dates, lists, numbers
from flask import Flask, Response, current_app, has_request_context, request
from flask_babel import Babel, get_locale, get_translations
from markupsafe import Markup, escape
from werkzeug.http import parse_accept_header

from app.paths import TRANSLATIONS
from app.sentences import ExplainedError, Sentence, sentence

# The sentences are written in British English, so dates and lists follow it too.
_ENGLISH, _ENGLISH_FORMATS = "en", Locale("en", "GB")
_LONGEST_LANGUAGE_HEADER = 200

# A plain string is either already translated or someone's own text.
Translatable = Sentence | ExplainedError | str


def set_up(app: Flask) -> None:
    babel = Babel(
        app,
        default_translation_directories=str(TRANSLATIONS),
        locale_selector=_choose_language,
        configure_jinja=False,
    )
    with app.app_context():
        app.extensions["languages"] = tuple(map(str, babel.list_translations()))
    app.after_request(_vary_by_language)
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    # So that {% trans %} hands its values over unformatted, as `_()` does.
    app.jinja_env.newstyle_gettext = True  # type: ignore[attr-defined]
    app.jinja_env.finalize = _translate_output
    app.jinja_env.globals.update(
        _=_gettext,
        gettext=_gettext,
        ngettext=_ngettext,
        sentence=sentence,
        page_language=page_language,
    )
    for text_filter in (translate, number, percent, decimal, day_in, time_in):
        app.add_template_filter(text_filter)


def translate(message: Translatable) -> str:
    """As plain text. A string is someone's own text, and is given back as it is."""
    if isinstance(message, ExplainedError):
        message = message.reason
    return message if isinstance(message, str) else _fill_in(message, str)


def flash(message: Sentence | ExplainedError) -> None:
    flask.flash(translate(message))


def page_language() -> Locale:
    return cast(Locale, get_locale())


def number(whole: int) -> str:
    return numbers.format_decimal(whole, locale=_formats())


def percent(out_of_100: float | None) -> str:
    if out_of_100 is None:
        return "–"
    return numbers.format_percent(out_of_100 / 100, locale=_formats())


def decimal(number: float | None) -> str:
    """To one place."""
    return "–" if number is None else numbers.format_decimal(number, "#,##0.0", _formats())


def day_in(moment: datetime, zone: str) -> str:
    return _format_moment("yMMMd", _in_zone(moment, zone))


def time_in(moment: datetime, zone: str) -> str:
    local = _in_zone(moment, zone)
    return translate(
        sentence(
            "%(day)s, %(time)s (%(city)s time)",
            day=_format_moment("MMMMEEEEd", local),
            time=_format_moment("Hm", local),
            city=dates.get_timezone_location(local, _formats(), return_city=True),
        )
    )


def _choose_language() -> Locale:
    wanted = request.headers.get("Accept-Language", "") if has_request_context() else ""
    return _best_language(wanted[:_LONGEST_LANGUAGE_HEADER], current_app.extensions["languages"])


@lru_cache(maxsize=256)
def _best_language(header: str, available: tuple[str, ...]) -> Locale:
    """Werkzeug's `best_match` would answer "en-GB, fr" in French, as fr is the exact match."""
    wanted = [tag.replace("-", "_") for tag, quality in parse_accept_header(header) if quality]
    return Locale.negotiate(wanted, available) or Locale(_ENGLISH)


def _vary_by_language(response: Response) -> Response:
    if response.mimetype == "text/html":
        response.vary.add("Accept-Language")
    return response


def _formats() -> Locale:
    language = page_language()
    return _ENGLISH_FORMATS if language.language == _ENGLISH else language


def _in_zone(moment: datetime, zone: str) -> datetime:
    return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(zone))


def _format_moment(skeleton: str, local: datetime) -> str:
    return dates.format_skeleton(skeleton, local, locale=_formats())


def _translate_output(value: object) -> object:
    """Lets a template print a sentence or an error like any other value."""
    return translate(value) if isinstance(value, Sentence | ExplainedError) else value


def _gettext(text: str, /, **values: object) -> Markup:
    return _as_markup(Sentence(text, values=values))


def _ngettext(one: str, many: str, number: int, /, **values: object) -> Markup:
    return _as_markup(Sentence(one, many, {"num": number, **values}))


def _as_markup(message: Sentence) -> Markup:
    """A template's sentence may hold tags. Its values are escaped."""
    return Markup(_fill_in(message, escape))


def _fill_in(message: Sentence, as_text: Callable[[object], str]) -> str:
    catalogue = get_translations()
    if message.plural_text:
        text = catalogue.ngettext(message.text, message.plural_text, message.values["num"])
    else:
        text = catalogue.gettext(message.text)
    return str(text % {name: _format(value, as_text) for name, value in message.values.items()})


def _format(value: object, as_text: Callable[[object], str]) -> str:
    if isinstance(value, Sentence | ExplainedError):
        return as_text(translate(value))
    if isinstance(value, list | tuple):
        return lists.format_list([_format(item, as_text) for item in value], locale=_formats())
    if isinstance(value, int):
        return numbers.format_decimal(value, locale=_formats())
    if isinstance(value, datetime):
        return _format_moment("MMMd", value) + " " + _format_moment("Hm", value)
    if isinstance(value, date):
        return dates.format_date(value, "long", _formats())
    return as_text(value)
