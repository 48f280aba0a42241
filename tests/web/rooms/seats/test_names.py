import pytest

from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.statements import recording_statements


@pytest.mark.parametrize("names", [["राम", "रमा", "रीमा"], ["มาลี", "มาลา"], ["কমল", "কামাল"]])
def test_names_that_differ_in_their_vowel_signs_are_different_pupils(app, names):
    assert Lesson(app, "race", *names).names() == names


def test_vowel_signs_count_on_a_register_too(visitor):
    lesson = SchoolClass(visitor, "4B", "राम शर्मा").lesson("race")
    assert lesson.join("रीमा").page.text("#pupil-name") == "रीमा"
    assert "If you are राम शर्मा" in lesson.join("राम").page.text(".error")


@pytest.mark.parametrize("again", ["İPEK", "ipek.", "i p e k", "ipek\ufe0f"])
def test_case_spacing_and_punctuation_make_no_new_name(app, again):
    assert "is here already" in Lesson(app, "race", "İpek").join(again).page.text(".error")


def test_a_huge_name_is_refused_before_it_is_read(app):
    lesson = Lesson(app, "race", "Sam")
    with recording_statements(app) as recorded:
        page = lesson.join("a" + "\u0301" * 9000).page
    assert "9,001 characters" in page.text(".error")
    assert [sql for sql, _ in recorded if "seats" in sql or not sql.startswith("SELECT")] == []


@pytest.mark.parametrize("is_locked", [True, False])
def test_a_second_mia_comes_in_once_the_first_is_renamed(app, is_locked):
    lesson = Lesson(app, "race").start()
    lesson.do("lock", locked="on" if is_locked else "off")
    first, second = lesson.join("Mia", ask=""), lesson.join("Mia", ask="")
    if is_locked:
        lesson.host_page("/pupils")
        lesson.teacher.submit(f"#{lesson.teacher.page.soup.select('[id^=approve]')[0]['id']}")
        assert "Rename them first" in lesson.answer_request("approve").text(".error")
    first.reload()
    first.guess("o")
    lesson.for_pupil("Mia", "rename", name="Mia A")
    lesson.answer_request("approve")
    assert lesson.names() == ["Mia A", "Mia"]
    assert (first.reload().mask, second.reload().mask) == ("_o_o_o_", "_______")


def test_a_pupil_who_is_put_back_is_told_apart_from_one_who_took_their_name(app):
    lesson = Lesson(app, "race", "Sam", "Kim")
    lesson.for_pupil("Sam", "remove")
    lesson.for_pupil("Kim", "rename", name="Sam")
    lesson.teacher.submit("form[id^=put-back]")
    assert [row["pupil"] for row in lesson.table("marks")] == ["Sam", "Sam (2)"]


def test_namesakes_have_the_same_numbers_everywhere(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam Lee", "Kim", "Sam Lee")
    names = ["Sam Lee (1)", "Kim", "Sam Lee (2)"]
    assert visitor.page.texts("#cards .name") == names
    lesson = year4.lesson("race", words=["otter"]).start()
    assert year4.arrive(2, lesson).win().text("#pupil-name") == names[2]
    assert lesson.do("close").texts("#podium bdi") == names[2:]
    assert [row["pupil"] for row in lesson.table("marks")] == lesson.names() == names
    assert [row["pupil"] for row in lesson.table()] == sorted(names)
    assert lesson.host_page("/marks").texts("#marks tbody th") == names
    assert visitor.get(year4.url).texts("#register tbody th") == names
    assert year4.pupil_page(2).text("h1") == names[2]
