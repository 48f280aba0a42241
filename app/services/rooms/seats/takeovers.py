"""Telling a visitor's work from a pupil's, once it has been moved to that pupil.

All that is done in the seat is the visitor's, until another browser takes it or a card is typed.
"""

from sqlalchemy import or_, select

from app.services.results import attempts
from app.storage.database import db
from app.storage.games import StoredGame, games_where
from app.storage.models import AttemptRow, GameRow, Seat, WorkMove


def note_takeover(seat: Seat, player_id: int) -> None:
    """Before this browser does anything in the seat."""
    for move in db.session.scalars(select(WorkMove).filter_by(seat_id=seat.id)).all():
        if move.visitors_boards is None and move.visitors_player_id != player_id:
            move.visitors_boards = [stored.public_id for stored in _boards_begun(seat)]


def note_card(player_id: int) -> None:
    """The browser that a visitor used is a pupil's from now on."""
    for move in db.session.scalars(select(WorkMove).filter_by(visitors_player_id=player_id)).all():
        move.visitors_player_id = None
        seat = db.session.get_one(Seat, move.seat_id)
        if seat.player_id == player_id:
            note_takeover(seat, player_id)


def pupils_own_boards(seat: Seat, move: WorkMove) -> list[StoredGame]:
    """Those that were begun after the takeover, oldest first."""
    if move.visitors_boards is None:
        return []
    return [it for it in _boards_begun(seat) if it.public_id not in move.visitors_boards]


def _boards_begun(seat: Seat) -> list[StoredGame]:
    """The seat's own, or those that it shared with the class."""
    spellings = attempts.attempts_where(AttemptRow.seat_id == seat.id, attempts.IS_TYPED)
    spelled = {(go.word_index, go.retry_number) for go in spellings}
    is_theirs = or_(GameRow.seat_id == seat.id, GameRow.seat_id.is_(None))
    return [
        stored
        for stored in games_where(
            GameRow.room_id == seat.room_id, is_theirs, GameRow.move_count > 0
        )
        if not stored.game.was_stopped_unplayed
        or (stored.word_index, stored.retry_number) in spelled
    ]
