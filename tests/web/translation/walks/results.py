from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor

WORDS = ["otter", "vole", "heron"]


def walk(proofreader):
    proofreader.allow_foreign_list_titles()
    school_class = SchoolClass(Visitor(proofreader.app), "Year 4", "Ann", "Ben", "Cy")
    _read_results(Lesson(proofreader.app, "race"))
    for mode in ("paced", "race"):
        _spelling_lesson(school_class, mode)
    _together(Lesson(proofreader.app, "together", words=WORDS))
    proofreader.allow("ch sh")  # pieces of the words
    _who_needs_help(proofreader.app)
    _test_with_retries(school_class)
    school_class.pupil_page(2)
    school_class.teacher.submit("#remove-member")
    _read_results(school_class.lesson("paced"))
    _gradebook(school_class)


def _gradebook(school_class):
    teacher, url = school_class.teacher, f"{school_class.url}/marks"
    assert teacher.get(url).has("#gradebook")
    school_class.pupil_page(0)
    teacher.submit("#change-member", school_id="7")
    assert teacher.get(url).has("#without-ids")
    teacher.client.get(f"{url}.csv").get_data()


def _read_results(lesson):
    for name in ("report", "marks"):
        lesson.table(name)
        assert lesson.host_page(f"/{name}").status == 200


def _spelling_lesson(school_class, mode):
    lesson = school_class.lesson(mode, words=WORDS, spell="on", shuffle="off")
    ann, visitor = school_class.arrive(0, lesson), lesson.join("Dev")
    lesson.pupils.append(visitor)
    school_class.arrive(1, lesson)
    lesson.start()
    ann.win()
    visitor.win(misses=1)
    lesson.do("reveal")
    for pupil, spelling in ((ann, "otter"), (visitor, "oter")):
        pupil.submit("#cover")
        pupil.submit("#spell-it", spelling=spelling)
    lesson.for_pupil("Ben", "remove")
    _read_results(lesson)
    lesson.teacher.submit("#void-1")
    lesson.do("close")
    _read_results(lesson)
    place = lesson.host_page("/pupils").soup.select("[name=place] option")[-1]["value"]
    assert lesson.for_pupil("Dev", "move", place=place).has("[id^=undo-move]")


def _who_needs_help(app):
    words = ["Unit 1: otter, rabbit", "Unit 2: chip, chin"]
    lesson = Lesson(app, "race", "Ann", words=words, task="spell", read_aloud="on").start()
    for spelling in ("oter", "rabit", "ship", "shin"):
        lesson.pupils[0].submit("#spell-it", spelling=spelling)
        lesson.do("next")
    assert lesson.do("practise", pattern="th").has("#topics")
    assert lesson.teacher.submit("#practise-1").has("#room-code")


def _together(lesson):
    lesson.start().teacher.miss(6)
    lesson.join("Ann")
    lesson.do("next")
    _read_results(lesson)
    lesson.host_page("/report")
    assert lesson.teacher.submit("#missed-room").has("#room-code")


def _test_with_retries(school_class):
    lesson = school_class.lesson("paced", words=["stoat"], for_marks="on")
    teacher, ann = lesson.teacher, school_class.arrive(0, lesson)
    assert lesson.do("missed").has(".notice")
    lesson.start()
    assert ann.miss(6).has("#covered")
    _read_results(lesson)
    lesson.do("close")
    for number in (0, 1):
        lesson.host_page("/marks")
        assert teacher.submit(f"#retry-{number + 1}").has(".notice")
        school_class.arrive(number, lesson).win()
        _read_results(lesson)
        school_class.pupil_page(number)
    retry = lesson.host_page("/marks").one("#retry-3")["action"]
    lesson.for_pupil("Cy", "remove")
    assert teacher.post(retry).status == 422
