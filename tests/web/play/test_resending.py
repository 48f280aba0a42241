"""A move whose answer was lost, or a late copy of one, counts once and gets the same answer."""

import pytest

from tests.support.lesson import Lesson


def sent_twice(player, form, **typed):
    drawn, answers = player.page, []
    for _ in range(2):
        player.page = drawn
        page = player.submit(form, **typed)
        answers.append((page.message, page.mask, page.text(".lives")))
    return answers


@pytest.fixture(params=["alone", "race", "together"])
def player(request, app, visitor):
    if request.param == "alone":
        visitor.play_word("otter")
        return visitor
    lesson = Lesson(app, request.param, "Sam", words=["otter"], hints="on").start()
    return lesson.pupils[0] if request.param == "race" else lesson.teacher


def test_a_move_that_is_sent_again_gets_its_first_answer(player):
    for form, typed in [
        ("#keyboard", {"guess": "Z"}),
        ("#take-hint", {}),
        ("#guess-form", {"guess": "otter"}),
    ]:
        first, second = sent_twice(player, form, **typed)
        assert first == second
    assert player.page.text(".lives") == "4 lives left"


def test_a_late_copy_of_a_hint_costs_nothing_and_a_true_repeat_is_told_so(player):
    drawn = player.page
    player.submit("#take-hint")
    assert "already tried" in player.guess("z", "z").message
    player.page = drawn
    board = player.submit("#take-hint")
    assert (board.mask, board.text(".lives")) == ("o____", "4 lives left")


def test_giving_up_twice_is_giving_up_once(visitor):
    visitor.play_word("otter")
    first, second = sent_twice(visitor, "#give-up")
    assert first == second
