"""A pupil's page. It shows a board only to the browser that holds a place in the room."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.services.errors import NotFound
from app.services.rooms import joining, playing
from app.web import forms, live
from app.web.accounts.sessions import current_player
from app.web.play.board.refusals import take_refusal
from app.web.rooms.pupil_view import render_seat, stamp_of

blueprint = Blueprint("pupil", __name__, url_prefix="/rooms/<code>")


@blueprint.get("/play")
def show(code: str) -> ResponseReturnValue:
    player_id = current_player()
    seat = playing.find_seat(player_id, code)
    if seat is None:
        return _outside(player_id, code)
    if live.wants_fragment() or "following" in request.args:
        playing.note_presence(seat.pupil)
    if live.has_stamp(stamp_of(seat)):
        return live.no_news()
    return render_seat(seat, take_refusal())


@blueprint.post("/play")
def next_word(code: str) -> ResponseReturnValue:
    seat = playing.find_seat(current_player(), code)
    if seat is None:
        raise NotFound
    playing.next_word(seat)
    return forms.see_other(".show", code=seat.room.code)


@blueprint.post("/leave")
def hand_over(code: str) -> ResponseReturnValue:
    player_id = current_player()
    room, _ = joining.standing_outside(player_id, code)
    joining.hand_over(player_id, room)
    return forms.see_other("join.form", code=room.code)


def _outside(player_id: int | None, code: str) -> ResponseReturnValue:
    room, asked = joining.standing_outside(player_id, code)
    page = live.render_stage(
        "rooms/play.html",
        "rooms/outside.html",
        room=room,
        pupil=None,
        asked=asked,
        is_waiting=asked is not None,
    )
    if asked is None and page.status_code == 200:
        page.status_code = 404
    return page
