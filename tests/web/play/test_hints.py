import pytest

from tests.support.lesson import Lesson


@pytest.mark.parametrize(
    ("word", "language", "mask"),
    [("Éléphant", "fr", "É_é_____"), ("Äpfel", "de", "Ä____"), ("мама", "ru", "м_м_")],
)
def test_a_hint_uncovers_a_letter_for_a_life_in_any_language(visitor, word, language, mask):
    board = visitor.play_word(word, language=language)
    board = visitor.post(f"{board.path}/hint")
    assert (board.mask, board.wrong, board.one("#game")["data-lives"]) == (mask, 0, "5")
    assert board.text(".key.hit") in board.message
    assert "already uncovered" in visitor.guess(word[0]).message


def test_hints_never_give_the_last_letter_nor_show_that_two_blanks_are_alike(visitor):
    visitor.play_word("tree")
    assert [visitor.submit("#take-hint").mask for _ in range(3)] == ["t___", "tr__", "tr__"]
    assert "never gives the last letter" in visitor.page.message
    assert visitor.page.text(".lives") == "4 lives left"
    assert visitor.guess("e").outcome == "won"


def test_a_vote_for_a_letter_that_a_hint_then_uncovers_is_not_counted(app):
    lesson = Lesson(app, "together", "Sam", words=["otter"], hints="on").start()
    lesson.pupils[0].guess("o")
    assert lesson.press("#take-hint").mask == "o____"
    assert "already" not in lesson.do("count").message


def test_the_last_life_cannot_be_spent_on_a_hint(visitor):
    board = visitor.play_word("otter", lives="1")
    assert not board.has("#take-hint")
    assert "only one left" in visitor.post(f"{board.path}/hint").message


def test_a_language_with_no_dictionary_offers_no_coach(visitor):
    board = visitor.play_word("bär", language="sv")
    assert not visitor.guess("bär").has("#coach-link")
    assert visitor.get(f"{board.path}/coach").status == 404


def test_hinted_and_cheated_games_do_not_reach_top_winners(visitor):
    visitor.play()
    visitor.submit("#take-hint")
    visitor.win()
    visitor.play(opponent="cheat", lives="6")
    visitor.submit("#give-up")
    visitor.post("/games")
    visitor.win()
    assert visitor.post("/winners", name="Sam").rows("#winners") == [
        ["1", "Sam you", "1", "1", "0"]
    ]


def test_a_hint_is_no_wrong_guess_and_hides_no_loss(visitor):
    visitor.play()
    visitor.win()
    visitor.next_word()
    assert visitor.submit("#take-hint").score["Current average"] == "0.0"
    assert visitor.miss(5).score["Current average"] == "2.5"
    assert visitor.next_word().score["Overall average"] == "2.5"
    visitor.submit("#take-hint")
    visitor.submit("#give-up")
    assert visitor.post("/winners", name="Sam").rows("#winners") == [
        ["1", "Sam you", "1", "3", "10"]
    ]


@pytest.mark.parametrize(("setting", "lives"), [(None, "6"), ("on", "5")])
def test_hints_are_off_in_a_room_unless_the_teacher_allows_them(app, setting, lives):
    sam = Lesson(app, "race", "Sam", hints=setting).start().pupils[0]
    assert sam.page.has("#take-hint") is bool(setting)
    url = sam.page.one("#guess-form")["action"].replace("guess", "hint")
    assert sam.post(url).one("#game")["data-lives"] == lives
