"""Word documents, read as the text that copying them would give."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from app.words.reading.archive import Archive
from app.words.reading.controls import Choices
from app.words.reading.formats.plain import read_lines
from app.words.reading.limits import MAX_FILE_BYTES, TooMuchInside, limited
from app.words.reading.results import Line, Style, Table
from app.words.reading.xml_records import attribute

# Word on the web uses the second name.
_DOCUMENTS = ("word/document.xml", "word/document2.xml")
_STYLES = "word/styles.xml"
_HEADING_NAME = re.compile(r"heading ?\d|(?:sub)?title", re.IGNORECASE)
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "nobreakhyphen": "-"}
# Settings, tracked deletions, and the second copy that Word keeps of each text box.
_UNSEEN = frozenset({"ppr", "rpr", "tcpr", "del", "movefrom", "fallback"})


def recognises(archive: Archive) -> bool:
    return any(map(archive.has, _DOCUMENTS))


def read(archive: Archive, choices: Choices) -> Table:
    numbered = (Line(number, *line) for number, line in enumerate(_styled_texts(archive), 1))
    lines = limited(line for line in numbered if line.text.strip())
    if sum(len(line.text) for line in lines) > 2 * MAX_FILE_BYTES:
        raise TooMuchInside
    return read_lines(lines, choices)


def _styled_texts(archive: Archive) -> Iterator[tuple[str, Style]]:
    styles = _styles(archive)
    for _, element in archive.records(next(filter(archive.has, _DOCUMENTS)), "p", "tr"):
        if element.tag == "tr":
            yield from _table_row(element)
        else:
            yield from _paragraph(element, styles)


def _paragraph(paragraph: Element, styles: dict[str, Style]) -> Iterator[tuple[str, Style]]:
    style = _style_of(paragraph, styles)
    return ((text, style) for text in _text(paragraph).split("\n"))


def _table_row(row: Element) -> Iterator[tuple[str, Style]]:
    cells = row.findall("tc") or list(row.iter("tc"))
    if len(cells) == 1:
        # A table of one cell is a frame around ordinary paragraphs.
        yield from ((text, Style.PLAIN) for text in _text(cells[0]).strip().split("\n"))
    else:
        yield "\t".join(" ".join(_text(cell).split()) for cell in cells), Style.PLAIN


def _text(element: Element) -> str:
    pieces = []
    for child in element:
        if child.tag == "t":
            pieces.append(child.text or "")
        elif child.tag == "p":
            pieces.append("\n" + _text(child))
        elif child.tag not in _UNSEEN:
            pieces.append(_CHARACTERS.get(child.tag) or _text(child))
    return "".join(pieces)


def _styles(archive: Archive) -> dict[str, Style]:
    """A style's id is in the author's language, but its name is always English."""
    styles = {}
    for _, style in archive.records(_STYLES, "style") if archive.has(_STYLES) else ():
        if _HEADING_NAME.fullmatch(_setting(style, "name")):
            styles[attribute(style, "styleId")] = Style.HEADING
        elif _is_numbered(style):
            styles[attribute(style, "styleId")] = Style.LIST_ITEM
    return styles


def _style_of(paragraph: Element, styles: dict[str, Style]) -> Style:
    name = _setting(paragraph, "ppr", "pstyle")
    if style := styles.get(name):
        return style
    if _HEADING_NAME.fullmatch(name):
        return Style.HEADING
    return Style.LIST_ITEM if _is_numbered(paragraph) else Style.PLAIN


def _is_numbered(element: Element) -> bool:
    return _setting(element, "ppr", "numpr", "numid") not in ("", "0")


def _setting(element: Element, *path: str) -> str:
    for tag in path:
        child = element.find(tag)
        if child is None:
            return ""
        element = child
    return attribute(element, "val")
