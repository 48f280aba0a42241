"""A pupil's page. It shows a board only to the browser that holds a seat in the room."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.classes import cards
from app.services.rooms import access, play
from app.services.rooms.news import stamp_of
from app.services.rooms.seats import join
from app.web import forms, live
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.classes.shared_devices import note_hand_over
from app.web.languages.choice import follow_class
from app.web.play.board.refusals import take_refusal
from app.web.rooms.pupil_view import render_seat

blueprint = Blueprint("pupil", __name__, url_prefix="/rooms/<code>")


@blueprint.get("/play")
@open_to(Who.PUPIL)
def show(code: str) -> ResponseReturnValue:
    player_id = current_player()
    seat = play.find_seat(player_id, code)
    if seat is None:
        return _outside(player_id, code)
    if live.wants_fragment() or "following" in request.args:
        play.note_presence(seat)
    if not live.wants_fragment():
        follow_class(seat.room.class_id)
    if live.has_stamp(stamp_of(seat)):
        return live.no_news()
    return render_seat(seat, take_refusal())


@blueprint.post("/play")
@open_to(Who.PUPIL)
def next_word(code: str) -> ResponseReturnValue:
    player_id = current_player()
    seat = play.find_seat(player_id, code)
    if seat is None:
        return _outside(player_id, code)
    play.next_word(seat, forms.text_field("after"))
    return forms.see_other(".show", code=seat.room.code)


@blueprint.post("/leave")
@open_to(Who.ANYONE)
def hand_over(code: str) -> ResponseReturnValue:
    room = access.find_room(code)
    if room is None:
        return _gone()
    join.hand_over(current_player(), room)
    note_hand_over()
    return forms.see_other("join.form", code=room.code)


def _outside(player_id: int | None, code: str) -> ResponseReturnValue:
    room = access.find_room(code)
    if room is None:
        return _gone()
    outside = join.outside(player_id, room)
    is_waiting = outside.request is not None and not outside.request.is_refused
    page = live.render_stage(
        "rooms/play.html",
        "rooms/seats/outside.html",
        room=room,
        asked=outside.request,
        lost_seat=outside.lost_seat,
        own_seat=cards.seat_of_signed_in(player_id, room),
        has_ended=outside.is_too_late,
        is_waiting=is_waiting,
    )
    if page.status_code == 200 and not (is_waiting and request.method == "GET"):
        page.status_code = 404
    return page


def _gone() -> ResponseReturnValue:
    return render_template("rooms/gone.html"), 404
