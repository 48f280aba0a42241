"""What is kept about people, for anyone to read."""

from flask import Blueprint, render_template

from app.web.access import Who, open_to

blueprint = Blueprint("privacy", __name__)


@blueprint.get("/privacy")
@open_to(Who.ANYONE)
def show() -> str:
    return render_template("school/privacy.html")
