"""What is kept about people, for anyone to read."""

from flask import Blueprint, render_template

blueprint = Blueprint("privacy", __name__)


@blueprint.get("/privacy")
def show() -> str:
    return render_template("school/privacy.html")
