"""Joining, with a room's code or a card. Anyone who has one may."""

import secrets

from flask import Blueprint, render_template, request, session
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.classes import card_tries, cards
from app.services.errors import Refused
from app.services.rooms import access
from app.services.rooms.seats import join as joining
from app.storage.models import Pupil, Room
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player, reserve_guest_token
from app.web.classes import shared_devices
from app.web.field_sizes import LONGEST_FIELD
from app.web.languages.choice import follow_class
from app.web.translation import translate
from app.words.codes import PERSONAL_CODE_LENGTH, read_code

blueprint = Blueprint("join", __name__, url_prefix="/join")


@blueprint.get("")
@open_to(Who.ANYONE)
def form() -> ResponseReturnValue:
    code = request.args.get("code", "")[:LONGEST_FIELD]
    if len(read_code(code)) == PERSONAL_CODE_LENGTH:
        # A card's QR code. If this address stayed in the history, Back would show the card.
        shared_devices.keep_scanned_card(code)
        return forms.see_other(".form")
    return _join_page({"code": code or shared_devices.take_scanned_card()})


@blueprint.post("")
@open_to(Who.ANYONE)
def join() -> ResponseReturnValue:
    try:
        code, name = forms.text_field("code"), forms.text_field("name")
        room = access.find_room(code)
        if pupil := card_tries.try_card(name if room else code, session.get("browser_id"), room):
            return _use_card(pupil, room)
        if room:
            follow_class(room.class_id)
        room = joining.join(
            ensure_player(), room, name, translate, ask_teacher="ask" in request.form
        )
    except Refused as error:
        return _join_page(forms.plain_fields(), error), forms.UNPROCESSABLE
    return forms.see_other("pupil.show", code=room.code)


def _use_card(pupil: Pupil, room: Room | None) -> ResponseReturnValue:
    """A card alone goes straight in when there is one thing to do."""
    if shared_devices.is_form_from_earlier_turn():
        reason = sentence("This device has been handed over. Type the code on your own card.")
        error = Refused("name" if room else "code", reason)
        return _join_page({"code": room.code if room else ""}, error), forms.UNPROCESSABLE
    if room is None and len(to_do := cards.seats_of(pupil).to_do) == 1:
        room = to_do[0].room
    if room is None:
        cards.sign_in(ensure_player(), pupil)
        return forms.see_other("cards.own_page")
    cards.enter_room(ensure_player(), pupil, room)
    return forms.see_other("pupil.show", code=room.code)


def _join_page(typed: dict[str, str], error: Refused | None = None) -> str:
    # So that this browser's wrong cards are counted apart from everyone else's.
    session.setdefault("browser_id", secrets.token_hex(8))
    reserve_guest_token()
    player_id, room = current_player(), access.find_room(typed.get("code", "")[:LONGEST_FIELD])
    return render_template(
        "rooms/seats/join.html",
        error=error,
        typed=typed,
        room=room,
        turn=shared_devices.turn_at_device(),
        may_ask=isinstance(error, joining.NeedsTeacherApproval),
        signed_in=cards.signed_in_pupil(player_id),
        needs_card=room is not None and cards.needs_card_for(player_id, room),
        seats=joining.seats_to_carry_on(player_id),
    )
