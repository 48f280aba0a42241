"""OpenDocument spreadsheets, from LibreOffice and Google Sheets."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from app.sentences import sentence
from app.words.reading.archive import Archive
from app.words.reading.controls import Choices
from app.words.reading.limits import TooMuchInside, UnreadableFile
from app.words.reading.results import Table
from app.words.reading.sheets import Workbook
from app.words.reading.xml_records import attribute, whole_number

_MIME_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_MOST_COLUMNS = 16_384
_SPACES = ("s", "tab", "line-break")


def recognises(archive: Archive) -> bool:
    return archive.first_bytes("mimetype").startswith(_MIME_TYPE)


def read(archive: Archive, choices: Choices) -> Table:
    if b"encryption-data" in archive.first_bytes("META-INF/manifest.xml"):
        raise UnreadableFile(sentence("This spreadsheet has a password; save a copy without one."))
    workbook, hidden_styles, line = Workbook(), set(), 1
    for _, element in archive.records("content.xml", "table-row", "style", openings=("table",)):
        if element.tag == "table-row":
            times = _repeats(element, "number-rows-repeated")
            workbook.add_row(line, _texts(element), times)
            line += times
        elif element.tag == "table":
            is_hidden = attribute(element, "style-name") in hidden_styles
            workbook.add_sheet(attribute(element, "name"), is_hidden)
            line = 1
        elif any(attribute(it, "display") == "false" for it in element.iter("table-properties")):
            hidden_styles.add(attribute(element, "name"))
    return workbook.table(choices)


def _repeats(element: Element, name: str) -> int:
    return whole_number(attribute(element, name), 1)


def _texts(row: Element) -> dict[int, str]:
    """Empty cells are only counted: LibreOffice pads a sheet with a billion of them."""
    texts: dict[int, str] = {}
    column = 0
    for cell in row:
        end = column + _repeats(cell, "number-columns-repeated")
        # Only the cell's own paragraphs, because a comment on it has paragraphs too.
        if text := " ".join("".join(_pieces(paragraph)) for paragraph in cell.findall("p")):
            if end > _MOST_COLUMNS:
                raise TooMuchInside
            texts.update(dict.fromkeys(range(column, end), text))
        column = end
    return texts


def _pieces(element: Element) -> Iterator[str]:
    yield " " if element.tag in _SPACES else element.text or ""
    for child in element:
        yield from _pieces(child)
        yield child.tail or ""
