import csv
import io

import openpyxl
import pytest

from tests.support.clock import in_days
from tests.support.school_class import SchoolClass
from tests.support.statements import recording_statements


@pytest.fixture
def year_4(visitor, clock):
    """Ann has 100% and then 50%, Ben 0% and absent, and Cy, who has no id, was never there."""
    year_4 = SchoolClass(visitor, "4B", "Ann", "Ben", "Cy")
    for number, school_id in enumerate(["007", "008"]):
        year_4.pupil_page(number)
        visitor.submit("#change-member", school_id=school_id)
    first = year_4.lesson("race", words=["otter"], title="=Otters", lives=1).start()
    year_4.arrive(0, first).win()
    year_4.arrive(1, first).miss(1)
    first.do("close")
    second = year_4.lesson("paced", words=["vole", "newt"], title="Pond", deadline=in_days(1))
    year_4.arrive(0, second).win()
    clock.advance(days=2)
    return year_4


def room_for(school_class, mode, **fields):
    fields |= {"mode": mode, "words": "otter", "class": school_class.url[-16:]}
    return school_class.teacher.client.post("/rooms", data=fields).location


def table_at(teacher, url):
    return list(csv.reader(io.StringIO(teacher.client.get(url).data.decode("utf-8-sig"))))


def test_the_page_and_its_downloads_agree(year_4, visitor, stranger):
    visitor.post(f"{year_4.url}/revision")
    visitor.submit("#go")
    visitor.post(f"{room_for(year_4, 'together')}/start")
    room_for(year_4, "race")
    header, *rows = table_at(visitor, f"{year_4.url}/marks.csv")
    assert header[:2] == ["pupil", "pupil_id"]
    assert [title.split()[1] for title in header[2:4]] == ["=Otters", "Pond"]
    unplayed = ["", "", ""]
    assert rows == [
        ["Ann", "007", "100", "50", *unplayed],
        ["Ben", "008", "0", "", *unplayed],
        ["Cy", "", "", "", *unplayed],
    ]

    content = visitor.client.get(f"{year_4.url}/marks.xlsx").data
    sheet = list(openpyxl.load_workbook(io.BytesIO(content)).active.values)
    assert sheet[0] == tuple(header)
    assert [row[:4] for row in sheet[1:3]] == [("Ann", "007", 100, 50), ("Ben", "008", 0, None)]

    visitor.get(year_4.url)
    assert visitor.follow("#gradebook-link").rows("#gradebook")[:2] == [
        ["Ann", "007", "75%", "100%", "50%"],
        ["Ben", "008", "0%", "0%", "Absent"],
    ]
    assert visitor.page.texts("#gradebook tfoot b") == ["50%", "50%"]
    for ending in ("", ".csv", ".xlsx"):
        assert stranger.get(f"{year_4.url}/marks{ending}").status == 404

    # Moodle would give the marks of a row with no id to the pupil of the row before.
    page = visitor.page
    assert "Cy" in page.text("#without-ids")
    _, *rows = table_at(visitor, page.one("#marks-moodle")["href"])
    assert [row[1:] for row in rows] == [["007", "100", "50"], ["008", "0", ""]]


def test_more_rooms_need_no_more_statements(visitor, clock):
    year_4, counts = SchoolClass(visitor, "4B", "Ann", "Ben"), []
    for _ in range(2):
        for mode in ("race", "paced"):
            visitor.client.post(f"{room_for(year_4, mode, timer=30)}/start")
        with recording_statements(visitor.app) as statements:
            visitor.get(f"{year_4.url}/marks")
            table_at(visitor, f"{year_4.url}/marks.csv")
        counts.append(len(statements))
    assert counts[0] == counts[1]
