"""OpenDocument spreadsheets, from LibreOffice and Google Sheets."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from app.sentences import sentence
from app.words.reading.controls import Choices
from app.words.reading.limits import TooMuchInside, UnreadableFile
from app.words.reading.results import Table
from app.words.reading.sheets import Workbook
from app.words.reading.xml_tree import outermost, parse_xml, whole_number

_MIME_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_MOST_COLUMNS = 16_384
_SPACES = ("s", "tab", "line-break")


def recognises(archive: ZipFile) -> bool:
    return _part(archive, "mimetype").startswith(_MIME_TYPE)


def read(archive: ZipFile, choices: Choices) -> Table:
    if b"encryption-data" in _part(archive, "META-INF/manifest.xml"):
        raise UnreadableFile(sentence("This spreadsheet has a password; save a copy without one."))
    content, workbook = parse_xml(_part(archive, "content.xml")), Workbook()
    hidden_styles = {
        style.get("name")
        for style in content.iter("style")
        if style.find("table-properties[@display='false']") is not None
    }
    for table in outermost(content, ("table",)):
        workbook.add_sheet(table.get("name", ""), table.get("style-name", "") in hidden_styles)
        line = 1
        for row in outermost(table, ("table-row",)):
            times = _repeats(row, "number-rows-repeated")
            workbook.add_row(line, _texts(row), times)
            line += times
    return workbook.table(choices)


def _part(archive: ZipFile, name: str) -> bytes:
    return archive.read(name) if name in archive.namelist() else b""


def _repeats(element: Element, name: str) -> int:
    return whole_number(element.get(name, ""), 1)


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
