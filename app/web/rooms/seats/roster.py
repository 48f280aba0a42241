"""Who is stuck, done or away, and who may come in. Anyone but a host gets a 404."""

from collections.abc import Callable

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from app.services.errors import Refused
from app.services.results import progress, reports
from app.services.rooms.seats import accommodations, move_work, roster
from app.storage.models import Room
from app.web import forms
from app.web.access import Who, open_to
from app.web.fields import Switch
from app.web.live import render_stage
from app.web.rooms.host import hosted_room
from app.web.rooms.settings_form import ExtrasForm, SizeForm

blueprint = Blueprint("roster", __name__, url_prefix="/rooms/<code>")


class AnswerForm(forms.Form):
    approve = Switch()


class LockForm(forms.Form):
    locked = Switch()


@blueprint.get("/pupils")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(code: str) -> Response:
    return _roster_page(hosted_room(code))


@blueprint.post("/pupils/<id:seat_id>/rename")
@open_to(Who.OWNER, Who.CO_TEACHER)
def rename(code: str, seat_id: str) -> ResponseReturnValue:
    return _change(code, lambda room: roster.rename(room, seat_id, forms.text_field("name")))


@blueprint.post("/pupils/<id:seat_id>/move")
@open_to(Who.OWNER, Who.CO_TEACHER)
def move_work_to_pupil(code: str, seat_id: str) -> ResponseReturnValue:
    pupils_seat_id = forms.text_field("place")
    return _change(code, lambda room: move_work.move_to_pupil(room, seat_id, pupils_seat_id))


@blueprint.post("/pupils/<id:seat_id>/undo-move")
@open_to(Who.OWNER, Who.CO_TEACHER)
def undo_move(code: str, seat_id: str) -> ResponseReturnValue:
    return _change(code, lambda room: move_work.undo_move(room, seat_id))


@blueprint.post("/pupils/<id:seat_id>/remove")
@open_to(Who.OWNER, Who.CO_TEACHER)
def remove(code: str, seat_id: str) -> ResponseReturnValue:
    return _change(code, lambda room: roster.remove(room, seat_id))


@blueprint.post("/pupils/<id:seat_id>/put-back")
@open_to(Who.OWNER, Who.CO_TEACHER)
def put_back(code: str, seat_id: str) -> ResponseReturnValue:
    return _change(code, lambda room: roster.put_back(room, seat_id))


@blueprint.post("/pupils/<id:seat_id>/extras")
@open_to(Who.OWNER, Who.CO_TEACHER)
def give_extras(code: str, seat_id: str) -> ResponseReturnValue:
    return _change(
        code, lambda room: accommodations.give_extras(room, seat_id, ExtrasForm.read().extras())
    )


@blueprint.post("/requests/<id:request_id>")
@open_to(Who.OWNER, Who.CO_TEACHER)
def answer_request(code: str, request_id: str) -> ResponseReturnValue:
    approve = AnswerForm.read().approve.data
    return _change(code, lambda room: roster.answer_request(room, request_id, approve=approve))


@blueprint.post("/lock")
@open_to(Who.OWNER, Who.CO_TEACHER)
def lock(code: str) -> ResponseReturnValue:
    return _change(code, lambda room: roster.set_locked(room, LockForm.read().locked.data))


@blueprint.post("/size")
@open_to(Who.OWNER, Who.CO_TEACHER)
def resize(code: str) -> ResponseReturnValue:
    return _change(code, lambda room: roster.set_size_cap(room, SizeForm.read().most_pupils()))


@blueprint.post("/clear")
@open_to(Who.OWNER, Who.CO_TEACHER)
def lock_and_clear(code: str) -> ResponseReturnValue:
    return _change(code, lambda room: roster.lock_and_clear(room, forms.text_field("after")))


def _change(code: str, act: Callable[[Room], None]) -> ResponseReturnValue:
    room = hosted_room(code)
    try:
        act(room)
    except Refused as error:
        return _roster_page(room, error), forms.UNPROCESSABLE
    return forms.see_other(".show", code=room.code)


def _roster_page(room: Room, error: Refused | None = None) -> Response:
    everyone = progress.progress_of_seats(room)
    return render_stage(
        "rooms/seats/roster.html",
        "rooms/seats/roster_stage.html",
        error=error,
        typed={"size_cap": room.size_cap} | (forms.plain_fields() if error else {}),
        room=room,
        everyone=everyone,
        flags=reports.flags_of([it.seat for it in everyone]),
        visitors_names=move_work.visitors_names(room),
        removed=roster.removed_seats(room),
        requests=roster.requests_to_join(room),
        has_unfit_name=roster.has_unfit_name,
    )
