"""The edge where sentences, numbers and dates are put into the reader's language."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from functools import lru_cache
from gettext import NullTranslations
from typing import NamedTuple, cast
from zoneinfo import ZoneInfo

import flask
from babel import Locale, dates, lists, numbers
from flask import Flask, Response, current_app, g, has_request_context, request
from flask_babel import Babel, force_locale, get_translations
from markupsafe import Markup, escape
from werkzeug.http import parse_accept_header

from app.paths import TRANSLATIONS
from app.sentences import ExplainedError, Sentence, sentence
from app.web.live import wants_fragment

# The sentences are written in British English, so dates and lists follow it too.
_ENGLISH, _ENGLISH_FORMATS = "en", Locale("en", "GB")
_LONGEST_LANGUAGE_HEADER = 200

# A plain string is either already translated or someone's own text.
Translatable = Sentence | ExplainedError | str


class _Language(NamedTuple):
    locale: Locale
    formats: Locale  # for numbers, dates and lists
    catalogue: NullTranslations


def set_up(app: Flask) -> None:
    babel = Babel(
        app,
        default_translation_directories=str(TRANSLATIONS),
        locale_selector=_choose_language,
        configure_jinja=False,
    )
    with app.app_context():
        app.extensions["languages"] = {str(it): _load(it) for it in babel.list_translations()}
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
    """The message as plain text in the reader's language. A string is given back as it is."""
    if isinstance(message, ExplainedError):
        message = message.reason
    return (
        message if isinstance(message, str) else _fill_in(_wording_of(message), message.values, str)
    )


def flash(message: Sentence | ExplainedError) -> None:
    flask.flash(translate(message))


def page_language() -> Locale:
    return _language().locale


def number(whole: int) -> str:
    return _format_number(whole, None, _formats())


def percent(out_of_100: float | None) -> str:
    if out_of_100 is None:
        return "–"
    return numbers.format_percent(out_of_100 / 100, locale=_formats())


def decimal(amount: float | None) -> str:
    """The number to one decimal place."""
    return "–" if amount is None else _format_number(round(amount, 1), "#,##0.0", _formats())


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


def _load(locale: Locale) -> _Language:
    formats = _ENGLISH_FORMATS if locale.language == _ENGLISH else locale
    with force_locale(locale):
        return _Language(locale, formats, get_translations())


def _choose_language() -> str:
    wanted = request.headers.get("Accept-Language", "") if has_request_context() else ""
    available = tuple(current_app.extensions["languages"])
    return _best_language(wanted[:_LONGEST_LANGUAGE_HEADER], available)


@lru_cache(maxsize=256)
def _best_language(header: str, available: tuple[str, ...]) -> str:
    """The first language asked for that there is. Werkzeug would answer "en-GB, fr" in French."""
    wanted = [tag.replace("-", "_") for tag, quality in parse_accept_header(header) if quality]
    return str(Locale.negotiate(wanted, available) or _ENGLISH)


def _vary_by_language(response: Response) -> Response:
    """Tells caches that a page depends on the language. Fragments are never cached."""
    if not wants_fragment() and response.mimetype == "text/html":
        response.vary.add("Accept-Language")
    return response


def _language() -> _Language:
    """The reader's language, chosen once a request."""
    # A board asks 35 times, and going through the proxy `g` would be most of the cost.
    language: _Language | None = g._get_current_object().get("language")
    if language is None:
        language = g.language = current_app.extensions["languages"][_choose_language()]
    return language


def _formats() -> Locale:
    return _language().formats


@lru_cache(maxsize=4096)
def _format_number(amount: float, pattern: str | None, formats: Locale) -> str:
    return numbers.format_decimal(amount, pattern, formats)


def _in_zone(moment: datetime, zone: str) -> datetime:
    return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(zone))


def _format_moment(skeleton: str, local: datetime) -> str:
    return dates.format_skeleton(skeleton, local, locale=_formats())


def _translate_output(value: object) -> object:
    """Lets a template print a sentence or an error like any other value."""
    return translate(value) if isinstance(value, (Sentence, ExplainedError)) else value


def _gettext(text: str, /, **values: object) -> Markup:
    catalogue = _language().catalogue
    return _as_markup(catalogue.gettext(text), values) if values else _fixed_text(catalogue, text)


@lru_cache(maxsize=4096)
def _fixed_text(catalogue: NullTranslations, text: str) -> Markup:
    return _as_markup(catalogue.gettext(text), {})


def _ngettext(one: str, many: str, count: int, /, **values: object) -> Markup:
    return _as_markup(_language().catalogue.ngettext(one, many, count), {"num": count, **values})


def _as_markup(wording: str, values: Mapping[str, object]) -> Markup:
    """A template's sentence may hold tags, and its values are escaped.

    One without tags may be inside an attribute, which a translator's quotation mark must not end.
    """
    if "<" not in wording:
        wording = wording.replace('"', "&quot;")
    return Markup(_fill_in(wording, values, escape))


def _wording_of(message: Sentence) -> str:
    catalogue = _language().catalogue
    if message.plural_text:
        return catalogue.ngettext(
            message.text, message.plural_text, cast(int, message.values["num"])
        )
    return catalogue.gettext(message.text)


def _fill_in(wording: str, values: Mapping[str, object], as_text: Callable[[object], str]) -> str:
    return wording % {name: _format(value, as_text) for name, value in values.items()}


def _format(value: object, as_text: Callable[[object], str]) -> str:
    if isinstance(value, (Sentence, ExplainedError)):
        return as_text(translate(value))
    if isinstance(value, list | tuple):
        return lists.format_list([_format(item, as_text) for item in value], locale=_formats())
    if isinstance(value, int):
        return number(value)
    if isinstance(value, datetime):
        return _format_moment("MMMd", value) + " " + _format_moment("Hm", value)
    if isinstance(value, date):
        return dates.format_date(value, "long", _formats())
    return as_text(value)
