"""A game's board, and everything that can be done on it. Only its player gets past the 404."""

from flask import Blueprint, session
from flask.typing import ResponseReturnValue

from app.services import moves, solo
from app.services.errors import Refused
from app.web import forms
from app.web.board.keyboard import remember_choices
from app.web.board.rendering import render_board, wants_fragment
from app.web.identity import current_player, ensure_player

blueprint = Blueprint("games", __name__, url_prefix="/games/<id:game_id>")


@blueprint.get("")
def show(game_id: str) -> str:
    stored = moves.own_game(current_player(), game_id)
    return render_board(stored, _take_refusal(game_id))


@blueprint.post("/guess")
def guess(game_id: str) -> ResponseReturnValue:
    return _answer(moves.guess(current_player(), game_id, forms.text_field("guess")))


@blueprint.post("/clue")
def ask_for_clue(game_id: str) -> ResponseReturnValue:
    return _answer(moves.ask_for_clue(current_player(), game_id))


@blueprint.post("/give-up")
def give_up(game_id: str) -> ResponseReturnValue:
    return _answer(moves.give_up(current_player(), game_id))


@blueprint.post("/keyboard")
def change_keyboard(game_id: str) -> ResponseReturnValue:
    stored = moves.own_game(current_player(), game_id)
    remember_choices(forms.text_field("order"), forms.text_field("typing"))
    return _answer(moves.Turn(stored))


@blueprint.post("/next")
def next_word(game_id: str) -> ResponseReturnValue:
    previous = moves.own_game(current_player(), game_id)
    try:
        stored = solo.next_game(ensure_player(), previous)
    except Refused as error:
        return _answer(moves.Turn(previous, str(error)))
    return forms.see_other(".show", game_id=stored.public_id)


def _answer(turn: moves.Turn) -> ResponseReturnValue:
    if wants_fragment():
        return render_board(turn.stored, turn.refusal)
    _keep_refusal(turn.stored.public_id, turn.refusal)
    return forms.see_other(".show", game_id=turn.stored.public_id)


def _keep_refusal(game_id: str, refusal: str) -> None:
    """Carry it across the redirect. Only the latest is kept, so the cookie cannot grow."""
    if refusal:
        session["refusal"] = [game_id, refusal]
    else:
        session.pop("refusal", None)


def _take_refusal(game_id: str) -> str:
    refused_in, refusal = session.pop("refusal", ("", ""))
    return refusal if refused_in == game_id else ""
