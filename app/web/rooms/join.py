"""Joining a room. Anyone with its code may."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.errors import Refused
from app.services.rooms import access, joining
from app.web import forms
from app.web.identity import current_player, ensure_player

blueprint = Blueprint("join", __name__, url_prefix="/join")


@blueprint.get("")
def form() -> str:
    return _join_page({"code": request.args.get("code", "")})


@blueprint.post("")
def join() -> ResponseReturnValue:
    try:
        room = joining.join(
            ensure_player(),
            forms.text_field("code"),
            forms.text_field("name"),
            ask_teacher="ask" in request.form,
        )
    except Refused as error:
        return _join_page(forms.plain_fields(), error), forms.UNPROCESSABLE
    return forms.see_other("pupil.show", code=room.code)


def _join_page(typed: dict[str, str], error: Refused | None = None) -> str:
    return render_template(
        "rooms/join.html",
        error=error,
        typed=typed,
        room=access.find_room(typed.get("code", "")),
        may_ask=isinstance(error, joining.NeedsSaySo),
        places=joining.open_places(current_player()),
    )
