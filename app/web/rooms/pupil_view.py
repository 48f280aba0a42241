"""A pupil's page: a board, a word to spell, or a wait."""

from flask import Response, request

from app.engine.game import Status
from app.engine.spelling import accent_keys
from app.sentences import sentence
from app.services.results.missed_words import PRACTICE_PREFIX
from app.services.results.summary import summary_of
from app.services.rooms import answer_visibility, deadlines, play, spelling, words
from app.services.rooms.modes import mode_of
from app.services.rooms.news import stamp_of
from app.services.rooms.spelling import SpellingStep
from app.storage.games import StoredGame
from app.storage.models import Seat
from app.storage.models.rooms import Phase
from app.web.live import render_stage, timer_until
from app.web.play.board.messages import Message, message_for
from app.web.play.board.view import Board, beside_answer, board_for
from app.web.rooms.modes import view_of
from app.web.translation import Translatable


def render_seat(
    seat: Seat, refusal: Translatable = "", current: StoredGame | None = None
) -> Response:
    """`current` is their board, if the caller has it already."""
    # Taken first, so that a change while the page is drawn is news at the next poll.
    stamp = stamp_of(seat)
    room, stored = seat.room, current or play.current_board(seat)
    if stored is None:
        stage, context = (
            "rooms/waiting.html",
            dict[str, object](is_waiting=room.phase != Phase.CLOSED),
        )
    elif (step := spelling.step_due(seat, stored)) is SpellingStep.NONE or room.paused_at:
        stage, context = "rooms/board.html", _board_context(seat, stored, refusal)
    else:
        stage, context = "rooms/spell.html", _spelling_context(seat, stored, step, refusal)
    return render_stage(
        "rooms/play.html",
        stage,
        stamp,
        room=room,
        seat=seat,
        has_ended=deadlines.has_ended_for(seat),
        is_past_deadline=deadlines.is_past_deadline(room, seat.extra_days),
        **context,
    )


def _board_context(seat: Seat, stored: StoredGame, refusal: Translatable) -> dict[str, object]:
    room, view, mode = seat.room, view_of(seat.room), mode_of(seat.room)
    board, is_over = _board(seat, stored, refusal), stored.game.is_over
    has_next = is_over and mode.has_next_word(seat)
    is_done = is_over and not has_next and mode.word_in_play(room) is None
    own_due_at = None if is_over else stored.due_at
    return {
        "board": board,
        "position": mode.position_of(seat),
        "try_number": stored.try_number if stored.is_retry else None,
        "timer": timer_until(own_due_at or room.due_at, room.paused_at),
        "deadline": deadlines.deadline_for(room, seat.extra_days),
        "last_word": answer_visibility.previous_word(room),
        "holds_answers_back": answer_visibility.holds_answers_back(room),
        "spelled": spelling.spelling_on(seat, stored),
        "rank": view.rank_of(seat),
        "is_void": stored.word_index in room.void_positions,
        "has_next": has_next,
        "summary": summary_of(seat) if is_done else None,
        "practice_list_id": PRACTICE_PREFIX + seat.public_id,
        "is_waiting": room.phase != Phase.CLOSED
        and (room.paused_at is not None or view.waits_for_teacher(board)),
    }


def _spelling_context(
    seat: Seat, stored: StoredGame, step: SpellingStep, refusal: Translatable
) -> dict[str, object]:
    """A page of its own, because a board would give the covered word away."""
    word, is_covered = stored.game.word, step is SpellingStep.TYPE
    dealt = words.dealt_entries(seat.room).values() if is_covered else []
    return {
        "game_id": stored.public_id,
        "message": message_for(stored.game, ""),
        "word": None if is_covered else word.text,
        "beside_answer": "" if is_covered else beside_answer(word, stored.note),
        "accent_keys": accent_keys(word.alphabet, (entry.word for entry in dealt)),
        "refusal": refusal,
        "so_far": request.args.get("so_far", ""),
        "is_waiting": False,
    }


def _board(seat: Seat, stored: StoredGame, refusal: Translatable) -> Board:
    room, game = seat.room, stored.game
    keeps_secret = game.is_over and not answer_visibility.may_see_answer(room, stored)
    board = board_for(stored, refusal, keeps_secret=keeps_secret)
    if not room.allows_hints:
        board = board._replace(actions=board.actions._replace(hint=""))
    if room.paused_at:
        paused = Message.of("start", sentence("Paused. Eyes up!"))
        return board._replace(takes_guesses=False, message=paused)
    if keeps_secret and game.status is Status.LOST and not stored.is_stopped:
        # The usual message would name their last guess, which may be a near miss.
        told = sentence("You got there!") if game.is_uncovered else sentence("That one got away.")
        board = board._replace(message=Message.of("start", told))
    return view_of(room).pupils_board(seat, stored, board, refusal)
