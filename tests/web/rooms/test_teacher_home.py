from app.services.rooms import teacher_home
from tests.support.clock import in_days
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass

HOME = "/teach/today"


def lose_every_word(pupil):
    for _ in range(2):
        pupil.miss(1)
        pupil.next_word()
    pupil.miss(1)


def test_teach_leads_a_newcomer_to_the_form_and_a_teacher_home(app, visitor, stranger):
    Lesson(app, "race", teacher=visitor, title="Monday")
    assert visitor.get("/").has(f'a[href="{HOME}"]')
    assert stranger.get("/").has('a[href="/teach"]')
    assert stranger.get(HOME).has("#nothing-open")


def test_rooms_are_sorted_by_what_they_need(clock, visitor):
    year4 = SchoolClass(visitor, "4B", "Ann", "Ben")
    year4.lesson("race", title="Forgotten")
    clock.advance(days=8)
    year4.lesson("paced", title="Overdue", deadline=in_days(1))
    soon = year4.lesson("paced", title="Soon", words=["otter"], deadline=in_days(3))
    year4.lesson("paced", title="Late", deadline=in_days(5))
    year4.lesson("paced", title="Next week", opens=in_days(7), deadline=in_days(9))
    year4.lesson("race", title="Now").join("Ben", ask="on")
    year4.arrive(0, soon).win()
    clock.advance(days=2)
    page = visitor.get(HOME)
    assert {it["id"]: page.texts(f"#{it['id']} .title") for it in page.soup.select(".agenda")} == {
        "open-now": ["Now"],
        "due": ["Soon", "Late"],
        "starting-later": ["Next week"],
        "just-closed": ["Overdue"],
    }
    assert page.texts("#due .completion") == ["1 of 2 finished", "0 of 2 finished"]
    assert page.texts(".not-begun p") == ["Ben", "Ann, Ben"]
    assert page.text("#open-now .waiting") == "1 waiting to come in"


def test_it_names_those_whom_the_reports_name(app, visitor, monkeypatch):
    year4 = SchoolClass(visitor, "4B", "Ann", "Ben")
    lesson = year4.lesson("paced", lives="1").start()
    lose_every_word(year4.arrive(0, lesson))
    year4.arrive(1, lesson).win()
    typed_names = Lesson(app, "paced", "Cy", teacher=visitor, lives="1").start()
    lose_every_word(typed_names.pupils[0])
    reported = [it.host_page("/report").text("#help .said") for it in (lesson, typed_names)]
    page = visitor.get(HOME)
    assert page.texts(".in-need li a") == ["Ann", "Cy"]
    assert page.texts(".in-need .hint") == reported

    year5 = SchoolClass(visitor, "5C", "Di")
    year5.arrive(0, year5.lesson("paced").start()).win()
    monkeypatch.setattr(teacher_home, "_CLASSES_AT_A_TIME", 1)
    assert visitor.get(HOME).texts(".in-need li a") == ["Cy"]
    assert visitor.follow("#other-classes a").texts(".in-need li a") == ["Ann", "Cy"]
