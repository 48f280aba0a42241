"""A teacher's home. It shows only the rooms and classes of whoever asks."""

from flask import Blueprint, render_template, request, url_for

from app.services.rooms import teacher_home
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player

blueprint = Blueprint("teacher_home", __name__)


@blueprint.app_template_global()
def teach_url() -> str:
    """Where Teach leads: for a newcomer, straight to the form."""
    is_teacher = teacher_home.is_teacher(current_player())
    return url_for("teacher_home.show" if is_teacher else "teach.show")


@blueprint.get("/teach/today")
@open_to(Who.ANYONE)
def show() -> str:
    player_id = current_player()
    # First, since it closes whatever is past its deadline.
    agenda = teacher_home.agenda_of(player_id)
    needs = teacher_home.needs_of(player_id, request.args.get("class", ""))
    return render_template("rooms/teacher_home.html", agenda=agenda, needs=needs)
