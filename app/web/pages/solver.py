"""The solver, for anyone who has no room's word open."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.solver import solve
from app.services import solving
from app.services.errors import Refused, blame
from app.web import forms
from app.web.identity import current_player

blueprint = Blueprint("solver", __name__)


@blueprint.get("/solver")
def show() -> ResponseReturnValue:
    lexicon = solving.dictionary_for(current_player())
    pattern, missed = request.args.get("pattern", ""), request.args.get("missed", "")
    solution = error = None
    try:
        with blame("pattern"):
            solution = solve(pattern, missed, lexicon) if "pattern" in request.args else None
    except Refused as refusal:
        error = refusal
    page = render_template("clever/solver.html", error=error, typed=request.args, solution=solution)
    return page, forms.UNPROCESSABLE if error else 200
