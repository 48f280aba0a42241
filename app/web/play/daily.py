"""The word of the day, open to anyone."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from wtforms import DateField

from app.sentences import sentence
from app.services.errors import Refused
from app.services.play import daily
from app.web import forms
from app.web.accounts.sessions import ensure_player
from app.web.fields import message
from app.web.play.pictures import usual_picture
from app.web.sent_forms import makes_one, see_made

blueprint = Blueprint("daily", __name__, url_prefix="/daily")


class DailyForm(forms.Form):
    day = DateField(
        format=["%Y-%m-%d", "%Y%m%d", "%G-W%V-%u", "%GW%V%u"],  # the ways that ISO 8601 allows
        invalid_value_message=message(
            sentence("The day must be a date, written as year-month-day.")
        ),
    )


@blueprint.get("")
def show() -> str:
    return render_template("play/daily.html", error=None)


@blueprint.post("")
@makes_one
def play() -> ResponseReturnValue:
    try:
        day, player_id = DailyForm.read().day.data, ensure_player()
        stored = daily.play_daily(player_id, day, usual_picture(player_id))
    except Refused as error:
        return render_template("play/daily.html", error=error), forms.UNPROCESSABLE
    return see_made("games.show", game_id=stored.public_id)
