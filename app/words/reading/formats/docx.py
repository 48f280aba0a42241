"""Word documents, as the lines that they show.

One paragraph or row is read at a time. python-docx would hold the whole document in memory, and
its `text` shows what is hidden and loses insertions, symbols and text boxes. ElementTree is safe
here because archive.py has refused any XML that defines entities.
"""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from app.words.reading.archive import failure_as_damage, part_of
from app.words.reading.formats.docx_paragraph import Paragraph, W, settings_in, styles_in
from app.words.reading.formats.plain import read_lines
from app.words.reading.limits import MAX_CHARACTERS, MAX_ROWS, TooMuchInside, limited
from app.words.reading.results import INNER_BREAK, Line, Style, Table
from app.words.reading.xml_tree import outermost

_MAX_LINES_WITH_BLANKS = 4 * MAX_ROWS
_HEADING_NAME = re.compile(r"heading ?\d|(?:sub)?title", re.IGNORECASE)
_ROW = W + "tr"
_BLOCKS = (W + "p", _ROW)

_StyledLines = Iterator[tuple[str, Style]]


def read(archive: ZipFile) -> Table:
    with failure_as_damage():
        lines = limited(_lines(archive))
    return read_lines(lines)


def _lines(archive: ZipFile) -> Iterator[Line]:
    characters = 0
    for number, (text, style) in enumerate(_Page(archive).lines(_blocks(archive)), 1):
        characters += len(text)
        if characters > MAX_CHARACTERS or number > _MAX_LINES_WITH_BLANKS:
            raise TooMuchInside
        if text.strip():
            yield Line(number, text, style)


def _parsed(archive: ZipFile, name: str) -> Element:
    return fromstring(part_of(archive, name) or "<missing/>")


def _blocks(archive: ZipFile) -> Iterator[Element]:
    """The paragraphs and rows that are inside no other. Each is emptied once it has been read."""
    links = (link.attrib for link in _parsed(archive, "_rels/.rels"))
    main = next(link["Target"] for link in links if link["Type"].endswith("/officeDocument"))
    depth = 0
    for event, element in iterparse(BytesIO(archive.read(main.lstrip("/"))), ("start", "end")):
        if element.tag in _BLOCKS:
            depth += 1 if event == "start" else -1
            if depth == 0:
                yield element
                element.clear()


class _Page:
    def __init__(self, archive: ZipFile) -> None:
        self._styles = styles_in(_parsed(archive, "word/styles.xml"))
        self._next_numbers = _first_numbers(_parsed(archive, "word/numbering.xml"))

    def lines(self, blocks: Iterable[Element], in_cell: bool = False) -> _StyledLines:
        unfinished = ""
        for block in blocks:
            if block.tag == _ROW:
                yield from self._lines_of_row(block)
                continue
            paragraph = Paragraph(block, self._styles)
            unfinished += paragraph.text
            if paragraph.ends_its_line:
                # A number tells "1. cat | 3. hen" from a word and its clue.
                number = self._number_of(paragraph) if in_cell else ""
                style = _style_of(paragraph)
                yield from ((text, style) for text in (number + unfinished).split("\n"))
                unfinished = ""
            for box in paragraph.text_boxes:
                yield from self.lines(outermost(box, _BLOCKS))
        if unfinished:
            yield from ((text, Style.PLAIN) for text in unfinished.split("\n"))

    def _lines_of_row(self, row: Element) -> _StyledLines:
        cells = [list(outermost(cell, _BLOCKS)) for cell in outermost(row, (W + "tc",))]
        # A row of one cell, or with a table inside it, only lays out the page.
        if len(cells) == 1 or any(block.tag == _ROW for cell in cells for block in cell):
            yield from self.lines(block for cell in cells for block in cell)
        else:
            yield "\t".join(map(self._text_of_cell, cells)), Style.PLAIN

    def _text_of_cell(self, blocks: list[Element]) -> str:
        lines = [" ".join(text.split()) for text, _ in self.lines(blocks, in_cell=True)]
        text = INNER_BREAK.join(filter(None, lines))
        # Quoted as in CSV, or a cell's own quotation mark could take in the cells after it.
        return '"{}"'.format(text.replace('"', '""')) if text.startswith('"') else text

    def _number_of(self, paragraph: Paragraph) -> str:
        list_id = paragraph.settings.get("numId", "")
        if list_id not in self._next_numbers:
            return ""
        self._next_numbers[list_id] += 1
        return f"{self._next_numbers[list_id] - 1}. "


def _first_numbers(numbering: Element) -> dict[str, int]:
    """The number that each list starts at, by the list's id. Lists with bullets are left out."""
    kinds = {
        kind.get(W + "abstractNumId"): settings_in(kind.find(W + "lvl"))
        for kind in numbering.iter(W + "abstractNum")
    }
    numbers = {}
    for element in numbering.iter(W + "num"):
        kind = kinds.get(settings_in(element).get("abstractNumId"), {})
        level = kind | settings_in(element.find(W + "lvlOverride"))
        if level.get("numFmt") not in ("bullet", "none"):
            numbers[element.attrib[W + "numId"]] = int(
                level.get("startOverride", level.get("start", 1))
            )
    return numbers


def _style_of(paragraph: Paragraph) -> Style:
    # A style's id is in the author's language, but its name is English.
    if _HEADING_NAME.fullmatch(paragraph.settings.get("name", "")):
        return Style.HEADING
    return Style.PLAIN if paragraph.settings.get("numId", "0") == "0" else Style.LIST_ITEM
