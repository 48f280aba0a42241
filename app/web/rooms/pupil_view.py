"""A pupil's page: a board, a word to spell, or a wait."""

from flask import Response

from app.engine.game import Status
from app.engine.task import SpellingStep
from app.sentences import sentence
from app.services.results.missed_words import PRACTICE_PREFIX
from app.services.results.summary import summary_of
from app.services.rooms import answer_visibility, play, spelling, words
from app.services.rooms.modes import mode_of
from app.services.rooms.news import stamp_of
from app.services.rooms.timing import deadlines
from app.storage.games import StoredGame
from app.storage.models import Room, Seat
from app.storage.models.rooms import Phase
from app.web.live import render_stage, timer_until
from app.web.play.board.messages import Message
from app.web.play.board.spelling_view import spelling_page
from app.web.play.board.view import Board, board_for
from app.web.rooms.modes import view_of
from app.web.translation import Translatable

_MOST_WORDS_READ_FOR_KEYS = 200


def render_seat(
    seat: Seat, refusal: Translatable = "", current: StoredGame | None = None
) -> Response:
    """`current` is their board, if the caller has it already."""
    # Taken first, so that a change while the page is drawn is news at the next poll.
    stamp = stamp_of(seat)
    room, stored = seat.room, current or play.current_board(seat)
    context: dict[str, object]
    if stored is None:
        stage, context = "rooms/waiting.html", {"is_waiting": room.phase != Phase.CLOSED}
    else:
        stage, context = _stage_for(seat, stored, refusal)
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


def _stage_for(
    seat: Seat, stored: StoredGame, refusal: Translatable
) -> tuple[str, dict[str, object]]:
    """Spelling has a page of its own, because a board would give the word away."""
    room, spelled = seat.room, spelling.spelling_of(seat, stored)
    is_due = spelled is not None and spelled.is_due
    context = _surroundings(seat, stored, is_over=stored.game.is_over and not is_due)
    if context["summary"] and room.asks_spelling and (left := spelling.mistake_to_copy(seat)):
        stored, spelled = left, spelling.spelling_of(seat, left)
    if spelled is None:
        board = _board(seat, stored, refusal)
        is_idle = room.paused_at is not None or view_of(room).waits_for_teacher(board)
        stage, context["board"] = "rooms/board.html", board
    else:
        is_busy = is_due or spelled.step is SpellingStep.COPY or context["has_next"]
        is_idle = room.paused_at is not None or not is_busy
        page = spelling_page(stored, spelled, refusal, _words_for_keys(room))
        stage, context["page"] = "rooms/spell.html", page
    return stage, context | {"is_waiting": is_idle and room.phase != Phase.CLOSED}


def _surroundings(seat: Seat, stored: StoredGame, *, is_over: bool) -> dict[str, object]:
    room, mode = seat.room, mode_of(seat.room)
    has_next = is_over and mode.has_next_word(seat)
    is_done = is_over and not has_next and mode.word_in_play(room) is None
    own_due_at = None if stored.game.is_over else stored.due_at
    return {
        "position": mode.position_of(seat),
        "try_number": stored.try_number if stored.is_retry else None,
        "timer": timer_until(own_due_at or room.due_at, room.paused_at),
        "deadline": deadlines.deadline_for(room, seat.extra_days),
        "last_word": answer_visibility.previous_word(room),
        "holds_answers_back": answer_visibility.holds_answers_back(room),
        "rank": view_of(room).rank_of(seat),
        "is_void": stored.word_index in room.void_positions,
        "has_next": has_next,
        "summary": summary_of(seat) if is_done else None,
        "practice_list_id": PRACTICE_PREFIX + seat.public_id,
    }


def _words_for_keys(room: Room) -> tuple[str, ...]:
    is_long = room.word_count > _MOST_WORDS_READ_FOR_KEYS
    entries = words.dealt_entries(room) if is_long else words.every_entry(room)
    return tuple(entry.word for entry in entries.values())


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
