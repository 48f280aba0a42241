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
from app.web.play.dictionary_language import dictionary_language

blueprint = Blueprint("solver", __name__)


class SolverForm(forms.Form):
    pattern = Text()
    missed = Text()


@blueprint.get("/solver")
@open_to(Who.ANYONE)
def show() -> ResponseReturnValue:
    language = dictionary_language()
    lexicon = solver.dictionary_for(current_player(), language)
    solution = error = None
    try:
        form = SolverForm.read()
        if "pattern" in request.args:
            with as_field_error("pattern"):
                solution = solve(form.pattern.data, form.missed.data, lexicon)
    except Refused as refusal:
        error = refusal
    page = render_template(
        "play/solver.html", error=error, typed=request.args, solution=solution, language=language
    )
    return page, forms.UNPROCESSABLE if error else 200
