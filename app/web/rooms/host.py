"""The host's page and its controls. Anyone but a host gets a 404."""

from collections.abc import Callable

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine.errors import MoveRefused
from app.engine.game import Game, MoveKind
from app.engine.resending import SentMove
from app.services.play import cheating_host, hints, moves
from app.services.rooms import access, cues, lifecycle, words
from app.services.rooms.boards import Move
from app.services.rooms.lifecycle import Step
from app.services.rooms.timing import timers
from app.storage.games import StoredGame
from app.storage.models import Room
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.fields import Switch
from app.web.play.board.refusals import back_to_board, take_refusal
from app.web.play.board.sent_moves import sent_guess, sent_move
from app.web.rooms.host_view import render_host

blueprint = Blueprint("host", __name__, url_prefix="/rooms/<code>")


class RankingForm(forms.Form):
    shown = Switch()


def hosted_room(code: str) -> Room:
    room = access.hosted_room(current_player(), code)
    timers.apply_expired_timers(room)
    return room


@blueprint.get("")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(code: str) -> ResponseReturnValue:
    return render_host(hosted_room(code), take_refusal())


@blueprint.get("/read-aloud")
@open_to(Who.OWNER, Who.CO_TEACHER)
def read_aloud(code: str) -> str:
    """The words in order, for the teacher's own screen and not the projector."""
    room = hosted_room(code)
    return render_template(
        "rooms/read_aloud.html",
        room=room,
        words=words.every_entry(room),
        without_cue=set(cues.words_without_cue(room)),
    )


@blueprint.post("/start")
@open_to(Who.OWNER, Who.CO_TEACHER)
def start(code: str) -> ResponseReturnValue:
    return _control(code, lifecycle.start)


@blueprint.post("/reveal")
@open_to(Who.OWNER, Who.CO_TEACHER)
def reveal(code: str) -> ResponseReturnValue:
    return _control_at_step(code, lifecycle.reveal)


@blueprint.post("/stop-spelling")
@open_to(Who.OWNER, Who.CO_TEACHER)
def stop_spelling(code: str) -> ResponseReturnValue:
    return _control_at_step(code, lifecycle.stop_spelling)


@blueprint.post("/next")
@open_to(Who.OWNER, Who.CO_TEACHER)
def next_word(code: str) -> ResponseReturnValue:
    return _control_at_step(code, lifecycle.next_word)


@blueprint.post("/count")
@open_to(Who.OWNER, Who.CO_TEACHER)
def count_votes(code: str) -> ResponseReturnValue:
    return _control_at_step(code, lifecycle.count_votes)


@blueprint.post("/skip")
@open_to(Who.OWNER, Who.CO_TEACHER)
def skip_turn(code: str) -> ResponseReturnValue:
    return _control_at_step(code, lifecycle.skip_turn)


@blueprint.post("/pause")
@open_to(Who.OWNER, Who.CO_TEACHER)
def pause(code: str) -> ResponseReturnValue:
    return _control_at_step(code, lifecycle.pause)


@blueprint.post("/resume")
@open_to(Who.OWNER, Who.CO_TEACHER)
def resume(code: str) -> ResponseReturnValue:
    return _control(code, lifecycle.resume)


@blueprint.post("/close")
@open_to(Who.OWNER, Who.CO_TEACHER)
def close(code: str) -> ResponseReturnValue:
    return _control_at_step(code, lifecycle.close)


@blueprint.post("/ranking")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show_ranking(code: str) -> ResponseReturnValue:
    is_shown = RankingForm.read().shown.data
    return _control(code, lambda room: lifecycle.show_ranking(room, is_shown))


@blueprint.post("/boards/<id:game_id>/guess")
@open_to(Who.OWNER, Who.CO_TEACHER)
def guess(code: str, game_id: str) -> ResponseReturnValue:
    sent = sent_guess()
    return _move(code, game_id, sent, lambda stored: cheating_host.guess_move(stored, sent.typed))


@blueprint.post("/boards/<id:game_id>/clue")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show_clue(code: str, game_id: str) -> ResponseReturnValue:
    return _move(code, game_id, SentMove(), lambda _: Game.ask_for_clue)


@blueprint.post("/boards/<id:game_id>/hint")
@open_to(Who.OWNER, Who.CO_TEACHER)
def take_hint(code: str, game_id: str) -> ResponseReturnValue:
    sent = sent_move(MoveKind.HINT)
    return _move(code, game_id, sent, lambda stored: hints.hint_move(stored, sent))


def _move(
    code: str, game_id: str, sent: SentMove, move: Callable[[StoredGame], Move]
) -> ResponseReturnValue:
    def play(room: Room) -> None:
        try:
            lifecycle.play_for_class(room, game_id, move)
        except MoveRefused:
            if not moves.was_made(game_id, sent):
                raise

    return _control(code, play)


def _control_at_step(code: str, act: Callable[[Room, Step], None]) -> ResponseReturnValue:
    form = request.form
    step = Step(
        form.get("word", type=int),
        form.get("phase"),
        form.get("turn", type=int),
        form.get("times_closed", type=int),
    )
    return _control(code, lambda room: act(room, step))


def _control(code: str, act: Callable[[Room], None]) -> ResponseReturnValue:
    room = hosted_room(code)
    url = url_for(".show", code=room.code)
    try:
        act(room)
    except MoveRefused as refusal:
        return back_to_board(url, refusal)
    return back_to_board(url, "")
