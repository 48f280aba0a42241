import pytest

from tests.support.clock import in_days
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass


@pytest.fixture
def year4(visitor):
    return SchoolClass(visitor, "4B", "Sam")


def missed(year4):
    on_pages = [year4.teacher.get(year4.url), year4.pupil_page(0)]
    of_class, of_pupil = (page.texts("#missed tbody th") for page in on_pages)
    assert of_class == of_pupil
    return of_class


def spell(pupil, typed):
    pupil.submit("#cover")
    return pupil.submit("#spell-it", spelling=typed)


def test_a_misspelled_word_leaves_the_list_only_when_it_is_spelled_right(year4, visitor):
    sam = year4.arrive(0, year4.lesson("paced", words=["otter"], spell="on").start())
    sam.win()
    spell(sam, "oter")
    year4.arrive(0, year4.lesson("paced", words=["Otter"]).start()).win()
    assert missed(year4) == ["otter"]
    revision = Lesson.shown_on(visitor, visitor.submit("#revise")).start()
    sam = year4.arrive(0, revision)
    sam.win()
    spell(sam, "otter")
    assert missed(year4) == []


def test_the_latest_attempt_decides_whichever_room_is_older(year4):
    homework = year4.lesson("paced", words=["otter"], deadline=in_days(5))
    year4.arrive(0, year4.lesson("race", words=["otter"]).start()).win()
    year4.arrive(0, homework).miss(6)
    assert missed(year4) == ["otter"]


def test_the_words_of_an_open_test_are_held_back_with_a_note(year4, visitor):
    lesson = year4.lesson("paced", words=["otter", "vole"], lives=1).start()
    sam = year4.arrive(0, lesson)
    sam.miss(1)
    sam.next_word()
    sam.miss(1)
    test = year4.lesson("paced", words=["the Otter"], for_marks="on")
    assert sam.reload().text("#practise") == "Practise the one I missed"
    assert "1 missed word is held back" in visitor.get(year4.url).text("#held-back")
    for url in (f"{year4.url}/revision", f"{lesson.url}/missed"):
        page = visitor.post(url)
        assert "1 word is held back" in page.text(".notice")
        assert [row["word"] for row in Lesson.shown_on(visitor, page).table()] == ["vole"]
    test.do("close")
    assert missed(year4) == ["otter", "vole"]


def test_a_closed_tests_words_are_held_back_while_an_absentee_waits_to_catch_up(visitor, clock):
    year4 = SchoolClass(visitor, "4B", "Sam", "Bob")
    test = year4.lesson("paced", words=["otter"], for_marks="on").start()
    sam = year4.arrive(0, test)
    sam.miss(6)
    test.do("close")
    test.host_page("/marks")
    visitor.submit("#retry-2")
    assert "held back" in visitor.post(f"{year4.url}/revision").text(".error")
    assert sam.reload().has("#practise")
    clock.advance(days=8)
    assert visitor.post(f"{year4.url}/revision").has("#room-code")


def test_a_test_warns_of_an_open_room_that_would_show_its_words(year4):
    revision = year4.lesson("paced", words=["otter"], title="Revision").start()
    test = year4.lesson("paced", words=["Otter", "vole"], for_marks="on")
    assert test.host_page().text("[id^=leak] a") == "Revision"
    revision.do("close")
    assert not test.host_page().has("[id^=leak]")
