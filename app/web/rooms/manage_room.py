"""My rooms: finding a room again, carrying it to another browser, and deleting it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services import sent_forms
from app.services.classes.own_classes import own_classes
from app.services.errors import Refused
from app.services.rooms import host_keys, manage_room
from app.services.rooms.timing import deadlines, homework
from app.storage.models import Room
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.rooms.host import hosted_room
from app.web.rooms.settings_form import ClassForm, DeadlineForm
from app.web.sent_forms import makes_one, see_made
from app.web.translation import flash

blueprint = Blueprint("my_rooms", __name__)


@blueprint.get("/rooms")
@open_to(Who.ANYONE)
def index() -> str:
    player_id = current_player()
    return render_template(
        "rooms/my_rooms.html",
        rooms=manage_room.hosted_rooms(player_id),
        classes=own_classes(player_id),
    )


@blueprint.post("/rooms/<code>/again")
@open_to(Who.OWNER, Who.CO_TEACHER)
@makes_one
def run_again(code: str) -> ResponseReturnValue:
    try:
        room, school_class = hosted_room(code), ClassForm.read().school_class()
        again = manage_room.run_again(ensure_player(), room, school_class)
    except Refused as error:
        flash(error)
        return forms.see_other(".index")
    return see_made("host.show", code=again.code)


@blueprint.post("/rooms/<code>/deadline")
@open_to(Who.OWNER, Who.CO_TEACHER)
def set_deadline(code: str) -> ResponseReturnValue:
    room = hosted_room(code)
    try:
        form = DeadlineForm.read()
        homework.set_deadline(room, form.deadline.data, form.time_zone.data, form.opens.data)
    except Refused as error:
        return _private_page(room, error), forms.UNPROCESSABLE
    return forms.see_other("host.show", code=room.code)


@blueprint.get("/rooms/<code>/private")
@open_to(Who.OWNER, Who.CO_TEACHER)
def private(code: str) -> str:
    return _private_page(hosted_room(code))


@blueprint.post("/rooms/<code>/private")
@open_to(Who.OWNER, Who.CO_TEACHER)
def renew_link(code: str) -> ResponseReturnValue:
    room = hosted_room(code)
    host_keys.renew_host_key(ensure_player(), room)
    flash(sentence("This is a new link. The old one no longer works."))
    return forms.see_other(".private", code=room.code)


@blueprint.post("/rooms/<code>/delete")
@open_to(Who.OWNER, Who.CO_TEACHER)
def delete(code: str) -> ResponseReturnValue:
    manage_room.delete_room(hosted_room(code))
    sent_forms.forget_all_of(current_player())
    flash(sentence("The room is deleted, with its pupils’ names and games."))
    return forms.see_other(".index")


@blueprint.get("/host/<id:host_key>")
@open_to(Who.LINK_HOLDER)
def offer(host_key: str) -> str:
    """Only an offer, so that a mail scanner which opens the link gains nothing."""
    return render_template("rooms/carry.html", room=host_keys.room_with_key(host_key))


@blueprint.post("/host/<id:host_key>")
@open_to(Who.LINK_HOLDER)
def carry(host_key: str) -> ResponseReturnValue:
    room = host_keys.room_with_key(host_key)
    host_keys.become_host(ensure_player(), room)
    return forms.see_other("host.show", code=room.code)


def _private_page(room: Room, error: Refused | None = None) -> str:
    saved = {
        name: f"{deadlines.in_zone(moment, room.time_zone):%Y-%m-%dT%H:%M}"
        for name, moment in (("opens", room.opens_at), ("deadline", room.deadline_at))
        if moment
    }
    if saved:
        saved["time_zone"] = room.time_zone
    typed = forms.plain_fields() if error else saved
    return render_template("rooms/more.html", room=room, error=error, typed=typed)
