"""A room's report. Only a host gets past the 404."""

from collections.abc import Iterator

from flask import Blueprint, Response, flash, render_template
from flask.typing import ResponseReturnValue

from app.services.errors import Refused
from app.services.rooms import reports, results, secrecy
from app.services.rooms.reports import Report
from app.services.school import purge
from app.web import forms
from app.web.accounts.sessions import ensure_player
from app.web.downloads import csv_download
from app.web.rooms.host import hosted_room
from app.words.spreadsheet import csv_bytes

blueprint = Blueprint("reports", __name__, url_prefix="/rooms/<code>")

_HEADER = ("pupil", "word", "result", "wrong_guesses", "guesses", "seconds")
_SPELLING_HEADER = ("spelling", "spelled_right")


@blueprint.get("/report")
def show(code: str) -> str:
    room = hosted_room(code)
    words = results.words_to_show(room)
    return render_template(
        "rooms/report.html",
        room=room,
        report=reports.report_on(room, words),
        holds_answers_back=secrecy.holds_answers_back(room),
        deleted_at=purge.deletion_time(room),
    )


@blueprint.get("/report.csv")
def export(code: str) -> Response:
    room = hosted_room(code)
    report = reports.report_on(room, results.room_words(room))
    header = _HEADER + (_SPELLING_HEADER if room.asks_spelling else ())
    rows = (row[: len(header)] for row in _rows(report))
    return csv_download(f"{room.title} report", csv_bytes(header, rows))


@blueprint.post("/missed")
def room_from_misses(code: str) -> ResponseReturnValue:
    room = hosted_room(code)
    try:
        return forms.see_other(
            "host.show", code=reports.room_from_misses(ensure_player(), room).code
        )
    except Refused as error:
        flash(str(error))
        return forms.see_other(".show", code=room.code)


def _rows(report: Report) -> Iterator[tuple[object, ...]]:
    for pupil in report.pupils:
        for result in pupil.results:
            yield (
                pupil.name,
                result.word.word,
                result.outcome.value,
                result.wrong_guesses,
                " ".join(text for text, _ in result.guesses),
                round(result.seconds),
                result.spelling,
                {True: "yes", False: "no", None: ""}[result.is_spelled_right],
            )
