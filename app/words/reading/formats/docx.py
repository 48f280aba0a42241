"""Word documents, read as the text that copying them would give.

python-docx opens the file, but its `text` leaves out tracked insertions, content controls and
text boxes. Their words would be lost without notice, so the text is gathered here.
"""

import re
from collections.abc import Iterator
from typing import IO, Any

import docx
from docx.document import Document
from docx.oxml.ns import qn

from app.words.reading.archive import failure_as_damage
from app.words.reading.controls import Choices
from app.words.reading.formats.plain import read_lines
from app.words.reading.limits import MAX_CHARACTERS, MAX_ROWS, TooMuchInside, limited
from app.words.reading.results import Line, Style, Table
from app.words.reading.xml_tree import outermost

_MAX_LINES_WITH_BLANKS = 4 * MAX_ROWS
_HEADING_NAME = re.compile(r"heading ?\d|(?:sub)?title", re.IGNORECASE)
_PARAGRAPH, _ROW, _CELL, _TEXT = map(qn, ("w:p", "w:tr", "w:tc", "w:t"))
_NUMBERING = "/".join(map(qn, ("w:pPr", "w:numPr", "w:numId")))
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# Settings, tracked deletions, and the second copy that Word keeps of each text box.
_UNSEEN = {
    *map(qn, ("w:pPr", "w:rPr", "w:tcPr", "w:del", "w:moveFrom")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}


def read(file: IO[bytes], choices: Choices) -> Table:
    with failure_as_damage():
        lines = limited(_lines(docx.Document(file)))
    return read_lines(lines, choices)


def _lines(document: Document) -> Iterator[Line]:
    characters = 0
    for number, (text, style) in enumerate(_styled_texts(document), 1):
        characters += len(text)
        if characters > MAX_CHARACTERS or number > _MAX_LINES_WITH_BLANKS:
            raise TooMuchInside
        if text.strip():
            yield Line(number, text, style)


def _styled_texts(document: Document) -> Iterator[tuple[str, Style]]:
    styles = _styles(document)
    block: Any
    for block in outermost(document.element.body, (_PARAGRAPH, _ROW)):
        if block.tag == _ROW:
            yield from ((text, Style.PLAIN) for text in _lines_of_row(block))
        else:
            style = styles.get(block.style) or _style_of(block, block.style)
            yield from ((text, style) for text in _text(block).split("\n"))


def _lines_of_row(row: Any) -> list[str]:
    cells = [_text(cell) for cell in outermost(row, (_CELL,))]
    if len(cells) == 1:
        # A table of one cell is a frame around ordinary paragraphs.
        return cells[0].strip().split("\n")
    return ["\t".join(" ".join(cell.split()) for cell in cells)]


def _text(element: Any) -> str:
    pieces = []
    for child in element:
        if child.tag == _TEXT:
            pieces.append(child.text or "")
        elif child.tag == _PARAGRAPH:
            pieces.append("\n" + _text(child))
        elif child.tag not in _UNSEEN:
            pieces.append(_CHARACTERS.get(child.tag) or _text(child))
    return "".join(pieces)


def _styles(document: Document) -> dict[str, Style]:
    """The headings and lists, by id. An id is in the author's language, but a name is English."""
    styles = {it.styleId: _style_of(it, it.name_val) for it in document.styles.element.style_lst}
    return {style_id: style for style_id, style in styles.items() if style is not Style.PLAIN}


def _style_of(element: Any, style_name: str | None) -> Style:
    """`element` is a paragraph or a style's definition, which number their lines alike."""
    if _HEADING_NAME.fullmatch(style_name or ""):
        return Style.HEADING
    numbering = element.find(_NUMBERING)
    is_numbered = numbering is not None and numbering.val != 0
    return Style.LIST_ITEM if is_numbered else Style.PLAIN
