"""Now spell it. Anyone but the pupil whose board it is gets a 404."""

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.services.errors import NotFound, Refused
from app.services.play import moves
from app.services.rooms import spelling
from app.storage.games import StoredGame
from app.storage.models import Seat
from app.web import forms
from app.web.accounts.sessions import current_player
from app.web.fields import Text
from app.web.play.board.refusals import back_to_board
from app.web.translation import Translatable

blueprint = Blueprint("spelling", __name__, url_prefix="/games/<id:game_id>")


class SpellingForm(forms.Form):
    spelling = Text()
    accent = Text()


@blueprint.post("/cover")
def cover(game_id: str) -> ResponseReturnValue:
    seat, stored = _seat_and_board(game_id)
    spelling.cover(seat, stored)
    return _back(seat)


@blueprint.post("/spell")
def spell(game_id: str) -> ResponseReturnValue:
    seat, stored = _seat_and_board(game_id)
    try:
        form = SpellingForm.read()
        if form.accent.data:
            # Without a script, an accent key adds its letter by way of the server.
            so_far = form.spelling.data + form.accent.data
            return forms.see_other("pupil.show", code=seat.room.code, so_far=so_far)
        spelling.spell(seat, stored, form.spelling.data)
    except Refused as error:
        return _back(seat, error)
    return _back(seat)


def _seat_and_board(game_id: str) -> tuple[Seat, StoredGame]:
    turn = moves.own_game(current_player(), game_id)
    if turn.seat is None:
        raise NotFound
    return turn.seat, turn.stored


def _back(seat: Seat, refusal: Translatable = "") -> Response:
    return back_to_board(url_for("pupil.show", code=seat.room.code), refusal)
