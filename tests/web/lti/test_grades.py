import time

import pytest
from flask import redirect, request

from app.services.lti.claims import SPEC
from tests.support.clock import in_days
from tests.support.course import ANA, BEN, TEACHER, Course, play
from tests.support.lesson import Lesson
from tests.support.together import all_at_once


@pytest.fixture
def grades_after(course, clock):
    """What the platform has, once some time has passed and the outbox has had a round."""

    def wait(**span):
        clock.advance(**span or {"seconds": 3})
        course.send_grades()
        return course.platform.grades()

    return wait


def void(teacher, position, switch="on"):
    teacher.post(f"/rooms/{teacher.page.path.split('/')[2]}/words/{position}/void", void=switch)


def position_of(word):
    return ["otter", "heron", "vole"].index(word)


def test_a_mark_is_sent_once_when_its_pupil_finishes(course, homework, grades_after):
    ana = play(course.launch(ANA, homework), "win", "win")
    assert grades_after() == {}
    play(ana, "lose")
    assert grades_after() == {"a": [67]}
    (score,) = course.platform.scores["link-1", "a"]
    assert (score["scoreMaximum"], score["gradingProgress"]) == (100, "FullyGraded")
    play(course.launch(BEN, homework), "win")
    assert grades_after(days=1) == {"a": [67]}


def test_a_deadline_sends_unfinished_work_but_no_zero_for_the_absent(course, grades_after):
    play(course.launch(ANA, course.set_homework(deadline=in_days(1))), "win")
    assert grades_after() == {}
    assert grades_after(days=2) == {"a": [33]}


def test_a_void_and_a_retry_send_the_mark_again(course, homework, grades_after):
    ana, teacher = course.launch(ANA, homework), course.launch(TEACHER, homework)
    lost = position_of(ana.secret())
    play(ana, "lose", "win", "win")
    grades_after()
    void(teacher, lost)
    assert grades_after(seconds=0) == {"a": [67]}  # Moodle would refuse it so soon
    assert grades_after() == {"a": [67, 100]}
    void(teacher, lost, "off")
    teacher.submit("form[action$='/retry']")
    assert grades_after() == {"a": [67, 100, 67]}
    play(course.launch(ANA, homework), "win")
    assert grades_after() == {"a": [67, 100, 67, 100]}
    for position in range(3):
        void(teacher, position)
    assert grades_after()["a"][-1] is None


def test_a_failure_is_shown_and_retried_with_only_the_newest_mark(course, homework, grades_after):
    platform, ana = course.platform, course.launch(ANA, homework)
    lost, teacher = position_of(ana.secret()), course.launch(TEACHER, homework)
    play(ana, "lose", "win", "win")
    platform.fails = lambda: request.path.endswith("/scores") and 503
    for seconds in (0, 5, 6, 15):
        grades_after(seconds=seconds)
    assert platform.requests.count("/columns/link-1/scores") == 2
    teacher.reload()
    assert "Ana" in teacher.follow("#platform-trouble a").text(".delivery .error")
    platform.fails = lambda: None
    void(course.launch(TEACHER, homework), lost)
    assert grades_after() == grades_after(hours=2) == {"a": [100]}
    assert teacher.reload().text(".delivery .sent") == "1 grade has arrived."
    assert not teacher.page.has(".error")


def test_one_refused_grade_holds_up_no_other_and_can_be_hurried(course, homework, grades_after):
    for pupil in (ANA, BEN):
        play(course.launch(pupil, homework), "win", "win", "win")
    course.platform.fails = lambda: (
        b'"userId": "a"' in request.get_data(parse_form_data=True) and 422
    )
    assert grades_after() == {"b": [100]}
    course.platform.fails = lambda: None
    teacher = course.class_page()
    teacher.follow("#platform-trouble a")
    teacher.submit("#send-again")
    assert grades_after() == {"b": [100], "a": [100]}


def test_a_grade_that_is_redirected_away_has_not_arrived(course, homework, grades_after):
    play(course.launch(ANA, homework), "win", "win", "win")
    course.platform.fails = lambda: request.path.endswith("/scores") and redirect("/keys")
    assert grades_after() == {}
    course.platform.fails = lambda: None
    assert grades_after(minutes=1) == {"a": [100]}


def test_several_senders_send_each_grade_once(course, homework):
    for pupil in (ANA, BEN):
        play(course.launch(pupil, homework), "win", "win", "win")
    all_at_once([course.send_grades] * 4)
    assert course.platform.requests.count("/columns/link-1/scores") == 2


def test_a_spelling_test_for_marks_keeps_its_marks_until_it_closes(course, grades_after):
    link = course.set_homework(task="spell", read_aloud="on", for_marks="on", count="1")
    course.launch(ANA, link).submit("#spell-it", spelling="wrong")
    assert grades_after() == {}
    teacher = course.launch(TEACHER, link)
    teacher.post(f"{teacher.page.path}/close")
    assert grades_after() == {"a": [0]}


def test_a_spelling_mark_waits_while_a_classmate_has_extra_days(course, grades_after):
    fields = {"task": "spell", "read_aloud": "on", "for_marks": "on", "deadline": in_days(1)}
    link = course.set_homework(count="1", **fields)
    course.launch(ANA, link).submit("#spell-it", spelling="wrong")
    course.launch(BEN, link)
    teacher = course.launch(TEACHER, link)
    Lesson.shown_on(teacher, teacher.page).for_pupil("Ben", "extras", extra_days="5")
    assert grades_after(days=3) == {}
    assert grades_after(days=5)["a"] == [0]


def test_a_link_with_no_column_is_given_one(course, homework, grades_after):
    del homework["lineItem"]
    play(course.launch(ANA, homework), "win", "win", "win")
    grades_after()
    assert [it["label"] for it in course.platform.columns] == ["Week 1"]
    assert course.platform.grades("made") == {"a": [100]}


def test_a_link_that_takes_no_grades_says_so(course, homework):
    course.launch(ANA, homework, claims={f"{SPEC}lti-ags/claim/endpoint": None})
    assert "no grades" in course.class_page().follow("#platform").text(".delivery .caution")


def test_grades_go_after_a_restart_with_nobody_visiting(start_app, tmp_path, platform, monkeypatch):
    settings = {"TESTING": True, "DATA_DIR": tmp_path}
    course = Course(start_app(settings), platform)
    monkeypatch.setattr(course.app.extensions["grade_sender"], "start", lambda: None)
    play(course.launch(ANA, course.set_homework(count="1")), "win")
    monkeypatch.setattr("app.services.lti.sender._SECONDS_BETWEEN_ROUNDS", 0.05)
    start_app(settings)
    for _ in range(600):
        if platform.grades().get("a"):
            break
        time.sleep(0.05)
    assert platform.grades() == {"a": [100]}
