"""The solver, for anyone who has no room's word open."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.solver import solve
from app.services.errors import Refused, as_field_error
from app.services.play import solver
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.fields import Text

blueprint = Blueprint("solver", __name__)


class SolverForm(forms.Form):
    pattern = Text()
    missed = Text()


@blueprint.get("/solver")
@open_to(Who.ANYONE)
def show() -> ResponseReturnValue:
    lexicon = solver.dictionary_for(current_player())
    solution = error = None
    try:
        form = SolverForm.read()
        if "pattern" in request.args:
            with as_field_error("pattern"):
                solution = solve(form.pattern.data, form.missed.data, lexicon)
    except Refused as refusal:
        error = refusal
    page = render_template("play/solver.html", error=error, typed=request.args, solution=solution)
    return page, forms.UNPROCESSABLE if error else 200
