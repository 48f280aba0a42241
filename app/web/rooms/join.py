"""Joining a room. Anyone with its code may."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.classes import claiming
from app.services.errors import Refused
from app.services.rooms import access, homework, joining
from app.storage.models import Member
from app.web import forms
from app.web.accounts.sessions import current_player, ensure_player

blueprint = Blueprint("join", __name__, url_prefix="/join")


@blueprint.get("")
def form() -> str:
    return _join_page({"code": request.args.get("code", "")})


@blueprint.post("")
def join() -> ResponseReturnValue:
    code, name = forms.text_field("code"), forms.text_field("name")
    try:
        if member := claiming.member_with_code(code):
            return _choose_room(member)
        room, member = access.find_room(code), claiming.member_with_code(name)
        if room and member:
            claiming.claim_place(ensure_player(), member, room)
        else:
            room = joining.join(ensure_player(), code, name, ask_teacher="ask" in request.form)
    except Refused as error:
        return _join_page(forms.plain_fields(), error), forms.UNPROCESSABLE
    return forms.see_other("pupil.show", code=room.code)


def _choose_room(member: Member) -> ResponseReturnValue:
    """A card alone goes straight in when there is one thing to do."""
    claiming.release_others(current_player(), member)
    to_do, finished = claiming.places_of(member)
    if len(to_do) != 1:
        return render_template(
            "classes/choose_room.html",
            member=member,
            to_do=to_do,
            finished=finished,
            deadline_for=homework.deadline_for,
        )
    claiming.claim_place(ensure_player(), member, to_do[0].room)
    return forms.see_other("pupil.show", code=to_do[0].room.code)


def _join_page(typed: dict[str, str], error: Refused | None = None) -> str:
    return render_template(
        "rooms/join.html",
        error=error,
        typed=typed,
        room=access.find_room(typed.get("code", "")),
        may_ask=isinstance(error, joining.NeedsSaySo),
        places=joining.open_places(current_player()),
    )
