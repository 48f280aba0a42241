"""The host's page and its controls. Only a host gets past the 404."""

from collections.abc import Callable

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from app.engine.errors import MoveRefused
from app.engine.game import Game
from app.services.play import cheating_host, hints
from app.services.rooms import access, hosting, timers, together
from app.storage.games import StoredGame
from app.storage.models import Room
from app.web import forms
from app.web.accounts.sessions import current_player
from app.web.play.board.refusals import back_to_board, take_refusal
from app.web.rooms.host_view import render_host

blueprint = Blueprint("host", __name__, url_prefix="/rooms/<code>")


def hosted_room(code: str) -> Room:
    room = access.hosted_room(current_player(), code)
    timers.keep_time(room)
    return room


@blueprint.get("")
def show(code: str) -> ResponseReturnValue:
    return render_host(hosted_room(code), take_refusal())


@blueprint.post("/start")
def start(code: str) -> ResponseReturnValue:
    return _control(code, hosting.start)


@blueprint.post("/reveal")
def reveal(code: str) -> ResponseReturnValue:
    return _control(code, lambda room: hosting.reveal(room, request.form.get("word", type=int)))


@blueprint.post("/next")
def next_word(code: str) -> ResponseReturnValue:
    return _control(code, lambda room: hosting.next_word(room, request.form.get("word", type=int)))


@blueprint.post("/pause")
def pause(code: str) -> ResponseReturnValue:
    return _control(code, hosting.pause)


@blueprint.post("/resume")
def resume(code: str) -> ResponseReturnValue:
    return _control(code, hosting.resume)


@blueprint.post("/close")
def close(code: str) -> ResponseReturnValue:
    return _control(code, hosting.close)


@blueprint.post("/ranking")
def show_ranking(code: str) -> ResponseReturnValue:
    return _control(code, lambda room: hosting.show_ranking(room, forms.switch_field("shown")))


@blueprint.post("/count")
def count_votes(code: str) -> ResponseReturnValue:
    return _control(
        code, lambda room: together.count_votes(room, request.form.get("turn", type=int))
    )


@blueprint.post("/skip")
def skip_turn(code: str) -> ResponseReturnValue:
    return _control(code, lambda room: together.skip_turn(room, request.form.get("turn", type=int)))


@blueprint.post("/boards/<id:game_id>/guess")
def guess(code: str, game_id: str) -> ResponseReturnValue:
    return _move(
        code, game_id, lambda stored: cheating_host.guess_move(stored, forms.text_field("guess"))
    )


@blueprint.post("/boards/<id:game_id>/clue")
def show_clue(code: str, game_id: str) -> ResponseReturnValue:
    return _move(code, game_id, lambda _: Game.ask_for_clue)


@blueprint.post("/boards/<id:game_id>/hint")
def take_hint(code: str, game_id: str) -> ResponseReturnValue:
    return _move(code, game_id, lambda _: hints.with_hint)


def _move(
    code: str, game_id: str, move: Callable[[StoredGame], Callable[[Game], Game]]
) -> ResponseReturnValue:
    return _control(code, lambda room: together.play_for_class(room, game_id, move))


def _control(code: str, act: Callable[[Room], None]) -> ResponseReturnValue:
    room, refusal = hosted_room(code), ""
    try:
        act(room)
    except MoveRefused as error:
        refusal = str(error)
    return back_to_board(url_for(".show", code=room.code), refusal)
