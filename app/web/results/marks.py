"""A room's marks. Anyone but a host gets a 404."""

from collections.abc import Sequence

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.errors import Refused
from app.services.results import marks, reports
from app.services.results.reports import Work
from app.services.rooms import manage_room, titles
from app.services.rooms.modes import mode_of
from app.services.rooms.seats import retries, seating
from app.storage.models import Room
from app.web import forms
from app.web.access import Who, open_to
from app.web.downloads import download
from app.web.fields import Switch
from app.web.results.spreadsheets import marks_table
from app.web.rooms.host import hosted_room
from app.web.translation import flash

blueprint = Blueprint("marks", __name__, url_prefix="/rooms/<code>")


class VoidForm(forms.Form):
    void = Switch()


@blueprint.get("/marks")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(code: str) -> str:
    return _marks_page(hosted_room(code))


@blueprint.get("/marks.csv", defaults={"kind": "csv"})
@blueprint.get("/marks.xlsx", defaults={"kind": "xlsx"})
@open_to(Who.OWNER, Who.CO_TEACHER)
def export(code: str, kind: str) -> Response:
    room = hosted_room(code)
    name = sentence("%(title)s marks", title=titles.public_title(room))
    return download(name, kind, marks_table(room))


@blueprint.post("/words/<int:position>/void")
@open_to(Who.OWNER, Who.CO_TEACHER)
def void(code: str, position: int) -> ResponseReturnValue:
    room = hosted_room(code)
    manage_room.set_void(room, position, VoidForm.read().void.data)
    return forms.see_other(".show", code=room.code)


@blueprint.post("/pupils/<id:seat_id>/retry")
@open_to(Who.OWNER, Who.CO_TEACHER)
def allow_retry(code: str, seat_id: str) -> ResponseReturnValue:
    room = hosted_room(code)
    try:
        retries.allow_retry(room, seat_id, request.form.get("so_far", type=int))
    except Refused as error:
        return _marks_page(room, error), forms.UNPROCESSABLE
    flash(sentence("They will find the words waiting when they next open the room."))
    return forms.see_other(".show", code=room.code)


def _marks_page(room: Room, error: Refused | None = None) -> str:
    rows = reports.rows_of(room)
    offers_retries = mode_of(room).offers_retries(room)
    counted = marks.counted_positions(room) if offers_retries else []
    return render_template(
        "results/marks.html",
        error=error,
        room=room,
        everyone=((work, _retry_state(work, counted)) for work in reports.work_of(room, rows)),
        average=marks.average(row.mark for row in rows),
        words=reports.words_to_show(room),
        offers_retries=offers_retries,
    )


def _retry_state(work: Work, counted: Sequence[int]) -> str:
    seat = work.row.seat
    if not counted or seat is None or not retries.can_get_in(seat):
        return ""
    if seating.has_retry_waiting(seat):
        return "allowed"
    marked = filter(None, (result.marked_in(seat.room) for result in work.counted))
    return "possible" if retries.words_to_retry(seat, marked, counted) else ""
