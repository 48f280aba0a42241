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
    assert before.pop("notes") == "visitor"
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


def test_a_pupil_who_has_played_under_their_own_name_keeps_that_work(year4):
    lesson = year4.lesson("race").start()
    lesson.join("Spidey").guess("z")
    year4.arrive(1, lesson).guess("o")
    before = lesson.table()
    assert "work of their own" in move(lesson, "Spidey", "Kim").text(".error")
    assert lesson.table() == before


def test_typing_the_card_afterwards_does_not_strand_the_work(year4):
    lesson = year4.lesson("race").start()
    lesson.join("Spidey").guess("bokonon")
    kim = year4.arrive(1, lesson)
    lesson.do("next")
    move(lesson, "Spidey", "Kim")
    kim.reload()
    kim.guess("wampeter")
    assert [it["solved"] for it in lesson.table("marks")] == ["", "2"]


def test_the_next_child_on_that_computer_does_not_get_the_place(year4):
    homework, today = year4.lesson("paced").start(), year4.lesson("race")
    computer = year4.arrive(0, today, homework.join("Spidey"))
    move(homework, "Spidey", "Kim")
    assert computer.get(f"{homework.url}/play").status == 404


def test_practice_goes_on(year4):
    lesson = year4.lesson("paced", words=["otter"], lives=1).start()
    kim = lesson.join("Spidey")
    kim.guess("z")
    move(lesson, "Spidey", "Kim")
    assert kim.submit("#practise").mask == "_____"


def test_a_renamed_pupil_keeps_their_names_when_a_waiting_device_is_let_in(year4):
    lesson = year4.lesson("race")
    lesson.join("Spidey")
    lesson.join("Spidey", ask="on")
    lesson.for_pupil("Zoë Smith", "rename", name="Zo")
    move(lesson, "Spidey", "Zo")
    lesson.answer_request("approve")
    assert "If you are Zo," in lesson.join("Zoë Smith").page.text(".error")
    assert lesson.names() == ["Zo", "Kim"]


def test_work_is_not_moved_to_a_removed_pupil(year4):
    lesson = year4.lesson("race")
    lesson.join("Spidey")
    kim = choices_in(lesson)["Kim"]
    lesson.for_pupil("Kim", "remove")
    assert "Put them back" in lesson.for_pupil("Spidey", "move", place=kim).text(".error")


def test_only_the_host_moves_only_a_visitor_and_only_within_the_room(year4, visitor):
    lesson, other = year4.lesson("race"), year4.lesson("race")
    nicknamed, _ = lesson.join("Spidey"), other.join("Batty")
    zoe, kim = choices_in(lesson).values()
    url = visitor.page.one("form[id^=move]")["action"]
    assert nicknamed.post(url, place=kim).status == 404
    assert visitor.post(url, place=choices_in(other)["Kim"]).status == 404
    assert "Choose" in visitor.post(url).text(".error")
    assert "only from a visitor" in visitor.post(f"{lesson.url}/pupils/{zoe}/move", place=kim).html
    assert lesson.names() == ["Zoë Smith", "Kim", "Spidey"]


def test_he_plays_on_at_a_computer_where_another_card_was_used_before(year4):
    homework, today = year4.lesson("paced").start(), year4.lesson("race").start()
    computer = today.join("Spidey", year4.arrive(0, homework))
    computer.guess("o")
    move(today, "Spidey", "Kim")
    assert (computer.guess("b").mask, computer.page.text("#pupil-name")) == ("bo_o_o_", "Kim")
    assert computer.get(f"{homework.url}/play").status == 404


def test_a_retry_that_the_pupil_was_allowed_stays(year4):
    lesson = year4.lesson("paced", words=["otter", "vole"], shuffle="off").start()
    kim = lesson.join("Spidey")
    kim.win()
    lesson.do("close")
    lesson.host_page("/marks")
    lesson.teacher.submit("#retry-2")
    move(lesson, "Spidey", "Kim")
    kim.reload()
    assert kim.secret() == "vole"
    assert kim.win().text("#summary") == "All done! You solved 2 of 2."


def test_a_move_can_be_undone(year4):
    lesson = year4.lesson("race").start()
    lesson.for_pupil("Kim", "extras", extra_lives=3)
    spidey = lesson.join("Spidey")
    spidey.guess("o")
    before = lesson.table(), lesson.table("marks")
    move(lesson, "Spidey", "Kim")
    lesson.for_pupil("Kim", "undo-move")
    assert (lesson.table(), lesson.table("marks")) == before
    assert (spidey.reload().text("#pupil-name"), spidey.page.text(".lives")) == (
        "Spidey",
        "6 lives left",
    )


def test_undoing_leaves_the_pupil_what_they_did_themselves_meanwhile(year4):
    lesson = year4.lesson("race", words=["otter", "vole"]).start()
    spidey = lesson.join("Spidey")
    spidey.win()
    move(lesson, "Spidey", "Kim")
    kim = year4.arrive(1, lesson)
    lesson.do("next")
    kim.win()
    lesson.for_pupil("Kim", "undo-move")
    won = [key for key, result in lesson.results().items() if result == "won"]
    assert won == [("Kim", "vole"), ("Spidey", "otter")]
    assert [it.reload().text("#pupil-name") for it in (kim, spidey)] == ["Kim", "Spidey"]
