"""A pupil's page."""

from dataclasses import replace

from flask import Response, request

from app.engine.game import Game, Status
from app.engine.spelling import accent_keys, is_spelled_right
from app.services.rooms import (
    playing,
    results,
    secrecy,
    spelling,
    together,
)
from app.services.rooms.playing import Seat
from app.services.rooms.spelling import Step
from app.services.rooms.standing import standing_of
from app.storage.games import StoredGame
from app.storage.models import Room
from app.storage.models.rooms import Mode, Phase
from app.web.live import render_stage, timer_until
from app.web.play.board.messages import Message, message_for, verdict_on
from app.web.play.board.view import Actions, Board, board_for
from app.web.rooms.host_view import last_word


def stamp_of(seat: Seat) -> str:
    return f"{seat.pupil.id}.{seat.room.version}"


def render_seat(seat: Seat, refusal: str = "") -> Response:
    room, stamp = seat.room, stamp_of(seat)
    stored = playing.current_board(seat)
    if stored is None:
        return render_stage(
            "rooms/play.html",
            "rooms/lobby.html",
            stamp,
            room=room,
            pupil=seat.pupil,
            is_waiting=room.phase != Phase.CLOSED,
        )
    step = spelling.step_of(room, seat.pupil, stored)
    if step in {Step.LOOK, Step.TYPE} and not room.paused_at:
        return _render_spelling(seat, stored, step, refusal)
    board = _board(seat, stored, refusal)
    is_own_timer = room.mode != Mode.TOGETHER and not stored.game.is_over
    return render_stage(
        "rooms/play.html",
        "rooms/board.html",
        stamp,
        room=room,
        pupil=seat.pupil,
        board=board,
        timer=timer_until(stored.due_at if is_own_timer else room.due_at, room.paused_at),
        last_word=last_word(room),
        spelled=_spelled(seat, stored) if step is Step.DONE else None,
        standing=standing_of(seat, stored),
        is_waiting=room.phase != Phase.CLOSED and _waits_for_teacher(room, board),
    )


def _waits_for_teacher(room: Room, board: Board) -> bool:
    """Whether a page with no script should reload itself, having no typing to lose."""
    is_between_words = room.mode == Mode.RACE and not board.takes_guesses
    return is_between_words or room.mode == Mode.TOGETHER or room.paused_at is not None


def _render_spelling(seat: Seat, stored: StoredGame, step: Step, refusal: str) -> Response:
    """A page of its own, because a board would give the covered word away."""
    room, word = seat.room, stored.game.word
    words = (it.word for it in results.dealt_words(room))
    return render_stage(
        "rooms/play.html",
        "rooms/spell.html",
        stamp_of(seat),
        room=room,
        pupil=seat.pupil,
        game_id=stored.public_id,
        message=message_for(stored.game, ""),
        word=word.text if step is Step.LOOK else None,
        accent_keys=accent_keys(word.alphabet, words) if step is Step.TYPE else [],
        refusal=refusal,
        so_far=request.args.get("so_far", ""),
    )


def _spelled(seat: Seat, stored: StoredGame) -> dict[str, object]:
    word, attempt = stored.game.word, spelling.spelling_of(seat.pupil, stored)
    typed = (attempt and attempt.typed) or ""
    return {"typed": typed, "is_right": is_spelled_right(typed, word.text, word.alphabet)}


def _board(seat: Seat, stored: StoredGame, refusal: str) -> Board:
    room, game = seat.room, stored.game
    keeps_secret = game.is_over and not secrecy.may_see_answer(room, stored)
    board = board_for(stored, refusal, keeps_secret=keeps_secret)
    if not room.allows_hints:
        board = board._replace(actions=board.actions._replace(hint=""))
    if room.paused_at:
        return board._replace(takes_guesses=False, message=Message("start", "Paused. Eyes up!"))
    if room.mode == Mode.TOGETHER:
        return _voting(seat, board, refusal)
    if secrecy.may_play_on(room, stored):
        actions = board.actions._replace(give_up="")
        return board._replace(takes_guesses=True, actions=actions, message=_for_fun(game, refusal))
    if keeps_secret and game.status is Status.LOST and not game.was_stopped_unplayed:
        text = "You got there!" if game.is_uncovered else "That one got away."
        return board._replace(message=Message("start", text))
    return board


def _for_fun(game: Game, refusal: str) -> Message:
    if refusal:
        return Message("refused", refusal)
    if len(game.tries) > len(game.guesses):
        return verdict_on(game, game.tries[-1])
    return Message("lost", "No points, but keep guessing!")


def _voting(seat: Seat, board: Board, refusal: str) -> Board:
    room = seat.room
    actions = Actions(board.actions.guess, keyboard=board.actions.keyboard, offers_whole_word=False)
    board = board._replace(actions=actions)
    if not board.takes_guesses:
        return board
    vote = together.vote_of(room, seat.pupil)
    own_team, team_on_turn = seat.pupil.team + 1, together.team_on_turn(room) + 1
    if room.is_tied:
        prompt = "It is a tie. Your teacher decides."
    elif own_team != team_on_turn:
        prompt = f"Team {team_on_turn} is choosing. You are in team {own_team}."
    elif vote:
        prompt = f"You voted for “{vote}”. You may change."
    elif room.team_count:
        prompt = f"Your turn, team {own_team}! Vote for a letter."
    else:
        prompt = "Vote for a letter."
    if refusal:
        message = Message("refused", refusal)
    elif vote or board.message.tone == "start":
        message = Message("start", prompt)
    else:
        message = Message(board.message.tone, f"{board.message.text} {prompt}")
    keyboard = replace(board.keyboard, is_resting=room.is_tied or own_team != team_on_turn)
    return board._replace(message=message, keyboard=keyboard.marking(vote))
