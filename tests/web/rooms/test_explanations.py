"""Someone who is shut out is told what happened."""

from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass


def test_a_refused_request(app):
    lesson = Lesson(app, "race", "Sam")
    other = lesson.join("Sam", ask="")
    lesson.answer_request("refuse")
    assert "your teacher said no" in other.reload().text("#reason")
    assert not lesson.host_page().has("#waiting")


def test_a_request_that_the_room_closed_on(app):
    lesson = Lesson(app, "race")
    lesson.do("lock", locked="on")
    late = lesson.join("Sam", ask="")
    lesson.do("close")
    assert "finished before" in late.reload().text("#reason")
    assert "has finished" in lesson.answer_request("approve").text(".error")


def test_a_seat_that_moved_to_another_device(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson("race").start()
    first, _ = year4.arrive(0, lesson), year4.arrive(0, lesson)
    assert first.reload().text("#reason") == "Sam has moved to another device."
    assert first.submit("#carry-on").has("#game")


def test_a_deleted_room(app):
    lesson = Lesson(app, "race", "Sam")
    lesson.do("delete")
    assert "has been deleted" in lesson.pupils[0].page.text("#gone")


def test_a_closed_test(visitor, stranger):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    lesson = year4.lesson("paced", for_marks="on", title="Week 1").start()
    sam = year4.arrive(0, lesson)
    sam.miss(1)
    lesson.do("close")
    assert sam.page.text("#summary") == "Your teacher has closed the room. You solved 0 of 3."
    assert "when the room closes" not in sam.page.html
    for typed in ("Kim", "Ghost", year4.cards[1]):
        assert "the teacher has closed it" in lesson.join(typed).page.text(".error")
    assert "“Week 1” closed before" in stranger.post("/join", code=year4.cards[1]).text("#closed")


def test_a_request_names_which_namesake_it_is_for_and_ends_with_the_room(visitor):
    lesson = SchoolClass(visitor, "4B", "Sam Lee", "Sam Lee").lesson("paced").start()
    assert "Sam Lee (1) and Sam Lee (2)" in lesson.join("Sam Lee").page.text(".error")
    sam = lesson.join("sam lee 2", ask="")
    assert lesson.host_page("/pupils").text(".request bdi") == "Sam Lee (2)"
    lesson.do("close")
    assert "finished before" in sam.reload().text("#reason")


def test_a_word_that_is_voided_under_a_pupil(app):
    lesson = Lesson(app, "race", "Sam").start()
    lesson.do("words/0/void", void="on")
    assert "does not count" in lesson.pupils[0].page.text("#void-word")
