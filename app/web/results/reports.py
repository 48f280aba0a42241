"""A room's report. Anyone but a host gets a 404."""

from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue

from app.engine.spelling.mistakes import Kind, Topic
from app.sentences import sentence
from app.services.classes import revision
from app.services.errors import Refused
from app.services.results import missed_words, reports, who_needs_help
from app.services.rooms import answer_visibility, titles
from app.services.school import purge
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import ensure_player
from app.web.classes.revision import open_revision
from app.web.downloads import download
from app.web.fields import Choice, Text
from app.web.results.spreadsheets import report_table
from app.web.rooms.host import hosted_room
from app.web.sent_forms import makes_one
from app.web.translation import flash, page_alphabet

blueprint = Blueprint("reports", __name__, url_prefix="/rooms/<code>")

_MOST_CELLS_IN_A_GRID = 20_000


class TopicForm(forms.Form):
    kind = Choice(Kind, default=Kind.PATTERN)
    pattern = Text()
    group = Text()

    @property
    def topic(self) -> Topic:
        return Topic(self.kind.data, self.group.data or self.pattern.data)


@blueprint.get("/report")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(code: str) -> str:
    room = hosted_room(code)
    everyone = reports.everyone_in(room, page_alphabet())
    words = reports.words_to_show(room)
    return render_template(
        "results/report.html",
        room=room,
        everyone=everyone,
        words=words,
        help=who_needs_help.in_room(room, everyone, words),
        fits_a_grid=len(everyone) * len(words) <= _MOST_CELLS_IN_A_GRID,
        hardest_first=reports.hardest_first(everyone),
        missed=missed_words.of_room(room, everyone),
        holds_answers_back=answer_visibility.holds_answers_back(room),
        deleted_at=purge.deletion_time(room),
    )


@blueprint.get("/report.csv", defaults={"kind": "csv"})
@blueprint.get("/report.xlsx", defaults={"kind": "xlsx"})
@open_to(Who.OWNER, Who.CO_TEACHER)
def export(code: str, kind: str) -> Response:
    room = hosted_room(code)
    name = sentence("%(title)s report", title=titles.public_title(room))
    return download(name, kind, report_table(room))


@blueprint.post("/missed")
@open_to(Who.OWNER, Who.CO_TEACHER)
@makes_one
def room_from_misses(code: str) -> ResponseReturnValue:
    room = hosted_room(code)
    try:
        return open_revision(revision.room_from_misses(ensure_player(), room))
    except Refused as error:
        flash(error)
        return forms.see_other(".show", code=room.code)


@blueprint.post("/practise")
@open_to(Who.OWNER, Who.CO_TEACHER)
@makes_one
def practise(code: str) -> ResponseReturnValue:
    room = hosted_room(code)
    try:
        return open_revision(revision.room_for_topic(ensure_player(), room, TopicForm.read().topic))
    except Refused as error:
        flash(error)
        return forms.see_other(".show", code=room.code)
