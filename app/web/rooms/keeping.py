"""My rooms: finding a room again, carrying it to another browser, and deleting it."""

from flask import Blueprint, flash, render_template
from flask.typing import ResponseReturnValue

from app.services.rooms import creating
from app.web import forms
from app.web.identity import current_player, ensure_player
from app.web.rooms.host import hosted_room

blueprint = Blueprint("my_rooms", __name__)


@blueprint.get("/rooms")
def index() -> str:
    return render_template("rooms/index.html", rooms=creating.hosted_rooms(current_player()))


@blueprint.get("/rooms/<code>/private")
def private(code: str) -> str:
    return render_template("rooms/private.html", room=hosted_room(code))


@blueprint.post("/rooms/<code>/private")
def renew_link(code: str) -> ResponseReturnValue:
    room = hosted_room(code)
    creating.renew_host_key(ensure_player(), room)
    flash("This is a new link. The old one no longer works.")
    return forms.see_other(".private", code=room.code)


@blueprint.post("/rooms/<code>/delete")
def delete(code: str) -> ResponseReturnValue:
    creating.delete_room(hosted_room(code))
    flash("The room is deleted, with its pupils’ names and games.")
    return forms.see_other(".index")


@blueprint.get("/host/<id:host_key>")
def offer(host_key: str) -> str:
    """Only an offer, so that a mail scanner which opens the link gains nothing."""
    return render_template("rooms/carry.html", room=creating.room_with_key(host_key))


@blueprint.post("/host/<id:host_key>")
def carry(host_key: str) -> ResponseReturnValue:
    room = creating.room_with_key(host_key)
    creating.become_host(ensure_player(), room)
    return forms.see_other("host.show", code=room.code)
