"""A pupil on the register who joined under a nickname."""

import pytest

from tests.support.school_class import SchoolClass


@pytest.fixture
def year4(visitor):
    return SchoolClass(visitor, "4B", "Zoë Smith", "Kim")


def choices_in(lesson):
    options = lesson.host_page("/pupils").soup.select("[name=place] option[id]")
    return {option.text: option["value"] for option in options}


def move(lesson, nickname, name):
    return lesson.for_pupil(nickname, "move", place=choices_in(lesson)[name])


@pytest.mark.parametrize("mode", ["race", "paced"])
def test_the_work_and_the_device_move_to_the_registers_row(year4, mode):
    lesson = year4.lesson(mode, words=["otter"]).start()
    zoe = lesson.join("Spidey")
    zoe.guess("t", "z")
    move(lesson, "Spidey", "Zoë Smith")
    assert (zoe.reload().text("#pupil-name"), zoe.page.mask) == ("Zoë Smith", "_tt__")
    zoe.guess("otter")
    marks = [(it["pupil"], it["solved"], it["wrong_guesses"]) for it in lesson.table("marks")]
    assert marks == [("Zoë Smith", "1", "1"), ("Kim", "", "")]


def test_spellings_move_too_after_the_room_has_closed(year4):
    lesson = year4.lesson("paced", words=["otter"], spell="on").start()
    zoe = lesson.join("Spidey")
    zoe.guess("otter")
    zoe.submit("#cover")
    zoe.submit("#spell-it", spelling="oter")
    lesson.do("close")
    before = next(row for row in lesson.table() if row["pupil"] == "Spidey")
    move(lesson, "Spidey", "Zoë Smith")
    assert lesson.table()[1:] == [before | {"pupil": "Zoë Smith"}]
    assert before["spelling"] == "oter"


def test_a_vote_moves_too(year4):
    lesson = year4.lesson("together").start()
    lesson.join("Spidey").guess("o")
    move(lesson, "Spidey", "Kim")
    assert lesson.states() == {"Zoë Smith": "Not joined", "Kim": "Voted"}


def test_the_pupils_own_extra_lives_reach_the_open_board(year4):
    lesson = year4.lesson("race").start()
    lesson.for_pupil("Kim", "extras", extra_lives="3")
    kim = lesson.join("Spidey")
    move(lesson, "Spidey", "Kim")
    assert kim.reload().one("#game")["data-lives"] == "9"


def test_the_card_and_the_nickname_both_lead_to_that_place(year4):
    lesson = year4.lesson("race").start()
    lesson.join("Spidey").guess("o")
    move(lesson, "Spidey", "Kim")
    assert "If you are Kim" in lesson.join("Spidey").page.text(".error")
    assert year4.arrive(1, lesson).page.mask == "_o_o_o_"


def test_a_pupil_who_has_joined_meanwhile_keeps_their_own_work(year4):
    lesson = year4.lesson("race").start()
    lesson.join("Spidey").guess("z")
    place = choices_in(lesson)["Kim"]
    year4.arrive(1, lesson).guess("o")
    before = lesson.table()
    assert "Kim has joined" in lesson.for_pupil("Spidey", "move", place=place).text(".error")
    assert (lesson.table(), list(choices_in(lesson))) == (before, ["Zoë Smith"])


def test_only_the_host_moves_only_a_visitor_and_only_within_the_room(year4, visitor):
    lesson, other = year4.lesson("race"), year4.lesson("race")
    nicknamed, _ = lesson.join("Spidey"), other.join("Batty")
    zoe, kim = choices_in(lesson).values()
    url = visitor.page.one("form[id^=move]")["action"]
    assert nicknamed.post(url, place=kim).status == 404
    assert visitor.post(url, place=choices_in(other)["Kim"]).status == 404
    assert "Choose" in visitor.post(url).text(".error")
    assert "on the register" in visitor.post(f"{lesson.url}/pupils/{zoe}/move", place=kim).html
    assert lesson.names() == ["Zoë Smith", "Kim", "Spidey"]
