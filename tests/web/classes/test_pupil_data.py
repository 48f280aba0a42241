import pytest
from sqlalchemy import func, select

from app.services.classes.pupil_data.export import LEFT_OUT
from app.storage.database import db
from tests.support.database_files import still_on_disk
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


def tables_under_a_pupil(follows=lambda key: True):
    """Those that lead to a pupil or a seat, by any chain of the foreign keys that it follows."""
    found, size = {"pupils", "seats"}, 0
    while size < (size := len(found)):
        for table in db.metadata.tables.values():
            if any(key.column.table.name in found and follows(key) for key in table.foreign_keys):
                found.add(table.name)
    return found


def rows_in(app, tables):
    with app.app_context():
        counting = {it: select(func.count()).select_from(db.metadata.tables[it]) for it in tables}
        return {it: count for it, rows in counting.items() if (count := db.session.scalar(rows))}


def data_page(school_class, number):
    school_class.pupil_page(number)
    return school_class.teacher.follow("#pupil-data")


def copy_of(school_class, number, **ticked):
    url = data_page(school_class, number).one("#copy-data")["formaction"]
    return school_class.teacher.client.get(url, query_string=ticked).json


def erase(school_class, number, **ticked):
    data_page(school_class, number)
    return school_class.teacher.submit("#erase-pupil", sure="on", **ticked)


def test_every_table_that_leads_to_a_pupil_is_copied_and_erased(visitor):
    """Add a new one to export.py, and make its foreign key cascade."""
    copied = set(copy_of(SchoolClass(visitor, "4B", "Sam"), 0)) - {"marks"}
    assert tables_under_a_pupil() == copied | set(LEFT_OUT)
    assert tables_under_a_pupil() == tables_under_a_pupil(lambda key: key.ondelete == "CASCADE")


@pytest.fixture
def busy_pupil(app, visitor):
    """A class whose one pupil has left every kind of trace."""
    year_4 = SchoolClass(visitor, "4B", "Thaddeus Quill")
    first = year_4.lesson("paced", words=["otter"], spell="on", lives=1).start()
    thaddeus = year_4.arrive(0, first)
    thaddeus.miss(1)
    first.do("close")
    thaddeus.post("/games", list=f"missed-{seat_ids(first)[0]}")
    assert visitor.post(f"{year_4.pupil_page(0).path}/revision").has("#room-code")
    second = year_4.lesson("race", words=["vole", "newt"]).start()
    second.join("Nightjar").win()
    place, as_visitor = seat_ids(second)
    assert visitor.post(f"{second.url}/pupils/{as_visitor}/move", place=place).status == 200
    second.join("Thaddeus Quill", ask="")
    visitor.post(f"{year_4.url}/practice", list="en-animals")
    thaddeus.post("/me/practice")
    thaddeus.win()
    return year_4


def seat_ids(lesson):
    rows = lesson.host_page("/pupils").soup.select("#pupils form.rename")
    return [form["action"].split("/")[-2] for form in rows]


def test_the_copy_has_their_work_and_erasing_leaves_none_of_it(app, busy_pupil):
    copy = copy_of(busy_pupil, 0)
    assert [it["percent"] for it in copy["marks"]] == [0, None, 100]
    assert {it["name"] for it in copy["seats"]} == {"Thaddeus Quill", "Nightjar"}
    assert [it["word"] for it in copy["attempts"] if it["room"]] == ["otter", "vole"]
    assert [it["outcome"] for it in copy["attempts"] if not it["room"]] == ["won"]
    assert busy_pupil.cards[0].replace(" ", "") not in str(copy)

    kinds = {"seats", "games", "attempts", "work_moves", "join_requests", "practice_days"}
    assert set(rows_in(app, tables_under_a_pupil())) >= kinds
    erase(busy_pupil, 0)
    assert rows_in(app, tables_under_a_pupil()) == {}
    assert still_on_disk(app, "Thaddeus", "Nightjar") == []
    assert len(busy_pupil.teacher.get("/rooms").texts("#rooms a.title")) == 2


def test_a_lesson_goes_on_for_their_namesake(visitor, stranger):
    year_4 = SchoolClass(visitor, "4B", "Sam Lee", "Sam Lee")
    lesson = year_4.lesson("race")
    erased, other = year_4.arrive(0, lesson), year_4.arrive(1, lesson)
    lesson.start()
    erased.guess("z")
    action = data_page(year_4, 0).one("#erase-pupil")["action"]
    assert visitor.post(action).status == 422
    assert stranger.post(action, sure="on").status == 404
    erase(year_4, 0)
    assert not erased.get(f"{lesson.url}/play").has("#game")
    assert Visitor(visitor.app).post("/join", code=year_4.cards[0]).status == 422
    assert other.guess("o").status == 200
    assert lesson.names() == ["Sam Lee"]
    assert lesson.host_page("/report").status == 200


def test_a_typed_name_is_theirs_only_if_their_teacher_ticks_it(app, visitor):
    year_4 = SchoolClass(visitor, "4B", "Sam Lee")
    SchoolClass(visitor, "Choir", "Sam Lee")
    own = Lesson(app, "paced", "Sam", "Sam Lee", "Kim", teacher=visitor)
    colleagues = Lesson(app, "paced", "Sam Lee")
    page = data_page(year_4, 0)
    assert "Choir" in page.text("#elsewhere")
    sam, sam_lee, kim = seat_ids(own)
    assert [box["value"] for box in page.soup.select("[name=also]")] == [sam, sam_lee]
    ticked = [sam_lee, kim, *seat_ids(colleagues)]
    assert [it["name"] for it in copy_of(year_4, 0, also=ticked)["seats"]] == ["Sam Lee"]
    erase(year_4, 0, also=ticked)
    assert (own.names(), colleagues.names()) == (["Sam", "Kim"], ["Sam Lee"])
