"""Marks and reports as tables to download. Scripts read them, so they stay English."""

from collections.abc import Iterator, Sequence

from app.services.results import reports
from app.services.results.class_marks import ClassMarks
from app.services.results.reports import Flag, Result, Row, Work
from app.services.rooms import titles, words
from app.storage.models import Room
from app.storage.models.attempts import Outcome
from app.web.translation import page_alphabet
from app.words.spreadsheet import Table

_MARKS = ("pupil", "solved", "out_of", "percent", "wrong_guesses", "hints", "attendance")
_REPORT = ("pupil", "word", "result", "wrong_guesses", "guesses", "seconds")
_NOT_STARTED = (Outcome.NOT_STARTED.value, 0, "", 0)
_OF_THE_SEAT = (Flag.VISITOR, Flag.REMOVED)

_Cells = tuple[object, ...]


def marks_table(room: Room) -> Table:
    rows = reports.rows_of(room)
    void = [f"void: {it.word}" for it in words.entries_at(room, room.void_positions).values()]
    has_notes = _has_notes(room, rows)

    def cells(work: Work) -> _Cells:
        mark = work.row.mark
        counts = (mark.solved, mark.out_of, mark.percent, work.wrong_guesses, work.hints)
        # Empty cells for one who was not there, so that a spreadsheet's average passes over them.
        return (
            _name(work.row),
            *(counts if mark.has_joined else ("", mark.out_of, "", "", "")),
            mark.attendance.value,
            *([work.spelled if mark.has_joined else ""] if room.asks_spelling else []),
            *(["; ".join([*work.row.flags, *void])] if has_notes else []),
        )

    spelled = ["spelled"] if room.asks_spelling else []
    header = [*_MARKS, *spelled, *(["notes"] if has_notes else [])]
    return Table(header, map(cells, reports.work_of(room, rows)))


def gradebook_table(book: ClassMarks, *, needs_ids: bool) -> Table:
    """As Moodle's grade import takes it: bare numbers up to 100, and an empty cell for no mark.

    That import gives a row with no id to the pupil of the row before, so `needs_ids` drops those.
    """
    cells = (
        (row.pupil.label, row.pupil.school_id, *(it.percent if it else None for it in row.by_room))
        for row in book.rows
        if row.pupil.school_id or not needs_ids
    )
    return Table(["pupil", "pupil_id", *map(titles.column_title, book.rooms)], cells)


def report_table(room: Room) -> Table:
    rows = reports.by_name(reports.rows_of(room), page_alphabet())
    has_notes = _has_notes(room, rows)
    spelling = ("spelling", "spelled_right") if room.asks_spelling else ()
    header = [*_REPORT, *spelling, *(["notes"] if has_notes else [])]
    return Table(header, _report_rows(room, rows, has_notes))


def _report_rows(room: Room, rows: Sequence[Row], has_notes: bool) -> Iterator[_Cells]:
    entries, void, asks_spelling = (
        words.every_entry(room),
        set(room.void_positions),
        room.asks_spelling,
    )
    untouched = Result()
    for work in reports.work_of(room, rows):
        name, flags = _name(work.row), [it for it in work.row.flags if it in _OF_THE_SEAT]
        for position, entry in entries.items():
            result = work.results.get(position, untouched)
            cells: _Cells = (name, entry.word, *_guessing_cells(result))
            if asks_spelling:
                cells += _spelling_cells(result)
            if has_notes:
                notes = (*flags, result.flag, "void" if position in void else "")
                cells += ("; ".join(filter(None, notes)),)
            yield cells


def _guessing_cells(result: Result) -> _Cells:
    go = result.go
    if go is None:
        return _NOT_STARTED
    return go.outcome, go.wrong_guesses, " ".join(text for text, _ in go.guesses), round(go.seconds)


def _spelling_cells(result: Result) -> _Cells:
    if (spelling := result.spelling) and not spelling.was_cut_short:
        return spelling.typed, "yes" if spelling.is_won else "no"
    # One that does not count is shown without a verdict.
    return next((it.typed for it in result.others if it.is_spelling), ""), ""


def _name(row: Row) -> str:
    return row.seat.label if row.seat else "The class"


def _has_notes(room: Room, rows: Sequence[Row]) -> bool:
    return bool(room.void_positions) or any(row.flags for row in rows)
