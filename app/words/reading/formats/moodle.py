"""Moodle's glossary export: concepts, each with a definition in escaped HTML."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from app.engine.text import tidy
from app.words.reading.cleaning import plain_text
from app.words.reading.limits import limited
from app.words.reading.results import Row, Table
from app.words.reading.xml_records import chunks_of, text_of, xml_records

_PLAIN_TEXT_FORMAT = "2"


def read(text: str) -> Table:
    names: list[str] = []
    rows = tuple(limited(_rows(text, names)))
    title = names[0] if names else ""
    return Table(
        rows,
        ("Concept", "Definition"),
        title=title,
        is_structured=True,
        is_header_implied=True,
        is_html=False,
    )


def _rows(text: str, names: list[str]) -> Iterator[Row]:
    for line, element in xml_records(chunks_of(text), ("name", "entry")):
        if element.tag == "name":
            names.append(tidy(text_of(element)))
        else:
            yield Row.of(line, text_of(element.find("concept")), _definition(element))


def _definition(entry: Element) -> str:
    definition = entry.find("definition")
    text = "" if definition is None else " ".join(definition.itertext())
    return text if text_of(entry.find("format")) == _PLAIN_TEXT_FORMAT else plain_text(text)
