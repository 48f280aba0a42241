"""A pupil's practice and past work. A browser that no card has signed in is sent to ask for one."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import Sentence, sentence
from app.services.classes import cards, past_work
from app.services.classes.own_page import own_page_of
from app.services.classes.practice import boards
from app.services.errors import Refused
from app.services.rooms.timing.deadlines import deadline_for
from app.storage.games import StoredGame
from app.storage.models import Pupil
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.fields import Switch
from app.web.languages.choice import follow_class
from app.web.live import wants_fragment
from app.web.translation import flash

blueprint = Blueprint("practice", __name__, url_prefix="/me")


class PlayAgainForm(forms.Form):
    only_missed = Switch()


@blueprint.app_template_global()
def signed_in_pupil() -> Pupil | None:
    return cards.signed_in_pupil(current_player())


def own_pupil() -> Pupil:
    pupil = signed_in_pupil() or abort(forms.see_other("join.form"))
    follow_class(pupil.class_id)
    return pupil


@blueprint.post("/practice")
@open_to(Who.PUPIL)
def next_word() -> ResponseReturnValue:
    return _see(boards.next_board(own_pupil()))


@blueprint.get("/work/<id:seat_id>")
@open_to(Who.PUPIL)
def work(seat_id: str) -> str:
    seat = past_work.seat_of(current_player(), own_pupil(), seat_id)
    return render_template(
        "classes/own_page/work.html",
        seat=seat,
        work=past_work.work_at(seat),
        mark=past_work.marks_at(current_player(), [seat]).get(seat.id),
    )


@blueprint.post("/work/<id:seat_id>")
@open_to(Who.PUPIL)
def play_again(seat_id: str) -> ResponseReturnValue:
    pupil = own_pupil()
    seat = past_work.seat_of(current_player(), pupil, seat_id)
    only_missed = PlayAgainForm.read().only_missed.data
    if stored := boards.play_again(pupil, seat, only_missed=only_missed):
        return _see(stored)
    return _back_to_own_page(sentence("There are no words to play there just now."))


@blueprint.errorhandler(Refused)
def _refused(error: Refused) -> ResponseReturnValue:
    return render_own_page(own_pupil(), error), forms.UNPROCESSABLE


@blueprint.app_errorhandler(boards.PutAway)
def _put_away(_: boards.PutAway) -> ResponseReturnValue:
    return _back_to_own_page(sentence("That word is put away for now. Carry on with the others."))


def render_own_page(pupil: Pupil, error: Refused | None = None) -> str:
    return render_template(
        "classes/own_page.html",
        error=error,
        pupil=pupil,
        page=own_page_of(current_player(), pupil, with_older="older" in request.args),
        deadline_for=deadline_for,
    )


def _see(stored: StoredGame | None) -> ResponseReturnValue:
    if stored is None:
        return forms.see_other("cards.own_page")
    return forms.see_other("games.show", game_id=stored.public_id)


def _back_to_own_page(notice: Sentence) -> ResponseReturnValue:
    if not wants_fragment():  # the script then loads the page whole, and is told that time
        flash(notice)
    return forms.see_other("cards.own_page")
