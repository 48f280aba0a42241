from sqlalchemy import delete

from app.engine.game import Status
from app.storage.database import db, transaction
from app.storage.games import add_game, apply_move, find_game
from app.storage.models import GameRow
from tests.support.games import played


def test_a_late_move_on_a_deleted_game_does_not_land_on_the_next_row(app):
    with app.app_context(), transaction():
        gone = add_game(None, played("otter"), picture="balloons")
        db.session.execute(delete(GameRow))
        other = add_game(None, played("heron"), picture="balloons")
        apply_move(gone, lambda game: game.guess("t"))
        assert find_game(other.public_id) == other


def test_a_guess_that_crosses_with_extra_lives_is_played_with_them(app):
    with app.app_context(), transaction():
        stale = add_game(None, played("otter", lives=1), picture="balloons")
        apply_move(stale, lambda game: game.with_lives(3))
        apply_move(stale, lambda game: game.guess("z"))
        assert db.session.get(GameRow, stale.id).status == Status.PLAYING
