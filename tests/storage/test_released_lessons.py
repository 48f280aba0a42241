"""A morning's lessons, stored through the forms at revision 0009, keep the marks that they had.

The JSON file holds each room's downloads as that version gave them. Never edit or remake either.
"""

import csv
import json
import re
from datetime import UTC, datetime

import pytest

from tests.support.databases import RELEASED
from tests.support.lesson import Lesson
from tests.support.visitor import Visitor

RECORDED = json.loads((RELEASED / "0009-lessons.json").read_text("utf-8"))
CLASS = "/classes/fd9e47bb70f802dd"
CARDS = {"Ann": "J9JPF6H8", "Sam (1)": "X8CQN8MV", "Ben": "8VTC796R", "Cy": "FJMNCRNC"}
# What the cookies of two pupils who have no card hold.
TOKENS = {
    "Mia": "fSZwcWwDKWFX_W3u58CTcIK4koXGoesvSvoi1JYphW4",
    "Kim": "Ee5a9ojwzJBt9C7Hn8IhFGE5bHZmRMYdrcPnyawQ4uQ",
}


@pytest.fixture
def app(start_on_released, clock):
    clock.set(datetime(2030, 3, 4, 12, tzinfo=UTC))
    return start_on_released("0009-lessons.sql")


@pytest.fixture
def lessons(visitor):
    visitor.sign_in("Teacher")
    return {
        name: Lesson.shown_on(visitor, visitor.get(f"/rooms/{room['code']}"))
        for name, room in RECORDED.items()
    }


def as_it_was_written(row):
    """Undoes what later versions add: notes, namesakes' numbers, and a kinder word for absent."""
    row = {column: cell for column, cell in row.items() if column != "notes"}
    if row.get("attendance") == "not started":
        row["attendance"] = "absent"
    return row | {"pupil": re.sub(r" \(\d\)$", "", row["pupil"])}


def column(lesson, name):
    return {row["pupil"]: row[name] for row in lesson.table("marks") if row[name]}


def browser_of(name, lesson):
    if name in CARDS:
        return lesson.join(CARDS[name])
    pupil = Visitor(lesson.app)
    with pupil.client.session_transaction() as session:
        session["token"] = TOKENS[name]
    pupil.get(f"{lesson.url}/play")
    return pupil


def test_every_rooms_marks_and_report_are_unchanged(lessons):
    for name, lesson in lessons.items():
        for table in ("marks", "report"):
            recorded = list(csv.DictReader(RECORDED[name][f"{table}.csv"]))
            assert list(map(as_it_was_written, lesson.table(table))) == recorded, (name, table)
    podium = lessons["race"].host_page().texts("#podium li")
    assert podium == ["Cy 1 120 points", "Ben 2 120 points"]
    teams = lessons["together"].host_page().texts("#teams li")
    assert teams == ["▶ Team 1: 5 points", "Team 2: 1 point"]


def test_namesakes_retries_and_revision_are_recognised(lessons):
    assert column(lessons["deleted class"], "percent") == {"Zoë (2)": "100"}
    # The first Dev was taken off the register, and a Dev was then added.
    assert column(lessons["homework"], "percent") == {"Ann": "50", "Cy": "0", "Dev (1)": "50"}
    assert column(lessons["homework"], "attendance")["Dev (2)"] == "not started"
    assert column(lessons["spelling"], "notes")["Sam (1)"] == "retried; void: vole"
    assert lessons["revision"].host_page().text("h1") == "Revision for Ann"
    page = lessons["revision"].teacher.get(CLASS)
    # Ann's 100 and 50, without the 50 for her revision.
    assert page.rows("#register")[:2] == [["Ann", "75%"], ["Sam (1)", "50%"]]
    assert page.texts("#former a") == ["Dev (1)"]


def test_pupils_carry_on_where_they_were(lessons, clock):
    spelling, together, homework = (lessons[it] for it in ("spelling", "together", "homework"))
    sam, ben = browser_of("Sam (1)", spelling), browser_of("Ben", spelling)
    assert (sam.page.mask, ben.page.text("#word-number")) == ("_'c__c_", "Catching up")
    sam.win()
    ben.win()
    percents = column(spelling, "percent")
    assert (percents["Sam (1)"], percents["Ben"]) == ("100", "50")

    assert browser_of("Kim", together).page.mask == "__a_"
    together.host_page()
    together.teacher.guess("chat")
    assert column(together, "solved") == {"Eve": "2", "Kim": "2", "Lev": "1"}

    assert browser_of("Mia", homework).page.text("#ticket") == "277"
    ann = browser_of("Ann", homework)
    assert "badger" not in ann.page.html
    ann.submit("#spell-it", spelling="badger")
    assert column(homework, "spelled")["Ann"] == "1"

    clock.advance(days=2)  # past the deadline, but within Cy's extra days
    cy = browser_of("Cy", homework)
    assert (cy.page.mask, cy.page.wrong) == ("_a____", 1)
    cy.win()
    assert column(homework, "percent")["Cy"] == "50"
    assert column(homework, "attendance")["Ben"] == "absent"
