"""The word of the day, open to anyone."""

from datetime import date

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.errors import Refused
from app.services.play import daily
from app.web import forms
from app.web.accounts.sessions import ensure_player
from app.web.play.pictures import usual_picture

blueprint = Blueprint("daily", __name__, url_prefix="/daily")


@blueprint.get("")
def show() -> str:
    return render_template("play/daily.html", error=None)


@blueprint.post("")
def play() -> ResponseReturnValue:
    player_id = ensure_player()
    try:
        stored = daily.play_daily(player_id, _day_from_form(), usual_picture(player_id))
    except Refused as error:
        return render_template("play/daily.html", error=error), forms.UNPROCESSABLE
    return forms.see_other("games.show", game_id=stored.public_id)


def _day_from_form() -> date | None:
    typed = forms.text_field("day")
    try:
        return date.fromisoformat(typed) if typed else None
    except ValueError:
        raise Refused(
            "day", sentence("The day must be a date, written as year-month-day.")
        ) from None
