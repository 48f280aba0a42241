"""The edge where sentences, numbers and dates are put into the reader's language."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import lru_cache
from gettext import NullTranslations
from typing import cast

import flask
from babel import Locale, dates, lists, numbers
from flask import Flask, Response
from markupsafe import Markup, escape

from app.engine.alphabet import Alphabet
from app.engine.languages import ALPHABETS, ENGLISH
from app.engine.ordering import alphabetical_key
from app.sentences import ExplainedError, Sentence, sentence
from app.services.rooms.timing.deadlines import in_zone
from app.web.languages.catalogues import Language
from app.web.languages.choice import current_language
from app.web.live import wants_fragment
from app.words.builtin import DICTIONARY_LANGUAGES

_LATIN_TEXT = re.compile(".[A-Za-z]|[A-Za-z].")  # one letter alone cannot be put out of order

# A plain string is either already translated or someone's own text.
Translatable = Sentence | ExplainedError | str


def set_up(app: Flask) -> None:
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
        word_languages=word_languages,
        DICTIONARY_LANGUAGES=DICTIONARY_LANGUAGES,
    )
    for text_filter in (translate, number, percent, decimal, day_in, time_in, weekday):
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
    return current_language().locale


def page_alphabet() -> Alphabet:
    """For putting names in order, and for choosing words in the reader's own language."""
    return ALPHABETS.get(page_language().language, ENGLISH)


def word_languages() -> list[tuple[str, Sentence]]:
    """The code and name of each language that words can be in: the reader's, then in order."""
    own = page_alphabet()
    others = sorted(
        (it for it in ALPHABETS.values() if it is not own),
        key=lambda it: alphabetical_key(translate(it.name), own),
    )
    return [(it.code, it.name) for it in (own, *others)]


def number(whole: int) -> str:
    return _format_number(whole, None, current_language())


def percent(out_of_100: float | None) -> str:
    if out_of_100 is None:
        return "–"
    return numbers.format_percent(out_of_100 / 100, locale=_formats())


def decimal(amount: float | None) -> str:
    """The number to one decimal place."""
    return (
        "–" if amount is None else _format_number(round(amount, 1), "#,##0.0", current_language())
    )


def day_in(moment: datetime, zone: str) -> str:
    return _format_moment("yMMMd", in_zone(moment, zone))


def first_weekday() -> int:
    """Of the reader's calendar. Monday is 0."""
    return _formats().first_week_day


def weekday(day: date, pattern: str = "ccc") -> str:
    return dates.format_date(day, pattern, _formats())


def time_in(moment: datetime, zone: str) -> str:
    local = in_zone(moment, zone)
    return translate(
        sentence(
            "%(day)s, %(time)s (%(city)s time)",
            day=_format_moment("MMMMEEEEd", local),
            time=_format_moment("Hm", local),
            city=dates.get_timezone_location(local, _formats(), return_city=True),
        )
    )


def _vary_by_language(response: Response) -> Response:
    """Tells caches that a page depends on the language. Fragments are never cached."""
    if not wants_fragment() and response.mimetype == "text/html":
        response.vary.add("Accept-Language")
    return response


def _formats() -> Locale:
    return current_language().formats


@lru_cache(maxsize=4096)
def _format_number(amount: float, pattern: str | None, language: Language) -> str:
    return numbers.format_decimal(amount, pattern, language.formats)


def _format_moment(skeleton: str, local: datetime) -> str:
    return dates.format_skeleton(skeleton, local, locale=_formats())


def _translate_output(value: object) -> object:
    """Lets a template print a sentence or an error like any other value."""
    return translate(value) if isinstance(value, (Sentence, ExplainedError)) else value


def _gettext(text: str, /, **values: object) -> Markup:
    catalogue = current_language().catalogue
    return _as_markup(catalogue.gettext(text), values) if values else _fixed_text(catalogue, text)


@lru_cache(maxsize=4096)
def _fixed_text(catalogue: NullTranslations, text: str) -> Markup:
    return _as_markup(catalogue.gettext(text), {})


def _ngettext(one: str, many: str, count: int, /, **values: object) -> Markup:
    return _as_markup(
        current_language().catalogue.ngettext(one, many, count), {"num": count, **values}
    )


def _as_markup(wording: str, values: Mapping[str, object]) -> Markup:
    """A template's sentence may hold tags, and its values are escaped.

    One without tags may be inside an attribute, which a translator's quotation mark must not end.
    """
    if "<" not in wording:
        wording = wording.replace('"', "&quot;")
    return Markup(_fill_in(wording, values, escape))


def _wording_of(message: Sentence) -> str:
    catalogue = current_language().catalogue
    if message.plural_text:
        return catalogue.ngettext(
            message.text, message.plural_text, cast(int, message.values["num"])
        )
    return catalogue.gettext(message.text)


def _fill_in(wording: str, values: Mapping[str, object], as_text: Callable[[object], str]) -> str:
    texts = {name: _format(value, as_text) for name, value in values.items()}
    if current_language().is_right_to_left:
        texts = {name: _isolated(text, name, wording) for name, text in texts.items()}
    return wording % texts


def _isolated(text: str, name: str, wording: str) -> str:
    """Keeps Latin text whole in an Arabic sentence, where 10.0.0.5/join would be join/10.0.0.5."""
    is_attribute = f'="%({name})s' in wording
    return f"\u2068{text}\u2069" if _LATIN_TEXT.search(text) and not is_attribute else text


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
