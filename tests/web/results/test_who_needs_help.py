"""The report opens with who needs help, and makes practice for them."""

import pytest
from sqlalchemy import select

from app.services.results import help_lately
from app.storage.database import db
from app.storage.models import SchoolClass as ClassRow
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.statements import recording_statements
from tests.support.visitor import Visitor

SPELL = {"task": "spell", "shuffle": "off", "read_aloud": "on"}
WORDS = ["chip", "chin", "much", "shop"]
GROUPED = ["ch: chip chin much", "sh: shop fish shed"]
SH_FOR_CH = "wrote sh for ch, 3 times of 3"


def spell(pupil, spellings, words=WORDS):
    for typed, word in zip(spellings.split(), words, strict=False):
        if pupil.submit("#spell-it", spelling=typed).has("#copy-it"):
            pupil.submit("#copy-it", spelling=word)
        if pupil.page.has("#next-word"):
            pupil.next_word()


def needs(lesson):
    rows = lesson.host_page("/report").soup.select(".needs li")
    return {row.bdi.text: [said.text for said in row.select(".said")] for row in rows}


def practise(lesson):
    lesson.host_page("/report")
    return Lesson.shown_on(lesson.teacher, lesson.teacher.submit("#practise-1"))


def words_of(lesson):
    return lesson.host_page("/report").texts(".grid thead bdi")


def class_lesson(app, **settings):
    """Ann confuses ch with sh, Ben does not, and Cy is absent."""
    school_class = SchoolClass(Visitor(app), "Year 1", "Ann", "Ben", "Cy")
    lesson = school_class.lesson("paced", words=WORDS, **SPELL, **settings)
    ann, ben = school_class.arrive(0, lesson), school_class.arrive(1, lesson)
    lesson.start()
    spell(ann, "ship shin mush shop")
    spell(ben, "chip shin much shop")
    return school_class, lesson


def lately(app):
    with app.app_context():
        found = help_lately.pupils_in_need(db.session.scalars(select(ClassRow)).one())
        return {it.pupil.name: list(map(str, it.reasons)) for it in found}


@pytest.mark.parametrize(
    ("words", "row"), [(WORDS, ["⚑ 0 of 3"]), (GROUPED, ["⚑ 0 of 3", "1 of 1"])]
)
def test_sh_for_ch_with_or_without_groups(app, words, row):
    lesson = Lesson(app, "paced", "Sam", words=words, **SPELL).start()
    spell(lesson.pupils[0], "ship shin mush shop")
    assert needs(lesson) == {"Sam": [SH_FOR_CH]}
    page = lesson.teacher.page
    assert page.texts("h2")[0] == "Who needs help"
    assert page.texts("#to-teach h3") == ["ch"]
    assert page.rows("#topics") == [["Sam", *row]]
    practice = practise(lesson)
    practice.join("Sam")
    assert words_of(practice) == ["chip", "chin", "much"]


def test_void_words_show_nothing_and_are_not_practised(app):
    _, lesson = class_lesson(app)
    lesson.host_page("/marks")
    lesson.teacher.submit("#void-1")
    assert needs(lesson) == {"Ann": ["wrote sh for ch, 2 times of 2"]}
    assert len(words_of(practise(lesson))) == 2


def test_practice_is_spelled_by_those_who_need_it_and_puts_them_right(app):
    school_class, lesson = class_lesson(app)
    assert needs(lesson) == lately(app) == {"Ann": [SH_FOR_CH]}
    assert lesson.teacher.page.rows("#topics") == [["Ann", "⚑ 0 of 3"], ["Ben", "2 of 3"]]
    practice = practise(lesson)
    assert practice.names() == ["Ann"]
    ann = school_class.arrive(0, practice)
    practice.start()
    for _ in range(3):
        word = ann.secret()
        ann.guess(word)
        ann.submit("#cover")
        spell(ann, word)
    assert lately(app) == {}


def test_an_old_need_is_not_a_need_lately(app, clock):
    class_lesson(app)
    clock.advance(days=help_lately.LATELY.days + 1)
    assert lately(app) == {}


def test_an_open_test_gives_no_practice(app):
    _, lesson = class_lesson(app, for_marks="on")
    assert needs(lesson) == {"Ann": [SH_FOR_CH]}
    assert not lesson.teacher.page.has("#practise-1")
    assert "Close this room first" in lesson.do("practise", pattern="ch").text(".notice")
    assert lately(app) == {}
    lesson.do("close")
    assert lately(app) == {"Ann": [SH_FOR_CH]}
    assert practise(lesson).names() == ["Ann"]


def test_a_word_in_another_open_test_is_held_back(app):
    school_class, lesson = class_lesson(app)
    school_class.lesson("paced", words=["chin"], for_marks="on")
    practice = practise(lesson)
    assert "1 word is held back" in lesson.teacher.page.text(".notice")
    assert words_of(practice) == ["chip", "much"]


def test_only_a_host_may_practise_and_only_what_is_needed(app, visitor):
    _, lesson = class_lesson(app)
    assert visitor.post(f"{lesson.url}/practise", pattern="ch").status == 404
    assert "Nobody" in lesson.do("practise", pattern="sh").text(".notice")
    assert "Kind must be" in lesson.do("practise", kind="other").text(".notice")


@pytest.mark.parametrize(
    ("words", "said"),
    [(WORDS, "missed 2 of 2 words"), (GROUPED, "missed 2 of 2 words in “ch”")],
)
def test_a_guessing_room_tells_of_lost_words_but_not_of_untouched_ones(app, words, said):
    lesson = Lesson(app, "race", "Sam", "Kim", "Away", words=words).start()
    for _ in range(2):
        lesson.pupils[0].miss(6)
        lesson.pupils[1].win()
        lesson.do("next")
    assert needs(lesson) == {"Sam": [said]}
    assert lesson.teacher.page.has("#practise-1") == (words is GROUPED)


def test_a_shared_board_is_nobodys_own_work(app):
    lesson = Lesson(app, "together", "Sam", words=WORDS).start()
    for _ in range(2):
        lesson.host_page()
        lesson.teacher.miss(6)
        lesson.do("next")
    assert needs(lesson) == {}
    assert "shared one board" in lesson.teacher.page.text("#help")


def test_more_pupils_take_no_more_statements(app):
    counts = []
    for size in (1, 21):
        school_class = SchoolClass(Visitor(app), "Year 1", *(f"Ann {n}" for n in range(size)))
        lesson = school_class.lesson("paced")
        with recording_statements(app) as recorded:
            assert len(lesson.host_page("/report").rows(".grid")) == size
        counts.append(len(recorded))
    assert counts[0] == counts[1]
