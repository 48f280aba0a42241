"""Excel workbooks."""

import posixpath
import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from xml.etree.ElementTree import Element

from app.words.reading.archive import Archive
from app.words.reading.controls import Choices
from app.words.reading.limits import MAX_CELLS, TooMuchInside
from app.words.reading.results import Table
from app.words.reading.sheets import Workbook
from app.words.reading.xml_records import attribute, whole_number

_WORKBOOK = "xl/workbook.xml"
_STRINGS = "xl/sharedStrings.xml"
_STYLES = "xl/styles.xml"
_BUILT_IN_DATE_FORMATS = ("14", "15", "16", "17", "22")
_NOT_A_FORMAT_CODE = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')
_ESCAPED_CHARACTER = re.compile(r"_x([0-9A-Fa-f]{4})_")


@dataclass(frozen=True)
class _Lookups:
    """What cells refer to by number."""

    strings: list[str]
    date_styles: set[str]
    day_zero: date


def recognises(archive: Archive) -> bool:
    return archive.has(_WORKBOOK)


def read(archive: Archive, choices: Choices) -> Table:
    lookups = _Lookups(_shared_strings(archive), _date_styles(archive), _day_zero(archive))
    paths = _paths_by_id(archive)
    workbook = Workbook()
    for _, sheet in archive.records(_WORKBOOK, "sheet"):
        workbook.add_sheet(sheet.get("name", ""), sheet.get("state", "visible") != "visible")
        line = 0
        for _, row in archive.records(paths.get(attribute(sheet, "id"), ""), "row"):
            line = whole_number(row.get("r", ""), line + 1)
            workbook.add_row(line, _texts(row, lookups))
    return workbook.table(choices)


def _paths_by_id(archive: Archive) -> dict[str, str]:
    return {
        link.get("Id", ""): posixpath.normpath(posixpath.join("/xl", link.get("Target", "")))[1:]
        for _, link in archive.records("xl/_rels/workbook.xml.rels", "relationship")
    }


def _shared_strings(archive: Archive) -> list[str]:
    strings = []
    for _, item in archive.records(_STRINGS, "si") if archive.has(_STRINGS) else ():
        strings.append(_rich_text(item))
        if len(strings) > MAX_CELLS:
            raise TooMuchInside
    return strings


def _date_styles(archive: Archive) -> set[str]:
    """A date is stored as a number of days, and only its style says that it is one."""
    formats, styles = set(_BUILT_IN_DATE_FORMATS), []
    for _, group in archive.records(_STYLES, "numfmts", "cellxfs") if archive.has(_STYLES) else ():
        if group.tag == "cellxfs":
            styles = [style.get("numFmtId") for style in group]
        else:
            formats.update(it.get("numFmtId", "") for it in group if _is_date_format(it))
    return {str(index) for index, number in enumerate(styles) if number in formats}


def _is_date_format(number_format: Element) -> bool:
    codes = _NOT_A_FORMAT_CODE.sub("", number_format.get("formatCode", "")[:100]).lower()
    return "d" in codes or "yy" in codes


def _day_zero(archive: Archive) -> date:
    settings = archive.records(_WORKBOOK, "workbookpr")
    is_from_mac = any(it.element.get("date1904") in ("1", "true") for it in settings)
    return date(1904, 1, 1) if is_from_mac else date(1899, 12, 30)


def _texts(row: Element, lookups: _Lookups) -> dict[int, str]:
    texts, column = {}, -1
    for cell in row:
        letters = cell.get("r", "").rstrip("0123456789")
        column = _column_index(letters[:4]) if letters.isalpha() else column + 1
        if text := _cell_text(cell, lookups):
            texts[column] = text
    return texts


@lru_cache(maxsize=256)
def _column_index(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _cell_text(cell: Element, lookups: _Lookups) -> str:
    value = cell.findtext("v", "")
    match cell.get("t", "n"):
        case "s":
            index = whole_number(value.strip(), len(lookups.strings))
            return lookups.strings[index] if index < len(lookups.strings) else ""
        case "inlineStr":
            return "".join(map(_rich_text, cell.findall("is")))
        case "b":
            # Excel turns the typed words "true" and "false" into these.
            return "TRUE" if value in ("1", "true") else "FALSE"
        case "n":
            return _number_text(value, cell.get("s", "0"), lookups) if value else ""
        case _:
            return value


def _number_text(value: str, style: str, lookups: _Lookups) -> str:
    try:
        if style in lookups.date_styles:
            return (lookups.day_zero + timedelta(days=float(value))).isoformat()
        return f"{float(value):.15g}"
    except (OverflowError, ValueError):
        return value


def _rich_text(item: Element) -> str:
    """The text of every run, without the pronunciation guides that Japanese Excel adds."""
    text = "".join(part.text or "" for it in item if it.tag != "rph" for part in it.iter("t"))
    return _ESCAPED_CHARACTER.sub(lambda code: chr(int(code[1], 16)), text)
