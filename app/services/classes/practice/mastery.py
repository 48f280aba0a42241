"""A word is mastered by the practice spelling that makes it firm, until it is next misspelled.

That spelling is marked when it is written, so counting a class's words replays nothing.
"""

from sqlalchemy import Exists, Select, exists, func, select
from sqlalchemy.orm import aliased

from app.services.results.attempts import SPELLING_KINDS, word_key
from app.services.rooms.answer_visibility import IS_OPEN_TEST
from app.storage.database import db
from app.storage.games import StoredGame
from app.storage.models import AttemptRow, Pupil, Room
from app.storage.models.attempts import MASTERS_WORD


def is_in_an_open_test(attempt: type[AttemptRow]) -> Exists:
    """Such an attempt counts once the test closes. Sooner, it would tell whether it was right."""
    return exists().where(Room.id == attempt.room_id, IS_OPEN_TEST).correlate(attempt)


_later = aliased(AttemptRow)
_IS_MISSPELLED_SINCE = exists().where(
    _later.pupil_id == AttemptRow.pupil_id,
    _later.is_miss == True,  # noqa: E712 - an equals sign lets the index be used
    _later.word_key == AttemptRow.word_key,
    _later.kind.in_(SPELLING_KINDS),
    _later.ended_at > AttemptRow.ended_at,
    ~_later.is_void,
    ~is_in_an_open_test(_later),
)
_MASTERED = select().where(MASTERS_WORD, ~_IS_MISSPELLED_SINCE)


def words_of(pupil: Pupil) -> dict[str, str]:
    """Each as it is written, by its key. The latest comes first."""
    own = _MASTERED.add_columns(AttemptRow.word_key, AttemptRow.word)
    own = own.where(AttemptRow.pupil_id == pupil.id).order_by(AttemptRow.ended_at.desc())
    return dict(db.session.execute(own).all())


def has_mastered(pupil: Pupil, key: str) -> bool:
    at_word = _MASTERED.where(AttemptRow.pupil_id == pupil.id, AttemptRow.word_key == key)
    return db.session.scalar(at_word.add_columns(AttemptRow.id)) is not None


def was_mastered_on(stored: StoredGame) -> bool:
    key = word_key(stored.game.word.alphabet.code, stored.game.word.written)
    marked = select(AttemptRow.id).filter_by(pupil_id=stored.pupil_id, word_key=key)
    since_dealt = marked.where(MASTERS_WORD, AttemptRow.ended_at >= stored.started_at)
    return db.session.scalar(since_dealt) is not None


def counts_of(pupil_ids: Select[int]) -> dict[int | None, int]:
    counts = _MASTERED.add_columns(AttemptRow.pupil_id, func.count(AttemptRow.word_key.distinct()))
    counts = counts.where(AttemptRow.pupil_id.in_(pupil_ids)).group_by(AttemptRow.pupil_id)
    return dict(db.session.execute(counts).all())
