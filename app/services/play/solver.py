"""The solver and Stump the computer, either of which would find a room's word for a pupil."""

from sqlalchemy import exists, or_, select

from app.engine.lexicon import Lexicon
from app.sentences import sentence
from app.services.errors import Forbidden
from app.services.rooms import boards, titles
from app.services.rooms.modes import mode_of
from app.services.rooms.timing import timers
from app.storage.database import db
from app.storage.models import GameRow, Room, Seat
from app.storage.models.rooms import Phase
from app.storage.models.seats import IS_IN_USE
from app.words.lexicons import read_builtin_lexicon


def dictionary_for(player_id: int | None, language: str) -> Lexicon:
    if player_id and (room := _room_with_a_word_open(player_id)):
        raise Forbidden(
            sentence(
                "This is closed while you have a word to guess in “%(title)s”. "
                "To go back to it, choose “Join a class” on the home page.",
                title=titles.public_title(room),
            )
        )
    return read_builtin_lexicon(language)


def _room_with_a_word_open(player_id: int) -> Room | None:
    has_own_board = exists().where(GameRow.seat_id == Seat.id, boards.IS_PLAYING)
    held = select(Seat).filter_by(player_id=player_id).join(Room).where(IS_IN_USE)
    for seat in db.session.scalars(held.where(or_(has_own_board, Room.phase == Phase.OPEN))).all():
        room = seat.room
        timers.bring_up_to_date(room)
        is_class_guessing = (
            room.phase == Phase.OPEN and mode_of(room).word_in_play(room) is not None
        )
        if is_class_guessing or boards.open_at(seat):
            return room
    return None
