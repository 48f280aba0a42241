"""OpenDocument spreadsheets, from LibreOffice and Google Sheets."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from app.pauses import with_pauses
from app.sentences import sentence
from app.words.reading.archive import part_of
from app.words.reading.controls import Choices
from app.words.reading.limits import TooMuchInside, UnreadableFile
from app.words.reading.results import Table
from app.words.reading.sheets import Workbook
from app.words.reading.xml_tree import outermost, parse_xml, whole_number

_MIME_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_MOST_COLUMNS = 16_384
_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_ERROR = re.compile(r"#(?:N/A|[A-Z/0]{3,9}[!?])|Err:\d{3}")


def recognises(archive: ZipFile) -> bool:
    return part_of(archive, "mimetype").startswith(_MIME_TYPE)


def read(archive: ZipFile, choices: Choices) -> Table:
    if b"encryption-data" in part_of(archive, "META-INF/manifest.xml"):
        raise UnreadableFile(sentence("This spreadsheet has a password; save a copy without one."))
    content, workbook = parse_xml(part_of(archive, "content.xml")), Workbook()
    hidden_styles = {
        style.get("name")
        for style in content.iter("style")
        if style.find("table-properties[@display='false']") is not None
    }
    for table in outermost(content, ("table",)):
        workbook.add_sheet(table.get("name", ""), table.get("style-name", "") in hidden_styles)
        line = 1
        for row in with_pauses(outermost(table, ("table-row",))):
            times = _repeats(row, "number-rows-repeated")
            workbook.add_row(line, _texts(row), times)
            line += times
    return workbook.table(choices)


def _repeats(element: Element, name: str) -> int:
    return whole_number(element.get(name, ""), 1)


def _texts(row: Element) -> dict[int, str]:
    """Empty cells are only counted: LibreOffice pads a sheet with a billion of them."""
    texts: dict[int, str] = {}
    column = 0
    for cell in row:
        end = column + _repeats(cell, "number-columns-repeated")
        # Only the cell's own paragraphs, because a comment on it has paragraphs too.
        text = "\n".join("".join(_pieces(paragraph)) for paragraph in cell.findall("p"))
        if text and not (cell.get("value-type") == "error" or _ERROR.fullmatch(text)):
            if end > _MOST_COLUMNS:
                raise TooMuchInside
            texts.update(dict.fromkeys(range(column, end), text))
        column = end
    return texts


def _pieces(element: Element) -> Iterator[str]:
    yield _CHARACTERS.get(element.tag) or element.text or ""
    for child in element:
        yield from _pieces(child)
        yield child.tail or ""
