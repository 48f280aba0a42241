"""KVTML 1 and 2, the vocabulary files of KHangMan, Kanagram, KWordQuiz and Parley."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from app.engine.languages import ALPHABETS
from app.engine.text import tidy
from app.words.reading.language import language_of_locale
from app.words.reading.limits import limited
from app.words.reading.results import Row, Table
from app.words.reading.xml_tree import line_of, outermost, text_of, whole_number

_MOST_TRANSLATIONS = 10
_RECORDS = ("information", "identifier", "entry", "e")


@dataclass
class _About:
    title: str = ""
    locales: dict[int, str] = field(default_factory=dict)


def read(root: Element) -> Table:
    about = _About(root.get("title", ""))
    rows = tuple(limited(row for row in _rows(root, about) if any(row.cells)))
    # KHangMan's second column holds hints, which are in the language of the first.
    locales = [
        about.locales.get(it) or about.locales.get(0, "") for it in range(_MOST_TRANSLATIONS)
    ]
    languages = tuple(map(language_of_locale, locales))
    header = _header(languages) if len(set(languages)) > 1 else ("Word", "Clue")
    # KWordQuiz gives an untitled list the name of its file.
    title = tidy(about.title).removesuffix(".kvtml")
    return Table(
        rows, header, title=title, languages=languages, is_structured=True, is_header_implied=True
    )


def _header(languages: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(str(ALPHABETS[it].name) if it in ALPHABETS else "Translation" for it in languages)


def _rows(root: Element, about: _About) -> Iterator[Row]:
    for element in outermost(root, _RECORDS):
        match element.tag:
            case "information":
                about.title = text_of(element.find("title"))
            case "identifier":
                about.locales[_id_of(element)] = text_of(element.find("locale"))
            case "e":
                yield Row.of(line_of(element), *_first_version_cells(element, about))
            # Lessons refer to their words with empty elements of the same name.
            case "entry" if element.find("translation/text") is not None:
                yield Row.of(line_of(element), *_second_version_cells(element))


def _first_version_cells(entry: Element, about: _About) -> list[str]:
    sides = [entry.find("o"), *entry.findall("t")][:_MOST_TRANSLATIONS]
    for column, side in enumerate(sides):
        if side is not None and (locale := side.get("l")):
            about.locales.setdefault(column, locale)
    hint = "" if sides[0] is None else sides[0].get("r", "")
    return _with_hint([_own_text(side) for side in sides], hint)


def _own_text(side: Element | None) -> str:
    """A side's text, without the conjugations and comparisons that are nested in it."""
    if side is None:
        return ""
    return (side.text or "") + "".join(child.tail or "" for child in side)


def _second_version_cells(entry: Element) -> list[str]:
    sides = {_id_of(side): side for side in entry.findall("translation")}
    texts = {column: text_of(side.find("text")) for column, side in sides.items()}
    hint = text_of(sides[0].find("comment")) if 0 in sides else ""
    width = min(max(texts) + 1, _MOST_TRANSLATIONS)
    return _with_hint([texts.get(column, "") for column in range(width)], hint)


def _with_hint(cells: list[str], hint: str) -> list[str]:
    """KHangMan keeps its clue in a comment, where Parley has a translation."""
    has_translation = len(cells) > 1 and cells[1].strip()
    return cells if has_translation else [cells[0], hint, *cells[2:]]


def _id_of(element: Element) -> int:
    return whole_number(element.get("id", ""), 0)
