"""Moodle's glossary export: concepts, each with a definition in HTML, Markdown or plain text."""

from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt

from app.engine.text import tidy
from app.words.reading.cleaning import plain_text
from app.words.reading.limits import TooMuchInside, limited
from app.words.reading.results import Row, Table
from app.words.reading.xml_tree import line_of, outermost, text_of

_PLAIN_TEXT, _MARKDOWN = "2", "4"
# The most awkward Markdown takes ten seconds at this length.
_MOST_MARKDOWN = 500_000
_markdown_to_html = MarkdownIt().render


def read(root: Element) -> Table:
    entries = limited(outermost(root, ("entry",)))
    markdown = (text_of(it.find("definition")) for it in entries if _format_of(it) == _MARKDOWN)
    if sum(map(len, markdown)) > _MOST_MARKDOWN:
        raise TooMuchInside
    rows = (Row.of(line_of(it), text_of(it.find("concept")), _definition(it)) for it in entries)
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
    if _format_of(entry) == _MARKDOWN:
        text = _markdown_to_html(text)
    return text if _format_of(entry) == _PLAIN_TEXT else plain_text(text)


def _format_of(entry: Element) -> str:
    return text_of(entry.find("format")).strip()
