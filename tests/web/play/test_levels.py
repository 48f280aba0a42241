import pytest

from app.engine.game import Status
from app.engine.languages import ALPHABETS
from app.words import levels
from benchmarks.levels import PLAYERS, share_won


def press_play(visitor):
    visitor.get("/")
    return visitor.submit("#new-game")


def lives_on(board):
    return int(board.one("#game")["data-lives"])


def win_and_go_on(visitor, times):
    for _ in range(times):
        visitor.guess(visitor.secret())
        visitor.next_word()
    return visitor.page


def test_play_starts_with_a_picture_and_climbs_through_clues_to_none(visitor):
    assert press_play(visitor).has(".picture-clue")
    assert win_and_go_on(visitor, 2).has("#clue")
    board = win_and_go_on(visitor, 2)
    assert (board.text("h1"), board.has("#clue, .picture-clue")) == ("Easy English", False)
    visitor.submit("#give-up")
    assert press_play(visitor).has(".picture-clue")


def test_a_loss_brings_more_lives_and_a_first_letter_which_go_again(visitor):
    before = lives_on(press_play(visitor))
    visitor.submit("#give-up")
    board = visitor.next_word()
    assert (lives_on(board) > before, board.mask[0]) == (True, visitor.secret()[0])
    assert win_and_go_on(visitor, 2).mask[0] == "_"


def test_other_games_and_other_languages_leave_a_level_alone(visitor):
    before = lives_on(press_play(visitor))
    for list_id in ("en-hard", "de-level"):
        visitor.post("/games", list=list_id)
        visitor.submit("#give-up")
    assert lives_on(press_play(visitor)) == before


def test_chosen_lives_and_length_outrank_the_level(visitor):
    visitor.play(list="en-level", lives=3, length=12)
    board = win_and_go_on(visitor, 1)
    assert (lives_on(board), board.mask.count("_")) == (3, 12)
    assert "no word of that length" in visitor.play(list="en-level", length=99).text(".error")


def test_the_cheating_host_can_be_ticked_beside_my_level(visitor):
    assert visitor.play(list="en-level", opponent="cheat").text("h1") == "The cheating host"


def test_a_language_with_only_pictures_holds_them_back_higher_up(visitor):
    assert visitor.post("/games", list="pl-level").has(".picture-clue")
    assert not win_and_go_on(visitor, 4).has(".picture-clue")
    assert visitor.submit("#ask-for-clue").has(".picture-clue")
    assert visitor.post("/games", list="xx-level").status == 422


def test_home_deals_words_in_the_page_alphabet(visitor, monkeypatch):
    monkeypatch.setattr("app.web.play.home.page_alphabet", lambda: ALPHABETS["el"])
    assert {it["value"][:3] for it in visitor.get("/").soup.select(".theme")} == {"el-"}
    assert "λ" in visitor.submit("#new-game").keys


def test_every_level_has_words_in_every_language():
    for language in ALPHABETS:
        for rung in levels.RUNGS.values():
            assert {it.alphabet.code for it in levels.lists_for(rung, language)} == {language}


def test_the_ladder_has_ends():
    top, bottom = max(levels.RUNGS), min(levels.RUNGS)
    assert levels.level_after(top, Status.WON) == top
    assert levels.level_after(bottom + 1, Status.LOST) == bottom


@pytest.mark.parametrize("kind", PLAYERS)
def test_simulated_players_win_about_three_games_in_four(kind):
    assert 0.68 < share_won(PLAYERS[kind], "en", seeds=2) < 0.85
