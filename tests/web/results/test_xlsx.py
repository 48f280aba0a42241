"""Every CSV download has a workbook beside it."""

import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.utils.escape import unescape

from app.words.reading import read_word_list
from app.words.spreadsheet import export_table, xlsx_bytes
from app.words.word_list import Entry
from tests.support.lesson import Lesson


def cells_in(content):
    return list(openpyxl.load_workbook(io.BytesIO(content)).active.iter_rows())


@pytest.fixture
def lesson(app):
    lesson = Lesson(app, "race", "=Sam", "007", words=["otter", "vole"]).start()
    lesson.pupils[0].guess("z", "otter")
    return lesson


@pytest.mark.parametrize("name", ["report", "marks"])
def test_the_workbook_has_the_csvs_rows_without_their_apostrophes(lesson, stranger, name):
    url = lesson.host_page(f"/{name}").one(f"#{name}-xlsx")["href"]
    response = lesson.teacher.client.get(url)
    assert f"{name}.xlsx" in response.headers["Content-Disposition"]
    header, *rows = cells_in(response.data)
    in_csv = lesson.table(name)
    assert [cell.value for cell in header] == list(in_csv[0])
    assert [["" if it.value is None else str(it.value) for it in row] for row in rows] == [
        [text.removeprefix("'") for text in row.values()] for row in in_csv
    ]
    assert {(row[0].value, row[0].data_type) for row in rows} == {("=Sam", "s"), ("007", "s")}
    wrong_guesses = list(in_csv[0]).index("wrong_guesses")
    assert {row[wrong_guesses].value for row in rows} == {0, 1}
    assert stranger.get(url).status == 404


def test_past_the_limit_it_points_to_the_csv(lesson, monkeypatch):
    monkeypatch.setattr("app.web.downloads.MOST_XLSX_ROWS", 2)
    assert len(cells_in(lesson.teacher.client.get(f"{lesson.url}/marks.xlsx").data)) == 3
    page = lesson.host_page("/report.xlsx")
    assert page.status == 422
    assert "at most 2 rows. Go back and download this as CSV." in page.text("main")


@settings(max_examples=20)
@given(st.lists(st.text(min_size=1), max_size=20))
def test_any_text_is_a_text_cell(texts):
    texts = [*texts, "=1+1", "#N/A", "'=x", "a\0\x1b\r\uffff", "_x0041_x0042_", "_x0041\0", " 1 "]
    _, *rows = cells_in(xlsx_bytes(["text"], [[text] for text in texts]))
    assert [(unescape(it.value), it.data_type) for (it,) in rows] == [(it, "s") for it in texts]


@pytest.mark.parametrize(
    "pairs",
    [
        [("otter - vole", ""), ("1. heron", ""), ("word", "")],
        [("=otter", "=1+1"), ("'=vole", "<b>_x0041_</b>"), ("word", "clue"), ("TRUE", "007")],
    ],
)
def test_a_list_reads_back_unchanged(pairs):
    entries = tuple(Entry(*pair) for pair in pairs)
    assert read_word_list(xlsx_bytes(*export_table(entries))).entries == entries


def test_a_lists_page_offers_it(visitor):
    visitor.make_list("otter - swims\nvole - digs")
    reading = read_word_list(visitor.download("#export-xlsx"))
    assert reading.entries == (Entry("otter", "swims"), Entry("vole", "digs"))
