"""Every page and download says what can be worked out from report.csv."""

import re
from collections import defaultdict
from dataclasses import dataclass

from app.engine.task import Task
from tests.web.rooms.any_lesson.faults import agree, expect
from tests.web.rooms.any_lesson.school import BROWSERS, TEACHER, WORDS

_THE_CLASS = "The class"


@dataclass
class Line:
    """One person's results in one room."""

    label: str
    seat: object  # none for the class as a whole
    rows: list  # of report.csv
    counted: list  # without the words that are void or were never reached

    @property
    def is_present(self):
        return self.seat is None or self.seat.has_joined

    @property
    def attendance(self):
        return "present" if self.is_present else "absent" if self.seat.has_ended else "not started"

    @property
    def solved(self):
        return sum(row["result"] == "won" for row in self.counted)

    @property
    def wrong(self):
        return sum(int(row["wrong_guesses"]) for row in self.counted)

    @property
    def percent(self):
        is_marked = self.is_present and self.counted
        return _rounded(100 * self.solved / len(self.counted)) if is_marked else None

    @property
    def flags(self):
        ended = [row for row in self.counted if _played_out([row])]
        notes = {note for row in ended for note in row.get("notes", "").split("; ")}
        is_so = {
            "visitor": self.seat and self.seat.is_visitor,
            "removed": self.seat and self.seat.is_removed,
            "retried": "retried" in notes,
            "caught up": "caught up" in notes,
        }
        return [flag for flag in is_so if is_so[flag]]

    @property
    def heading(self):
        has_left = self.seat and self.seat.has_left
        return " ".join([self.label, *["has left"] * bool(has_left), *self.flags])


def lines_of(school, number):
    room, rows = school.now.rooms[number], defaultdict(list)
    for row in school.table(number, "report"):
        rows[row["pupil"]].append(row)
    seats = [it for it in school.now.seats_in(number) if it.pupil_id or not it.is_removed]
    seat_called = {seat.label: seat for seat in seats}
    expect(len(seat_called) == len(seats), "namesakes are told apart", list(seat_called))
    if room.mode != "together" or any(seat.has_joined for seat in seats):
        agree(set(rows) - {_THE_CLASS}, set(seat_called), "report.csv has everyone")
    reached = {game.word_index for game in school.now.games if game.room == number}
    positions = set(range(room.word_count)) if room.mode == "paced" else reached
    counted = {WORDS[number][at] for at in positions - set(room.void_positions)}
    return [
        Line(label, seat_called.get(label), own, [row for row in own if row["word"] in counted])
        for label, own in rows.items()
    ]


def every_page_agrees(school, model):
    lines = [lines_of(school, room) for room in school.rooms]
    for room in school.rooms:
        for check in (_marks_csv, _marks, _report, _roster, _finished_counts, _summaries):
            check(school, room, lines[room])
    if school.class_url:
        _class_pages(school, model, lines)


def _marks_csv(school, number, lines):
    room, table = school.now.rooms[number], school.table(number, "marks")
    void = [f"void: {WORDS[number][at]}" for at in room.void_positions]
    has_notes = bool(void or any(line.flags for line in lines))
    wanted = []
    for line in lines:
        spelled = sum(row.get("spelled_right") == "yes" for row in line.counted)
        counts = {"solved": line.solved, "percent": line.percent, "wrong_guesses": line.wrong}
        counts |= {"hints": 0} | ({"spelled": spelled} if Task(room.task).asks_spelling else {})
        wanted.append(
            {
                name: str(it) if line.is_present and it is not None else ""
                for name, it in counts.items()
            }
            | {"pupil": line.label, "out_of": str(len(line.counted)), "attendance": line.attendance}
            | ({"notes": "; ".join([*line.flags, *void])} if has_notes else {})
        )
        agree("notes" in line.rows[0], has_notes, "report.csv has notes when something is flagged")
    agree(*({it["pupil"]: it for it in rows} for rows in (table, wanted)), "marks.csv agrees")


def _marks(school, number, lines):
    screen = school.teachers(number, "/marks")
    found = {row[0]: row[1:] for row in screen.rows("//*[@id='marks']")}
    agree(set(found), {line.heading for line in lines}, "Marks has the same names and flags")
    for line in lines:
        cells = [f"{line.solved} of {len(line.counted)}", _shown(line.percent), str(line.wrong)]
        wanted = cells if line.is_present else [line.attendance.capitalize()]
        agree(found[line.heading][: len(wanted)], wanted, "Marks agrees")
    if school.now.rooms[number].mode != "together":
        agree(screen.text("average") or "–", _shown(_average(lines)), "the average agrees")


def _report(school, number, lines):
    found = {
        row[0]: row[1:] for row in school.teachers(number, "/report").rows("//*[@class='grid']")
    }
    signs = {"won": "✓", "lost": "✗", "unfinished": "…"}

    def sign_of(row):
        is_misspelled = row["result"] == "won" and row.get("spelled_right") == "no"
        return "✎" if is_misspelled else signs[row["result"]]

    wanted = {}
    for line in lines:
        cells = [
            (f"{sign_of(it)} {it['wrong_guesses']}" if it["result"] in signs else "–")
            + (f" {it['spelling']}" if it.get("spelled_right") == "no" else "")
            for it in line.rows
        ]
        absence = [line.attendance.capitalize()]
        wanted[line.heading] = [str(line.solved), *cells] if line.is_present else absence
    agree(found, wanted, "the report agrees")


def _roster(school, number, lines):
    room, screen = school.now.rooms[number], school.teachers(number, "/pupils")
    found = {re.sub(r" team \d$", "", row[0]): row[1] for row in screen.rows("//*[@id='pupils']")}
    for line in (line for line in lines if line.seat):
        agree(line.heading in found, line.seat.in_use, "Pupils has the same names and flags")
        if line.seat.in_use and room.mode == "paced" and room.phase != "lobby":
            so_far = f"{_played_out(line.counted)} of {len(line.counted)}"
            expect(found[line.heading].endswith(so_far), "Pupils agrees", found, so_far)


def _finished_counts(school, number, lines):
    room, projector = school.now.rooms[number], school.teachers(number)
    if room.mode == "together":
        return
    lines = [line for line in lines if line.seat.in_use]
    to_do = [line.counted for line in lines]
    if room.mode == "race" and room.phase in {"open", "reveal"}:
        to_do = [[line.rows[room.word_index]] for line in lines if line.is_present]
    wanted = f"{sum(0 < len(rows) == _played_out(rows) for rows in to_do)} of {len(to_do)} "
    listed = school.screen(TEACHER, "/rooms").texts("//*[@class='completion']")[::-1][number]
    expect(listed.startswith(wanted), "My rooms agrees", listed, wanted)
    if room.phase == "open" and not room.paused_at:
        shown = projector.text("meter-label")
        expect(wanted in shown, "the projector agrees", shown, wanted)


def _summaries(school, number, lines):
    for line in lines:
        if line.seat and line.seat.in_use and line.seat.browser in BROWSERS:
            summary = school.pupils(number, line.seat.browser).text("summary")
            wanted = f"You solved {line.solved} of {len(line.counted)}."
            expect("You solved" not in summary or wanted in summary, "a summary agrees", summary)


def _class_pages(school, model, lines_by_room):
    charted = [
        lines
        for room, lines in zip(school.now.rooms, lines_by_room, strict=True)
        if room.phase != "lobby" and room.mode != "together" and lines
    ]
    _chart(school.class_page(), charted)
    register = []
    for pupil in school.now.pupils:
        own = [it for lines in charted for it in lines if it.seat.person == pupil.public_id]
        average = _shown(_average(line for line in own if line.seat.has_ended))
        register += [] if pupil.left_at else [[pupil.label, average]]
        # These pages are many, so each is read only when it should have changed.
        figures = (average, [line.percent for line in own])
        if model.last_figures.get(pupil.public_id) != figures:
            model.last_figures[pupil.public_id] = figures
            screen = school.class_page(pupil)
            _chart(screen, [[line] for line in own])
            agree(screen.text("average").split(" ")[-1] or "–", average, "a pupil's average agrees")
    agree(school.class_page().rows("//*[@id='register']"), register, "the register agrees")


def _chart(screen, lines_by_bar):
    found = [it if it.endswith("%") else "–" for it in screen.texts("//*[@id='chart']/li/b")]
    agree(found, [_shown(_average(lines)) for lines in lines_by_bar], "the chart agrees")


def _played_out(rows):
    return sum(row["result"] in {"won", "lost"} for row in rows)


def _average(lines):
    percents = [line.percent for line in lines if line.percent is not None]
    return _rounded(sum(percents) / len(percents)) if percents else None


def _rounded(number):
    return int(number + 0.5)


def _shown(percent):
    return "–" if percent is None else f"{percent}%"


CHECKS = [every_page_agrees]
