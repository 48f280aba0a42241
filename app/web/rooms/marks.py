"""A room's marks. Only a host gets past the 404."""

from flask import Blueprint, Response, flash, render_template
from flask.typing import ResponseReturnValue

from app.services.errors import Refused
from app.services.rooms import adjusting, marks, results, seating
from app.services.rooms.marks import Mark
from app.storage.models import Room
from app.web import forms
from app.web.downloads import csv_download
from app.web.rooms.host import hosted_room
from app.words.spreadsheet import csv_bytes

blueprint = Blueprint("marks", __name__, url_prefix="/rooms/<code>")

_HEADER = ("pupil", "solved", "out_of", "percent", "wrong_guesses", "hints", "attendance")


@blueprint.get("/marks")
def show(code: str) -> str:
    return _marks_page(hosted_room(code))


@blueprint.get("/marks.csv")
def export(code: str) -> Response:
    room = hosted_room(code)
    header = _HEADER + (("spelled",) if room.asks_spelling else ())
    rows = (_row(mark)[: len(header)] for mark in marks.marks_for(room))
    return csv_download(f"{room.title} marks", csv_bytes(header, rows))


@blueprint.post("/words/<int:position>/void")
def void(code: str, position: int) -> ResponseReturnValue:
    room = hosted_room(code)
    adjusting.set_void(room, position, forms.switch_field("void"))
    return forms.see_other(".show", code=room.code)


@blueprint.post("/pupils/<id:pupil_id>/retry")
def allow_retry(code: str, pupil_id: str) -> ResponseReturnValue:
    room = hosted_room(code)
    try:
        adjusting.allow_retry(room, pupil_id)
    except Refused as error:
        return _marks_page(room, error), forms.UNPROCESSABLE
    flash("They will find their second go when they next open the room.")
    return forms.see_other(".show", code=room.code)


def _row(mark: Mark) -> tuple[object, ...]:
    """An absent pupil's cells are empty, so that a spreadsheet's average passes over them."""
    if mark.of.is_absent:
        return mark.of.name, "", mark.out_of, "", "", "", "absent", ""
    counts = (mark.of.solved, mark.out_of, mark.percent, mark.wrong_guesses, mark.hints)
    return mark.of.name, *counts, "present", mark.spelled


def _marks_page(room: Room, error: Refused | None = None) -> str:
    return render_template(
        "rooms/marks.html",
        error=error,
        room=room,
        marks=[(mark, _retry_state(room, mark)) for mark in marks.marks_for(room)],
        words=results.words_to_show(room),
        offers_retries=adjusting.offers_retries(room),
    )


def _retry_state(room: Room, mark: Mark) -> str:
    pupil = mark.of.pupil
    if pupil is None or not adjusting.offers_retries(room):
        return ""
    if seating.has_retry_waiting(pupil):
        return "allowed"
    return "possible" if adjusting.words_to_retry(room, pupil, mark.of.results) else ""
