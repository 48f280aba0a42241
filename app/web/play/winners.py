"""Top winners. Anyone may read it; a player may change only their own name."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.errors import Refused
from app.services.play import solo, winners
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player

blueprint = Blueprint("winners", __name__, url_prefix="/winners")


@blueprint.get("")
@open_to(Who.ANYONE)
def show() -> str:
    return _winners_page()


@blueprint.post("")
@open_to(Who.ANYONE)
def give_name() -> ResponseReturnValue:
    try:
        winners.give_name(ensure_player(), forms.text_field("name"))
    except Refused as error:
        return _winners_page(error), forms.UNPROCESSABLE
    return forms.see_other(".show")


@blueprint.post("/leave")
@open_to(Who.ANYONE)
def remove_name() -> ResponseReturnValue:
    winners.remove_name(current_player())
    return forms.see_other(".show")


def _winners_page(error: Refused | None = None) -> str:
    player_id = current_player()
    own, latest = winners.own_standing(player_id), solo.latest_solo_game(player_id)
    return render_template(
        "play/winners.html",
        error=error,
        typed=request.form if error else {"name": own.name if own else ""},
        standings=winners.top_winners(player_id),
        own=own,
        game_id=latest.public_id if latest else None,
        places=winners.TOP_PLACES,
    )
