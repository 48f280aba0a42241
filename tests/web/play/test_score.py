import random

import pytest
from sqlalchemy import update

from app.storage.database import db
from app.storage.models import Player


def test_the_panel_keeps_the_classic_score(visitor):
    assert visitor.play().score["Overall average"] == "–"
    visitor.win(misses=2)
    visitor.next_word()
    visitor.miss(6)
    visitor.next_word()
    assert visitor.win(misses=1).score == {
        "Word number": "3",
        "Games won": "2",
        "Streak": "1",
        "Wrong guesses": "1",
        "Current average": "3.0",
        "Overall average": "4.0",
    }


def win_twice_and_start_a_third(visitor):
    visitor.play()
    for _ in range(2):
        visitor.win()
        visitor.next_word()
    assert visitor.page.score["Streak"] == "2"


def test_giving_up_ends_a_streak(visitor):
    win_twice_and_start_a_third(visitor)
    assert visitor.submit("#give-up").score["Streak"] == "0"


def test_walking_away_from_a_game_ends_a_streak(visitor):
    win_twice_and_start_a_third(visitor)
    assert visitor.miss(5).score["Streak"] == "2"
    assert visitor.play().score["Streak"] == "0"
    assert visitor.win().score["Streak"] == "1"


def test_changing_options_before_guessing_keeps_a_streak(visitor):
    win_twice_and_start_a_third(visitor)
    assert visitor.play(list="en-easy").score["Streak"] == "2"


def test_challenges_and_other_players_do_not_touch_the_score(visitor, stranger):
    stranger.play()
    stranger.win(misses=3)
    visitor.play_word("otter")
    visitor.win(misses=3)
    score = visitor.play().score
    assert [score[it] for it in ("Word number", "Games won", "Current average")] == [
        "1",
        "0",
        "0.0",
    ]


def test_the_streak_follows_the_order_of_play_not_of_dealing(visitor):
    first, second, third = (visitor.play().path for _ in range(3))
    visitor.get(third)
    visitor.win()
    visitor.get(second)
    assert visitor.miss(5).score["Streak"] == "1"
    visitor.get(first)
    assert visitor.win().score["Streak"] == "1"
    visitor.get(second)
    assert visitor.miss(1).score["Streak"] == "0"


def test_skipping_and_giving_up_do_not_flatter_the_average(visitor):
    visitor.play()
    visitor.play()
    visitor.submit("#give-up")
    assert visitor.next_word().score["Overall average"] == "6.0"


def test_next_word_after_back_returns_to_the_game_under_way(visitor):
    visitor.play()
    won = visitor.win()
    visitor.next_word()
    under_way = visitor.miss(1)
    visitor.get(won.path)
    assert visitor.next_word().path == under_way.path


def score_added_up_afresh(visitor):
    """The totals that are kept for the player are put back, so that a stale one stays stale."""
    with visitor.app.app_context():
        player = db.session.query(Player).one()
        kept_for, player.totals_game_id = player.totals_game_id, None
        db.session.commit()
        score = visitor.reload().score
        db.session.execute(update(Player).values(totals_game_id=kept_for))
        db.session.commit()
    return score


@pytest.mark.parametrize("seed", range(3))
def test_the_panel_is_right_however_games_are_interleaved(visitor, seed):
    chance, open_boards = random.Random(seed), []
    moves = [visitor.win, lambda: visitor.miss(1), lambda: visitor.miss(2), visitor.reload]
    moves += [lambda: visitor.submit("#give-up"), lambda: visitor.guess(visitor.secret()[0])]
    for _ in range(30):
        if not open_boards or chance.random() < 0.25:
            open_boards.append(visitor.play().path)
        else:
            visitor.get(chance.choice(open_boards))
            if chance.choice(moves)().outcome != "playing":
                open_boards.remove(visitor.page.path)
        assert visitor.page.score == score_added_up_afresh(visitor)


def test_a_guests_wins_show_on_the_accounts_open_game(visitor, stranger):
    visitor.register("Ada")
    visitor.play()
    stranger.play()
    stranger.win()
    stranger.sign_in("Ada")
    assert visitor.reload().score["Games won"] == "1"
