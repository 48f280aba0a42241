"""A spreadsheet's cell is read as it is shown."""

from xml.sax.saxutils import quoteattr

import pytest

from app.words.reading import read_word_list
from tests.support import sample_files as files

CHRISTMAS = 45651


def clue_from(cell, number_format="General"):
    """`number_format` is a format's code, or the number of a built-in one."""
    number = number_format if isinstance(number_format, int) else 164
    styles = files.spreadsheet_xml(
        "styleSheet",
        f'<numFmts><numFmt numFmtId="164" formatCode={quoteattr(str(number_format))}/></numFmts>'
        f'<cellXfs><xf numFmtId="0"/><xf numFmtId="{number}"/></cellXfs>',
    )
    word, clue, otter = (f'<c t="str"><v>{text}</v></c>' for text in ("Word", "Clue", "otter"))
    rows = f"<row>{word}{clue}</row><row>{otter}{cell}</row>"
    (entry,) = read_word_list(files.raw_xlsx({"A": rows}, {"xl/styles.xml": styles})).entries
    return entry.clue


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.5, 9, "50%"),
        (0.125, "0.0%", "12.5%"),
        (1.75, 12, "1 3/4"),
        (0.5, 12, "1/2"),
        (7, "000", "007"),
        (1234.5, '"£"#,##0.00', "£1,234.50"),
        (5, '0" km"', "5 km"),
        (0.1 + 0.2, "General", "0.3"),
        (123456789012, "General", "123456789012"),
        (3.5 / 24, 20, "3:30"),
        (15.5 / 24, 18, "3:30 PM"),
        (1.5, 46, "36:00:00"),
        (CHRISTMAS, "d mmmm", "25 December"),
        (CHRISTMAS, 16, "25-Dec"),
        (CHRISTMAS, 14, "2024-12-25"),
        (CHRISTMAS, "dd/mm/yyyy", "25/12/2024"),
        (CHRISTMAS, "DD.MM.YY", "25.12.24"),
        (CHRISTMAS, "[$-F800]dddd, mmmm d", "Wednesday, December 25"),
        (CHRISTMAS, r"[$-407]d/\ mmmm;@", "25. Dezember"),
        (CHRISTMAS, r'[$-es-ES]d\ "de"\ mmmm', "25 de diciembre"),
        (CHRISTMAS, "[$-419]dddd", "среда"),
        (CHRISTMAS, "[$-FC19]d mmmm", "25 декабря"),
        (CHRISTMAS, "[$-x-sysdate]dddd", "Wednesday"),
        (2, "dddd", "Monday"),
        (1e308, "0.00", "1e+308"),
        (CHRISTMAS + 0.75, "d mmm hh:mm", "25 Dec 18:00"),
    ],
)
def test_a_number_is_shown_in_its_format(value, number_format, shown):
    assert clue_from(f'<c s="1"><v>{value}</v></c>', number_format) == shown


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#NAME?", "#REF!"])
def test_an_error_is_an_empty_cell(error):
    assert clue_from(f'<c t="e"><v>{error}</v></c>') == ""
    reading = read_word_list(files.ods({"A": [("otter", error), ("vole", "#1 digger")]}))
    assert [entry.clue for entry in reading.entries] == ["", "#1 digger"]
