from flask import request

from tests.support.course import ANA, BEN, CY, TEACHER, play
from tests.support.platform import member


def test_every_page_is_read_and_pupils_are_told_apart_by_id(course, platform):
    platform.members += [
        member(41, "Ana", lis_person_sourcedid="007"),
        member("e", given_name="Eve", family_name="Ng", lis_person_sourcedid="007"),
        member("a6d5c443-1f51-4783"),
        member("f", "Left", status="Inactive"),
        member("g", "Parent", role="Mentor"),
        member("h", "Mo\0odle " + "x" * 99) | {"roles": ["Learner"]},
        BEN,
    ]
    rows = course.class_page().page.rows("#register")
    assert [row[1] for row in rows] == ["", "", "", "007", "", "", ""]
    assert course.register() == [
        *("Ana (1)", "Ben", "Cy", "Ana (2)", "Eve Ng", "#f51-4783"),
        "Moodle " + "x" * 53,
    ]


def test_ids_that_the_platform_shares_later_are_filled_in(course, platform):
    course.class_page()
    ids = zip((ANA, BEN, CY), ("7", "8", "7"), strict=True)
    platform.members = [pupil | {"lis_person_sourcedid": it} for pupil, it in ids]
    assert [row[1] for row in course.class_page().page.rows("#register")] == ["7", "8", ""]


def test_leavers_go_and_come_back_with_their_work(course, platform, homework):
    play(course.launch(ANA, homework), "win")
    platform.members = [TEACHER, BEN | {"name": "Benedict"}, member("d", "Di")]
    assert course.register() == ["Benedict", "Di"]
    assert course.launch(ANA, homework).page.outcome == "won"


def test_the_teachers_name_for_a_pupil_stands(course):
    teacher = course.class_page()
    teacher.follow("#register tbody tr:first-child a")
    teacher.post(teacher.page.path, name="Annie")
    assert course.register() == ["Annie", "Ben", "Cy"]


def test_half_a_roster_takes_nobody_off_and_the_teacher_is_told(course, platform):
    course.class_page()
    platform.fails = lambda: "page" in request.args and 503
    teacher = course.class_page()
    assert len(teacher.page.rows("#register")) == 3
    assert "503" in teacher.follow("#platform-trouble a").text("#roster-failure")
    platform.fails, platform.members = lambda: None, [TEACHER, CY]
    assert not teacher.submit("#read-roster").has(".error")
    assert course.register() == ["Cy"]


def test_a_course_too_big_for_a_class_still_admits_those_who_come(course, platform, monkeypatch):
    monkeypatch.setattr("app.services.classes.registers.MAX_CLASS_SIZE", 2)
    assert course.launch(BEN, course.set_homework()).page.outcome == "playing"
    assert "more pupils" in course.class_page().follow("#platform-trouble a").text(".error")
