"""Now spell it: the word is shown, covered, and typed from memory, once."""

from enum import StrEnum

from sqlalchemy import select

from app.engine.game import Status
from app.engine.text import tidy
from app.engine.word import MAX_WORD_LENGTH
from app.services.errors import Refused
from app.services.rooms import secrecy
from app.services.rooms.access import changing
from app.storage.database import db
from app.storage.games import StoredGame
from app.storage.models import Pupil, Room, Spelling
from app.storage.models.rooms import Mode, Phase


class Step(StrEnum):
    NONE = "none"
    LOOK = "look"
    TYPE = "type"
    DONE = "done"


def spelling_of(pupil: Pupil, stored: StoredGame) -> Spelling | None:
    """For this go at the word: a retry is spelled afresh."""
    spelling = db.session.get(Spelling, (pupil.id, stored.word_index))
    return spelling if spelling and spelling.retry_number == stored.retry_number else None


def step_of(room: Room, pupil: Pupil, stored: StoredGame) -> Step:
    if not room.asks_spelling or not stored.game.is_over:
        return Step.NONE
    spelling = spelling_of(pupil, stored)
    if spelling and spelling.typed is not None:
        return Step.DONE
    is_its_time = room.phase == (Phase.OPEN if room.mode == Mode.PACED else Phase.REVEAL)
    # Where answers are held back, a pupil may still spell a word that they found for themselves.
    is_known = secrecy.may_see_answer(room, stored) or stored.game.status is Status.WON
    if not (is_known and (is_its_time or stored.is_retry)):
        return Step.NONE
    return Step.TYPE if spelling else Step.LOOK


def is_due(room: Room, pupil: Pupil, stored: StoredGame) -> bool:
    return step_of(room, pupil, stored) in {Step.LOOK, Step.TYPE}


def cover(room: Room, pupil: Pupil, stored: StoredGame) -> None:
    """Kept on the server, so that Back or a reload does not uncover it."""
    with changing(room, tell_pupils=False):
        if step_of(room, pupil, stored) is Step.LOOK:
            db.session.merge(
                Spelling(
                    pupil_id=pupil.id,
                    word_index=stored.word_index,
                    retry_number=stored.retry_number,
                    typed=None,
                )
            )


def spell(room: Room, pupil: Pupil, stored: StoredGame, typed: str) -> None:
    typed = tidy(typed)
    if not 0 < len(typed) <= 2 * MAX_WORD_LENGTH:
        raise Refused("spelling", "Type the word, as well as you can.")
    with changing(room, tell_pupils=False):
        spelling = spelling_of(pupil, stored)
        if spelling and step_of(room, pupil, stored) is Step.TYPE:
            spelling.typed = typed


def is_class_spelling(room: Room) -> bool:
    return room.asks_spelling and room.phase == Phase.REVEAL


def ids_of_spellers(room: Room) -> set[int]:
    """The pupils who have spelled the room's current word."""
    done = select(Pupil.id).join(Spelling).where(Pupil.room_id == room.id)
    done = done.where(Spelling.word_index == room.word_index, Spelling.typed.is_not(None))
    return set(db.session.scalars(done))
