import io
from contextvars import copy_context
from types import SimpleNamespace

import pytest

from app.pauses import pause_by, with_pauses
from app.storage.database import db
from app.words.reading import UnreadableFile, read_word_list
from app.words.spreadsheet import xlsx_bytes
from tests.support import sample_files

ROWS = [("otter", "It swims"), ("badger", "It digs"), ("heron", "It wades")]
FILES = {
    "a.csv": lambda rows: sample_files.joined(rows, ","),
    "a.xlsx": lambda rows: sample_files.xlsx({"Words": rows}),
    "a.ods": lambda rows: sample_files.ods({"Words": rows}),
    "a.docx": lambda rows: sample_files.docx(sample_files.word_table(rows)),
}


def pauses_in(work, pause=lambda: None):
    """What `pause` gave each time."""
    given = []

    def pausing():
        pause_by(lambda: given.append(pause()))
        work()

    copy_context().run(pausing)
    return given


@pytest.mark.parametrize("depth", [1, 3])
def test_loops_inside_one_another_pause_no_more_often_than_one(monkeypatch, depth):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr("app.pauses.perf_counter", lambda: clock.now)
    monkeypatch.setattr("app.pauses._SECONDS_BETWEEN_PAUSES", 9)

    def spend(seconds):
        clock.now += seconds

    def work():
        items = range(100)
        for _ in range(depth):
            items = with_pauses(items)
        for _ in items:
            spend(1)

    assert len(pauses_in(work, lambda: spend(20))) == 10


@pytest.mark.usefixtures("pause_after_every_item")
@pytest.mark.parametrize("name", FILES)
def test_a_file_pauses_before_its_rows_have_all_been_read(monkeypatch, name):
    """With no room for a second row, reading stops before any later step can pause."""
    monkeypatch.setattr("app.words.reading.sheets.MAX_ROWS", 1)
    monkeypatch.setattr("app.words.reading.limits.MAX_ROWS", 1)

    def read():
        with pytest.raises(UnreadableFile, match="past the limit"):
            read_word_list(FILES[name](ROWS), name, {})

    assert pauses_in(read)


@pytest.mark.usefixtures("pause_after_every_item")
def test_writing_a_workbook_pauses_after_each_row():
    assert len(pauses_in(lambda: xlsx_bytes(["Word", "Clue"], ROWS))) == 1 + len(ROWS)


@pytest.mark.usefixtures("pause_after_every_item")
@pytest.mark.parametrize("name", FILES)
def test_a_list_pauses_on_its_way_in_but_never_in_a_transaction(visitor, name):
    for step in (
        lambda: visitor.preview_list(file=(io.BytesIO(FILES[name](ROWS)), name)),
        lambda: visitor.submit("#preview"),
        lambda: visitor.post("/rooms", mode="race", words=f"stoat\n{name[2:]}"),
    ):
        in_transaction = pauses_in(step, lambda: "has_failed" in db.session.info)
        assert (visitor.page.status, set(in_transaction)) == (200, {False})
