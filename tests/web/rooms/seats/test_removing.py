import pytest

from tests.support.lesson import WORDS, Lesson


@pytest.mark.parametrize("presses_not_you", [True, False])
def test_the_next_child_at_a_removed_pupils_computer_gets_a_fresh_seat(app, presses_not_you):
    lesson = Lesson(app, "race", "Ann").start()
    computer = lesson.pupils[0]
    computer.win()
    lesson.for_pupil("Ann", "remove")
    assert "taken Ann out" in computer.reload().text("#reason")
    if presses_not_you:
        computer.submit("#not-you")
    assert lesson.join("Dev", computer).page.has("#ticket")
    lesson.answer_request("approve")
    lesson.teacher.submit("form[id^=put-back]")
    assert computer.reload().text("#pupil-name") == "Dev"
    results = lesson.results()
    assert (results["Ann", WORDS[0]], results["Dev", WORDS[0]]) == ("won", "not started")


@pytest.mark.parametrize("mode", ["race", "paced"])
def test_a_pupil_who_is_put_back_carries_on_with_their_word(app, mode):
    lesson = Lesson(app, mode, "Ann", shuffle="off").start()
    lesson.pupils[0].guess("o")
    lesson.for_pupil("Ann", "remove")
    lesson.teacher.submit("form[id^=put-back]")
    assert lesson.pupils[0].guess("bokonon").outcome == "won"
    assert lesson.table()[0]["guesses"] == "o bokonon"


def test_a_race_does_not_wait_for_the_extra_time_of_a_removed_pupil(app, clock):
    lesson = Lesson(app, "race", "Ann", "Kim", timer=20)
    lesson.for_pupil("Ann", "extras", extra_seconds=600)
    lesson.start().for_pupil("Ann", "remove")
    clock.advance(seconds=21)
    assert lesson.host_page().text("#answer") == WORDS[0]


def test_one_who_is_put_back_during_a_reveal_sees_no_earlier_answer(app):
    lesson = Lesson(app, "race", "Ann", spell="on").start()
    lesson.for_pupil("Ann", "remove")
    lesson.do("next")
    lesson.do("reveal")
    lesson.host_page("/pupils")
    lesson.teacher.submit("form[id^=put-back]")
    page = lesson.pupils[0].reload()
    assert (page.has("#waiting"), WORDS[0] in page.html) == (True, False)
    lesson.do("next")
    assert lesson.pupils[0].secret() == WORDS[2]


def test_one_who_is_put_back_as_the_time_runs_out_has_not_started(app, clock):
    lesson = Lesson(app, "race", "Ann", "Kim", timer=20).start()
    lesson.for_pupil("Ann", "remove")
    clock.advance(seconds=17)
    lesson.teacher.submit("form[id^=put-back]")
    clock.advance(seconds=4)
    assert lesson.results()["Ann", WORDS[0]] == "not started"
