"""The word of the day, open to anyone."""

from datetime import UTC, date, timedelta

from flask import Blueprint, render_template, session
from flask.typing import ResponseReturnValue
from wtforms import DateField

from app.clock import utc_now
from app.sentences import sentence
from app.services.errors import Refused
from app.services.play import daily
from app.services.play.daily_streak import daily_record
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.fields import Number, message
from app.web.play.calendar import Calendar, calendar_of
from app.web.play.dictionary_language import dictionary_language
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
    minutes_ahead = Number(sentence("Time zone"), range(-24 * 60, 24 * 60))  # of UTC


@blueprint.get("")
@open_to(Who.ANYONE)
def show() -> str:
    return _daily_page(dictionary_language())


@blueprint.post("")
@open_to(Who.ANYONE)
@makes_one
def play() -> ResponseReturnValue:
    language = dictionary_language()
    try:
        form, player_id = DailyForm.read(), ensure_player()
        stored = daily.play_daily(player_id, form.day.data, language, usual_picture(player_id))
    except Refused as error:
        return _daily_page(language, error), forms.UNPROCESSABLE
    if form.minutes_ahead.data is not None:
        session["minutes_ahead"] = form.minutes_ahead.data
    return see_made("games.show", game_id=stored.public_id)


def own_calendar(language: str) -> Calendar:
    return calendar_of(daily_record(current_player(), _today(), language))


def _daily_page(language: str, error: Refused | None = None) -> str:
    calendar = own_calendar(language)
    return render_template("play/daily.html", error=error, calendar=calendar, language=language)


def _today() -> date:
    """By the player's own clock, once their browser has told us of it."""
    if "minutes_ahead" in session:
        return (utc_now() + timedelta(minutes=session["minutes_ahead"])).date()
    return utc_now().replace(tzinfo=UTC).astimezone().date()
