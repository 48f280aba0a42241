"""Orders of events that `any_lesson` found to go wrong, each cut down to its cause."""

import pytest

from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor
from tests.web.rooms.any_lesson.school import in_hours

ANN, KIM = 0, 1


@pytest.fixture
def year4(visitor):
    return SchoolClass(visitor, "4B", "Ann", "Kim")


@pytest.fixture
def lesson(year4):
    return year4.lesson("paced", shuffle="off").start()


def move_to_ann(lesson, nickname):
    options = lesson.host_page("/pupils").soup.select("[name=place] option[id]")
    lesson.for_pupil(nickname, "move", place=options[ANN]["value"])


def work_in(lesson):
    rows = [row for row in lesson.table() if row["guesses"]]
    return {(row["pupil"], row["word"]): (row["result"], row["guesses"]) for row in rows}


def names_in(lesson):
    return [row["pupil"] for row in lesson.table("marks")]


def test_a_visitor_is_told_apart_from_a_pupil_who_has_left(year4, lesson):
    year4.arrive(ANN, lesson).guess("o")
    year4.pupil_page(ANN)
    year4.teacher.submit("#remove-member")
    lesson.join("Ann")
    assert names_in(lesson) == ["Ann", "Kim", "Ann (2)"]


def test_a_renamed_pupil_is_told_apart_from_a_visitor_in_a_closed_room(year4, lesson):
    lesson.join("Bo").guess("o")
    lesson.do("close")
    year4.pupil_page(KIM)
    year4.teacher.submit("#change-member", name="Bo")
    assert names_in(lesson) == ["Ann", "Bo", "Bo (2)"]


@pytest.mark.parametrize("by_card", [False, True], ids=["handed over", "another card"])
def test_a_request_ends_when_its_browser_changes_hands(year4, lesson, by_card):
    other, shared = year4.lesson("paced"), Visitor(lesson.app)
    lesson.join("Ann", shared, ask="")
    assert lesson.host_page("/pupils").has(".request")
    if by_card:
        year4.arrive(KIM, other, shared)
    else:
        other.join("Dev", shared).submit("#not-you")
    assert not lesson.host_page("/pupils").has(".request")


def test_undoing_a_move_leaves_a_pupil_what_she_did_by_card_on_the_same_browser(year4, lesson):
    shared = lesson.join("Spidey")
    shared.guess("bokonon")
    move_to_ann(lesson, "Spidey")
    year4.arrive(ANN, lesson, shared).next_word()
    shared.guess("a")
    lesson.for_pupil("Ann", "undo-move")
    assert work_in(lesson) == {
        ("Spidey", "bokonon"): ("won", "bokonon"),
        ("Ann", "wampeter"): ("unfinished", "a"),
    }
    assert (shared.reload().text("#pupil-name"), shared.page.mask) == ("Ann", "_a______")


def test_undoing_a_move_leaves_a_pupil_her_retry_of_the_visitors_word(year4, lesson):
    spidey = lesson.join("Spidey")
    spidey.guess("z")
    spidey.submit("#give-up")
    move_to_ann(lesson, "Spidey")
    lesson.host_page("/marks")
    year4.teacher.submit("#retry-1")
    year4.arrive(ANN, lesson).guess("bokonon")
    lesson.for_pupil("Ann", "undo-move")
    assert work_in(lesson) == {
        ("Spidey", "bokonon"): ("lost", "z"),
        ("Ann", "bokonon"): ("won", "bokonon"),
    }


def test_undoing_a_move_leaves_a_pupil_her_spelling_of_the_classes_word(year4):
    lesson = year4.lesson("together", spell="on").start()
    lesson.join("Spidey")
    move_to_ann(lesson, "Spidey")
    ann = year4.arrive(ANN, lesson)
    lesson.do("reveal")
    ann.submit("#cover")
    ann.submit("#spell-it", spelling="bokonon")
    lesson.for_pupil("Ann", "undo-move")
    assert [row["pupil"] for row in lesson.table() if row["spelling"]] == ["Ann"]


def test_a_pupil_who_is_put_back_on_the_register_has_her_extra_days(year4, clock):
    homework = year4.lesson("paced", deadline=in_hours(2), shuffle="off")
    year4.arrive(ANN, homework).guess("o")
    homework.for_pupil("Ann", "extras", extra_days="2")
    anns_page = year4.pupil_page(ANN).path
    year4.teacher.submit("#remove-member")
    clock.advance(days=1)
    assert homework.host_page().one("#host")["data-phase"] == "closed"
    year4.teacher.get(anns_page)
    year4.teacher.submit("#put-back")
    ann = year4.arrive(ANN, homework)
    assert (ann.page.outcome, ann.page.mask) == ("playing", "_o_o_o_")


def test_homework_that_was_reopened_for_one_pupil_reopens_when_she_is_put_back(year4):
    homework = year4.lesson("paced", deadline=in_hours(2))
    ann, kim = year4.arrive(ANN, homework), year4.arrive(KIM, homework)
    homework.do("close")
    homework.for_pupil("Ann", "extras", extra_days="2")
    homework.for_pupil("Ann", "remove")
    year4.teacher.submit("#removed form")
    assert (ann.reload().outcome, kim.reload().outcome) == ("playing", "lost")


def test_undoing_a_move_leaves_a_pupil_the_days_that_she_was_given_since(year4):
    homework = year4.lesson("paced", deadline=in_hours(2))
    spidey = homework.join("Spidey")
    move_to_ann(homework, "Spidey")
    homework.do("close")
    homework.for_pupil("Ann", "extras", extra_days="2")
    homework.for_pupil("Ann", "undo-move")
    assert year4.arrive(ANN, homework).page.outcome == "playing"
    assert spidey.reload().outcome == "lost"
