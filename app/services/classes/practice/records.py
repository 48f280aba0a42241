"""Practice as attempts: writing them, and reading all of a pupil's as a history."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date

from sqlalchemy import insert, or_, select, update

from app.engine.game import Game
from app.services.classes.practice import mastery
from app.services.classes.practice.days import class_of, day_of, today_in
from app.services.classes.practice.memory import Result, Review, memory_after
from app.services.classes.practice.plan import History
from app.services.results import attempts
from app.services.results.attempts import Attempt
from app.storage.database import db
from app.storage.games import StoredGame, apply_move
from app.storage.models import AttemptRow, PracticeDay, Pupil, SchoolClass
from app.storage.models.attempts import AttemptKind

_RESULT_OF_A_WIN = {
    AttemptKind.GUESS.value: Result.GUESSED,
    AttemptKind.SPELL.value: Result.SPELLED_AFTER_LOOKING,
    AttemptKind.DICTATION.value: Result.SPELLED_UNAIDED,
}
# What the class guessed together, or a pupil never got to try, says nothing of their memory.
_GOES = select(
    *(AttemptRow.word_key, AttemptRow.kind, AttemptRow.is_miss, AttemptRow.ended_at),
    *(AttemptRow.practice_day_id, AttemptRow.retry_number),
).where(
    or_(AttemptRow.is_miss, attempts.IS_WON),
    AttemptRow.kind != AttemptKind.SHARED.value,
    ~AttemptRow.is_void,
    ~mastery.is_in_an_open_test(AttemptRow),
)


def lock_pupil(pupil_id: int) -> None:
    """Makes their other practice wait until the transaction ends. Take it after a game's lock."""
    lock = update(Pupil).filter_by(id=pupil_id).values(name=Pupil.name)
    db.session.connection().execute(lock)


def apply_and_record(stored: StoredGame, move: Callable[[Game], Game]) -> StoredGame:
    """In a transaction. Only a move that ends a go, or spells the word, writes an attempt."""
    before = stored.game

    def move_noting_start(game: Game) -> Game:
        nonlocal before
        before = game  # newer than the one that was read, if another tab moved first
        return move(game)

    stored = apply_move(stored, move_noting_start)
    game = stored.game
    if game.is_over and not before.is_over:
        _write(stored, attempts.attempt_at(stored))
    elif game.spelled is not None and before.spelled is None:
        _write(stored, attempts.spelling_after(stored, game.spelled))
    return stored


def history_of(pupil: Pupil, today: date) -> History:
    school_class = class_of(pupil)
    reviews: dict[str, list[Review]] = defaultdict(list)
    begun: set[str] = set()
    done_today: set[str] = set()
    goes = db.session.connection().execute(_GOES.where(AttemptRow.pupil_id == pupil.id))
    for key, kind, is_miss, ended_at, practice_day_id, is_played_again in goes:
        day = day_of(ended_at, school_class)
        reviews[key].append(Review(day, _result_of(kind, is_miss)))
        if practice_day_id and not is_played_again:
            (begun if day < today else done_today).add(key)
    return History({key: memory_after(it) for key, it in reviews.items()}, begun, done_today)


def _write(stored: StoredGame, attempt: Attempt) -> None:
    pupil, word = db.session.get_one(Pupil, stored.pupil_id), stored.game.word
    lock_pupil(pupil.id)
    school_class, key = class_of(pupil), attempts.word_key(word.alphabet.code, word.written)
    row = attempt._asdict() | {
        "practice_day_id": _practice_day_id(pupil, today_in(school_class)),
        "pupil_id": pupil.id,
        "retry_number": 1 if stored.replayed_seat_id else 0,
        "word_key": key,
        "word": word.written,
        "is_void": False,
        "masters_word": attempt.is_spelling
        and _is_firm_after(attempt, pupil, school_class, key)
        and not mastery.has_mastered(pupil, key),
    }
    db.session.connection().execute(insert(AttemptRow), row)


def _is_firm_after(attempt: Attempt, pupil: Pupil, school_class: SchoolClass, key: str) -> bool:
    at_word = _GOES.where(AttemptRow.pupil_id == pupil.id, AttemptRow.word_key == key)
    return memory_after(
        Review(day_of(go.ended_at, school_class), _result_of(go.kind, go.is_miss))
        for go in (*db.session.execute(at_word), attempt)
    ).is_firm


def _result_of(kind: str, is_miss: bool) -> Result:
    return Result.MISSED if is_miss else _RESULT_OF_A_WIN[kind]


def _practice_day_id(pupil: Pupil, day: date) -> int:
    which = {"pupil_id": pupil.id, "day": day}
    made = insert(PracticeDay).values(which).returning(PracticeDay.id)
    found = db.session.scalar(select(PracticeDay.id).filter_by(**which))
    return found or db.session.scalars(made).one()
