from tests.support.clock import in_days
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.statements import recording_statements

FOUR_WORDS = ["otter", "vole", "heron", "newt"]


def test_an_average_rounds_halves_up_and_leaves_out_revision(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    for play in (lambda sam: sam.win(), lambda sam: sam.miss(6)):
        lesson = year4.lesson("paced", words=FOUR_WORDS).start()
        play(year4.arrive(0, lesson))
        lesson.do("close")
    year4.pupil_page(0)
    revision = Lesson.shown_on(visitor, visitor.submit("#revise")).start()
    year4.arrive(0, revision).win()
    revision.do("close")
    assert year4.pupil_page(0).texts("#chart b") == ["25%", "0%", "100%"]
    assert visitor.page.text("#average b") == "13%"
    assert visitor.get(year4.url).rows("#register") == [["Sam", "13%"]]


def test_nobody_is_absent_from_homework_until_it_is_due_for_them(visitor, clock):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    lesson = year4.lesson("paced", deadline=in_days(1))
    lesson.for_pupil("Kim", "extras", extra_days=2)

    def said_of_each():
        places = [
            [row["attendance"] for row in lesson.table("marks")],
            [year4.pupil_page(number).text("#chart b") for number in range(2)],
            lesson.host_page("/marks").texts(".state"),
            [row[1] for row in lesson.host_page("/report").rows(".grid")][::-1],
            list(lesson.states().values()),
        ]
        return {tuple(map(str.lower, place)) for place in places}

    assert said_of_each() == {("not started", "not started")}
    clock.advance(days=2)
    assert said_of_each() == {("absent", "not started")}


def test_void_words_retries_and_visitors_are_flagged_on_every_page_and_download(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson("paced", words=FOUR_WORDS[:2], shuffle="off", lives=1).start()
    sam = year4.arrive(0, lesson)
    lesson.join("Guest").win()
    sam.miss(1)
    lesson.do("words/1/void", void="on")
    lesson.host_page("/marks")
    visitor.submit("#retry-1")
    sam.reload()
    sam.win()
    assert [row["notes"] for row in lesson.table("marks")] == [
        "retried; void: vole",
        "visitor; void: vole",
    ]
    assert [row["notes"] for row in lesson.table()] == [
        "visitor",
        "visitor; void",
        "retried",
        "void",
    ]
    assert lesson.host_page("/marks").texts("#marks tbody th") == ["Sam retried", "Guest visitor"]
    assert visitor.page.text("#voided") == "Not counted: vole"
    assert lesson.host_page("/pupils").texts("#pupils tbody th") == ["Sam retried", "Guest visitor"]
    assert lesson.host_page("/report").texts(".grid th") == [
        *("Pupil", "Solved", "otter", "vole void", "Guest visitor", "Sam retried")
    ]
    assert year4.pupil_page(0).texts("#chart .tag") == ["still open", "retried"]


def test_more_rooms_cost_a_classes_page_no_more_statements_and_no_games_are_read(app, visitor):
    year4, counts = SchoolClass(visitor, "4B", "Sam"), []
    for _ in range(3):
        lesson = year4.lesson("paced").start()
        year4.arrive(0, lesson).miss(6)
        with recording_statements(app) as recorded:
            visitor.get(year4.url)
        counts.append(len(recorded))
        assert [sql for sql, _ in recorded if "games.moves" in sql] == []
    assert len(set(counts)) == 1


def test_the_report_is_sent_as_it_is_made(app):
    words = [f"w{a}{b}{c}" for a in "abcdefghijklm" for b in "nopqrstuvwxyz" for c in "aeioubcd"]
    lesson = Lesson(app, "paced", "Sam", "Kim", "Ada", words=words).start()
    response = lesson.teacher.client.get(f"{lesson.url}/report.csv")
    lines = [chunk.count(b"\n") for chunk in response.iter_encoded()]
    assert (sum(lines), max(lines)) == (1 + 3 * len(words), 2000)
