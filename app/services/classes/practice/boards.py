"""Dealing practice boards. They are the pupil's and not a browser's, so any device carries on."""

from sqlalchemy import delete, func, select

from app.engine.game import MAX_LIVES, Game, Rules
from app.engine.task import Task
from app.services.classes import cards, past_work
from app.services.classes.practice.days import class_of, start_of_today
from app.services.classes.practice.records import lock_pupil
from app.services.classes.practice.today import Exercise, Today, today_for
from app.services.errors import NotFound
from app.services.play.entries import columns_of_entry
from app.services.results.attempts import word_key
from app.services.rooms import open_tests, words
from app.services.rooms.cues import has_cue
from app.services.school import quotas
from app.services.voice import ahead
from app.services.voice.voices import can_be_heard
from app.storage.database import db, transaction
from app.storage.games import StoredGame, add_game, latest_game
from app.storage.models import GameRow, Pupil, Seat

# More than in a game, because here a loss should mean a word that is not known, not bad luck.
_LIVES = 8


class PutAway(Exception):
    """The board's word is in a test that has opened since it was dealt."""


def require_own(player_id: int | None, stored: StoredGame) -> None:
    """Before a practice board is shown or played."""
    pupil = cards.signed_in_pupil(player_id)
    if pupil is None or pupil.id != stored.pupil_id:
        raise NotFound
    if _is_held_back(pupil, stored):
        raise PutAway


def next_board(pupil: Pupil) -> StoredGame | None:
    """The board that they are on, or that of their next word. None once today's are done."""
    today = today_for(pupil)
    if begun := board_begun(pupil, today):
        return begun
    if not today.left:
        return None
    return _deal(pupil, None, today.left[0], place=today.done, out_of=today.total)


def board_begun(pupil: Pupil, today: Today) -> StoredGame | None:
    """Unless its word has been taken out of practice since."""
    stored = _unfinished_board(pupil, None)
    if stored is None or _is_held_back(pupil, stored):
        return None
    word = stored.game.word
    return stored if word_key(word.alphabet.code, word.written) in today.words_on_offer else None


def play_again(pupil: Pupil, seat: Seat, *, only_missed: bool) -> StoredGame | None:
    """The first board of a past room's words. None if it has none that they may see."""
    met = past_work.work_at(seat).words
    return _deal_again(pupil, seat, 0, sum(it.is_missed for it in met) if only_missed else len(met))


def board_after(stored: StoredGame) -> StoredGame | None:
    """In today's practice, or in the past work that is being played again."""
    pupil = db.session.get_one(Pupil, stored.pupil_id)
    if stored.replayed_seat_id is None:
        return next_board(pupil)
    seat = db.session.get_one(Seat, stored.replayed_seat_id)
    if begun := _unfinished_board(pupil, seat.id):  # as after Back
        return begun
    return _deal_again(pupil, seat, (stored.word_index or 0) + 1, stored.practice_total or 0)


def has_word_after(stored: StoredGame) -> bool:
    """For a finished board. The words are counted afresh, as a test may have taken some."""
    if stored.replayed_seat_id is None:
        return bool(today_for(db.session.get_one(Pupil, stored.pupil_id)).left)
    met = past_work.work_at(db.session.get_one(Seat, stored.replayed_seat_id)).words
    return (stored.word_index or 0) + 1 < len(met[: stored.practice_total])


def _deal_again(pupil: Pupil, seat: Seat, place: int, out_of: int) -> StoredGame | None:
    """Missed words come first, so playing only those is playing the first few."""
    met = sorted(past_work.work_at(seat).words, key=lambda it: not it.is_missed)[:out_of]
    if place >= len(met):
        return None
    exercise = Exercise(met[place].entry, words.as_word_list(seat.room, []), Task(seat.room.task))
    return _deal(pupil, seat.id, exercise, place=place, out_of=len(met))


def _deal(
    pupil: Pupil, seat_id: int | None, exercise: Exercise, *, place: int, out_of: int
) -> StoredGame:
    """`seat_id` names the past work that is being played again. Today's practice has none."""
    entry, word_list, _ = exercise
    own = GameRow.pupil_id == pupil.id
    game = Game(
        word_list.word_of(entry), _rules_for(exercise, pupil, is_replay=seat_id is not None)
    )
    # The attempts are the record, so a board is needed only on its own day.
    is_spent = GameRow.started_at < start_of_today(class_of(pupil))
    begun = _unfinished_board(pupil, seat_id)
    if begun and (begun.game.word.written, begun.practice_total) != (entry.word, out_of):
        is_spent |= GameRow.public_id == begun.public_id
    with transaction():
        db.session.execute(delete(GameRow).where(own, is_spent))
        lock_pupil(pupil.id)
        quotas.allow_practice_board(db.session.scalars(select(func.count()).where(own)).one())
        # The first tap of a double tap may have dealt it by now.
        stored = _unfinished_board(pupil, seat_id) or add_game(
            None,
            game,
            pupil_id=pupil.id,
            author_id=class_of(pupil).owner_id,
            replayed_seat_id=seat_id,
            word_index=place,
            practice_total=out_of,
            picture="",
            says_words=can_be_heard(entry, word_list.alphabet.code),
            **columns_of_entry(entry, word_list),
        )
    ahead.prepare_game(stored)
    return stored


def _rules_for(exercise: Exercise, pupil: Pupil, *, is_replay: bool) -> Rules:
    """A word that nothing names cannot be spelled unseen, so it is guessed first."""
    entry, word_list, task = exercise
    lacks_cue = task is Task.SPELL and not has_cue(entry, word_list, says_words=True)
    is_first_step = task is Task.GUESS and not is_replay
    return Rules(
        lives=min(_LIVES + pupil.extra_lives, MAX_LIVES),
        vowel_help=is_first_step,
        first_letter=is_first_step,
        task=Task.GUESS_THEN_SPELL if lacks_cue else task,
    )


def _unfinished_board(pupil: Pupil, seat_id: int | None) -> StoredGame | None:
    stored = latest_game(
        GameRow.pupil_id == pupil.id,
        GameRow.replayed_seat_id == seat_id,
        GameRow.started_at >= start_of_today(class_of(pupil)),
    )
    if stored is None:
        return None
    game = stored.game
    is_to_be_spelled = game.rules.task is Task.GUESS_THEN_SPELL and game.spelled is None
    return stored if is_to_be_spelled or not game.is_over else None


def _is_held_back(pupil: Pupil, stored: StoredGame) -> bool:
    seat = db.session.get(Seat, stored.replayed_seat_id) if stored.replayed_seat_id else None
    is_secret = open_tests.secrecy_check(class_of(pupil).owner_id, seat.room if seat else None)
    return is_secret(stored.game.word.alphabet.code, stored.game.word.written)
