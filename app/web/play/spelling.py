"""Covering a word, spelling it and copying it out. Anyone but the board's player gets a 404."""

from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.engine.text import graphemes
from app.services.errors import Refused
from app.services.play import moves, spelling
from app.services.play.moves import Turn
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.fields import Switch, Text
from app.web.play.board.refusals import back_to_board
from app.web.play.board.spelling_view import keep_typing
from app.web.play.games import board_url
from app.web.translation import translate

blueprint = Blueprint("spelling", __name__, url_prefix="/games/<id:game_id>")


class SpellingForm(forms.Form):
    spelling = Text()
    rub_out = Switch()
    skip = Switch()

    def after_key(self) -> str | None:
        """Without a script, each key goes by way of the server. None if no key was pressed."""
        # Read as they were sent, because a space may be the key, or the last thing typed.
        so_far = request.form.get("spelling", "")
        key = request.form.get("key") or request.form.get("accent")  # its former name
        if self.rub_out.data:
            return "".join(graphemes(so_far)[:-1])
        return so_far + key if key else None


@blueprint.post("/cover")
@open_to(Who.PLAYER)
def cover(game_id: str) -> ResponseReturnValue:
    return _back(spelling.cover(moves.own_game(current_player(), game_id)))


@blueprint.post("/spell")
@open_to(Who.PLAYER)
def spell(game_id: str) -> ResponseReturnValue:
    return _take_typing(game_id, lambda turn, form: spelling.spell(turn, form.spelling.data))


@blueprint.post("/copy")
@open_to(Who.PLAYER)
def copy_out(game_id: str) -> ResponseReturnValue:
    return _take_typing(
        game_id,
        lambda turn, form: spelling.copy_out(turn, form.spelling.data, skips=form.skip.data),
    )


def _take_typing(
    game_id: str, hand_in: Callable[[Turn, SpellingForm], Turn]
) -> ResponseReturnValue:
    turn = moves.own_game(current_player(), game_id)
    try:
        form = SpellingForm.read()
    except Refused as error:
        return _back(replace(turn, refusal=translate(error)))
    if (so_far := form.after_key()) is not None:
        return _back(turn, so_far)
    turn = hand_in(turn, form)
    return _back(turn, form.spelling.data if turn.refusal else "")


def _back(turn: Turn, so_far: str = "") -> ResponseReturnValue:
    keep_typing(turn.stored, so_far)
    return back_to_board(board_url(turn), turn.refusal)
