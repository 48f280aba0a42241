"""The solver and Stump the computer, either of which would find a room's word for a pupil."""

from sqlalchemy import and_, exists, or_, select

from app.engine.game import Status
from app.engine.languages import ENGLISH
from app.engine.lexicon import Lexicon
from app.services.errors import Forbidden
from app.storage.database import db
from app.storage.models import GameRow, Pupil, Room
from app.storage.models.rooms import Mode, Phase
from app.words.lexicons import read_builtin_lexicon


def dictionary_for(player_id: int | None) -> Lexicon:
    if player_id and (room := _room_with_a_word_open(player_id)):
        raise Forbidden(
            f"This is closed while you have a word to guess in “{room.title}”. "
            "To go back to it, choose “Join a class” on the home page."
        )
    return read_builtin_lexicon(ENGLISH.code)


def _room_with_a_word_open(player_id: int) -> Room | None:
    own_board = exists().where(GameRow.pupil_id == Pupil.id, GameRow.status == Status.PLAYING.value)
    places = select(Room).join(Pupil).where(Pupil.player_id == player_id, ~Pupil.is_removed)
    open_words = places.where(
        or_(own_board, and_(Room.phase == Phase.OPEN, Room.mode != Mode.PACED))
    )
    return db.session.scalar(open_words.limit(1))
