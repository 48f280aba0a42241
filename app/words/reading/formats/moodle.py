"""Moodle's glossary export: concepts, each with a definition in escaped HTML."""

from xml.etree.ElementTree import Element

from app.engine.text import tidy
from app.words.reading.cleaning import plain_text
from app.words.reading.limits import limited
from app.words.reading.results import Row, Table
from app.words.reading.xml_tree import line_of, outermost, text_of

_PLAIN_TEXT_FORMAT = "2"


def read(root: Element) -> Table:
    rows = limited(
        Row.of(line_of(entry), text_of(entry.find("concept")), _definition(entry))
        for entry in outermost(root, ("entry",))
    )
    return Table(
        tuple(rows),
        header=("Concept", "Definition"),
        title=tidy(text_of(root.find("info/name"))),
        is_structured=True,
        is_header_implied=True,
        is_html=False,
    )


def _definition(entry: Element) -> str:
    definition = entry.find("definition")
    text = "" if definition is None else " ".join(definition.itertext())
    return text if text_of(entry.find("format")) == _PLAIN_TEXT_FORMAT else plain_text(text)
