import pytest

from app.words.lexicons import builtin_lexicon
from tests.support.lesson import Lesson

DICTIONARY = {text for shelf in builtin_lexicon("en").shelves.values() for text in shelf.texts}


def hinted(board):
    return board.text(".key.marked")


def test_a_hint_costs_one_life_however_often_it_is_asked_for(visitor):
    visitor.play_word("otter")
    visitor.submit("#take-hint")
    board = visitor.submit("#take-hint")
    assert (board.wrong, board.one("#game")["data-lives"], board.mask) == (0, "5", "_____")
    assert f"“{hinted(board)}”" in board.message
    assert visitor.miss(5).outcome == "lost"


def test_a_hint_comes_from_the_board_and_not_from_the_secret(visitor):
    hints = set()
    for word in ("otter", "jazzy", "qxqxq"):
        visitor.play_word(word)
        hints.add(hinted(visitor.submit("#take-hint")))
    assert len(hints) == 1
    visitor.play_word("elephant")
    visitor.guess(*"elpant")
    assert hinted(visitor.submit("#take-hint")) == "h"


def test_the_last_life_cannot_be_spent_on_a_hint(visitor):
    board = visitor.play_word("otter", lives="1")
    assert not board.has("#take-hint")
    assert "only one left" in visitor.post(f"{board.path}/hint").message


def test_a_language_with_no_dictionary_offers_no_hint_or_coach(visitor):
    board = visitor.play_word("Bär", language="de")
    assert not board.has("#take-hint")
    assert "no hints in German" in visitor.post(f"{board.path}/hint").message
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


@pytest.mark.parametrize(("setting", "lives"), [(None, "6"), ("on", "5")])
def test_hints_are_off_in_a_room_unless_the_teacher_allows_them(app, setting, lives):
    sam = Lesson(app, "race", "Sam", hints=setting).start().pupils[0]
    assert sam.page.has("#take-hint") is bool(setting)
    url = sam.page.one("#guess-form")["action"].replace("guess", "hint")
    assert sam.post(url).one("#game")["data-lives"] == lives


def test_the_cheating_host_dodges_and_then_shows_a_real_word_that_fits_and_its_hand(visitor):
    board = visitor.play(opponent="cheat", length="4")
    assert (board.text("h1"), board.has("#hand")) == ("The cheating host", False)
    assert visitor.guess(visitor.secret()).wrong == 1
    letters = iter("eaoiustrnlcdpmhgbfywkvxzjq")
    while visitor.page.outcome == "playing":
        board = visitor.guess(next(letters))
    answer, missed = board.text("#answer"), board.texts("#misses s")
    assert (board.outcome, answer in DICTIONARY, answer in missed) == ("lost", True, False)
    assert all(face in ("_", letter) for face, letter in zip(board.mask, answer, strict=True))
    assert set(missed).isdisjoint(answer)
    words_left = [int(row[1].replace(",", "")) for row in board.rows("#hand")]
    assert words_left == sorted(words_left, reverse=True)
    assert words_left[0] > 1000
    assert visitor.next_word().text("h1") == "The cheating host"
    assert not visitor.get("/").has("[name=opponent][checked]")


def test_the_cheating_host_never_uses_a_teachers_list(visitor):
    own = visitor.make_list("otter").path[-16:]
    for list_id in (own, "fr-animals"):
        assert visitor.post("/games", list=list_id, opponent="cheat").status == 422


def test_a_class_meets_the_cheating_host_only_when_the_teacher_asks(app, visitor):
    assert visitor.post("/rooms", mode="race", list="en-easy", opponent="cheat").status == 422
    lesson = Lesson(app, "together", words=[], list="en-easy", count=1, lives=1, opponent="cheat")
    teacher = lesson.start().teacher
    board = teacher.guess(teacher.secret())
    assert (board.outcome, board.has("#hand")) == ("lost", True)
    assert lesson.table()[0]["word"] == board.text("#answer")


def test_the_coach_waits_for_the_end_and_then_weighs_each_guess(visitor, stranger):
    path = visitor.play_word("elephant").path
    assert visitor.in_another_tab().get(f"{path}/coach").status == 404
    visitor.guess("e", "z", "l", "elephant")
    page = visitor.follow("#coach-link")
    eights = [word for word in DICTIONARY if len(word) == 8]
    assert page.texts(".possible")[0] == f"{len(eights):,} words possible"
    chance_of_e = sum("e" in word for word in eights) / len(eights)
    assert page.texts(".bar.yours")[0] == f"e {chance_of_e:.0%}"
    assert page.texts(".verdict")[0] == "✓ Hit. The best choice!"
    assert page.texts(".verdict")[1].startswith("✗ Miss. No word I know would fit that. The best")
    assert stranger.get(page.path).status == 404


def test_the_solver_lists_the_words_and_the_best_letters(visitor):
    visitor.get("/solver")
    page = visitor.submit("#solve", pattern="?tter", missed="u")
    assert (page.text("#count"), page.texts("#candidates li")) == ("1 word fits", ["otter"])
    assert page.texts(".bar") == ["o 1"]
    page = visitor.submit("#solve", pattern="c_t", missed="c")
    assert (page.status, page.one("[name=pattern]")["value"]) == (422, "c_t")


def test_the_solver_knows_no_teachers_words_and_is_shut_while_a_rooms_word_is_open(app):
    lesson = Lesson(app, "race", "Sam").start()
    sam = lesson.pupils[0]
    assert {sam.get(url).status for url in ("/solver", "/stump", "/stump/7")} == {403}
    assert (
        lesson.teacher.get("/solver?pattern=_o_o_o_").texts("#candidates li").count("bokonon") == 0
    )
    lesson.do("close")
    assert sam.get("/solver").status == 200


def answer_for(visitor, word):
    letter = visitor.page.one("[name=letter]")["value"]
    places = [place for place, it in enumerate(word, start=1) if it == letter]
    marks = {"is_there": "yes", "place": places} if places else {"is_there": "no"}
    return visitor.submit("#answer-form", **marks)


def test_the_computer_finds_a_word_from_true_answers(visitor):
    visitor.get("/stump/8")
    while visitor.page.has("[name=is_there]"):
        answer_for(visitor, "elephant")
    assert visitor.page.text("h1") == "Your word is “elephant”!"
    assert visitor.follow("#undo").has("[name=is_there]")


def test_answers_that_fit_no_word_are_pointed_out_and_traced_to_the_slip(visitor):
    assert visitor.get("/stump/5?said=q1.2.3-e").has("#no-word-fits")
    page = visitor.submit("#check-word", word="qqqet")
    assert "“e” is not in it, but in “qqqet” it is letter 4" in page.text("#slip")
    assert page.one("#mend")["href"] == "/stump/5?said=q1.2.3"
    assert "but you said 5" in visitor.get("/stump/5/check?word=cat").text(".error")


def test_two_letters_in_one_place_are_refused(visitor):
    visitor.get("/stump/5?said=e4")
    page = visitor.submit("#answer-form", is_there="yes", place=[4])
    assert page.text(".error") == "You already said that letter 4 is “e”."


def test_six_misses_stump_the_computer(visitor):
    assert visitor.get("/stump/4?said=e-a-o-i-u-s").text("h1") == "You stumped me!"
    assert "fair and square" in visitor.submit("#check-word", word="lynx").text("#all-true")
