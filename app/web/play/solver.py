"""The solver, for anyone who has no room's word open."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.solver import solve
from app.services.errors import Refused, as_field_error
from app.services.play import solver
from app.web import forms
from app.web.accounts.sessions import current_player

blueprint = Blueprint("solver", __name__)


@blueprint.get("/solver")
def show() -> ResponseReturnValue:
    lexicon = solver.dictionary_for(current_player())
    pattern, missed = request.args.get("pattern", ""), request.args.get("missed", "")
    solution = error = None
    try:
        with as_field_error("pattern"):
            solution = solve(pattern, missed, lexicon) if "pattern" in request.args else None
    except Refused as refusal:
        error = refusal
    page = render_template("play/solver.html", error=error, typed=request.args, solution=solution)
    return page, forms.UNPROCESSABLE if error else 200
