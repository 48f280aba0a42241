"""A class's gradebook. Anyone but its teachers gets a 404."""

from flask import Blueprint, Response, render_template, request

from app.sentences import sentence
from app.services.classes.own_classes import name_of
from app.services.results import class_marks
from app.web.access import Who, open_to
from app.web.classes.own_classes import own_class
from app.web.downloads import download
from app.web.results.spreadsheets import gradebook_table

blueprint = Blueprint("class_marks", __name__, url_prefix="/classes/<id:class_id>")


@blueprint.get("/marks")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(class_id: str) -> str:
    school_class = own_class(class_id)
    book = class_marks.marks_of(school_class)
    return render_template("results/class_marks.html", school_class=school_class, book=book)


@blueprint.get("/marks.csv", defaults={"kind": "csv"})
@blueprint.get("/marks.xlsx", defaults={"kind": "xlsx"})
@open_to(Who.OWNER, Who.CO_TEACHER)
def export(class_id: str, kind: str) -> Response:
    school_class = own_class(class_id)
    needs_ids = request.args.get("with_ids") == "on"  # for Moodle, which wants only real marks
    book = (class_marks.marks_of if needs_ids else class_marks.marks_in_every_room)(school_class)
    name = sentence("%(title)s marks", title=name_of(school_class))
    return download(name, kind, gradebook_table(book, needs_ids=needs_ids))
