"""A list's links. Only its owner starts and stops them, and anyone who has one may follow it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.lists import own_lists, sharing
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.fields import Switch
from app.web.lists.carry_on import keeps_typing
from app.web.sent_forms import makes_one, see_made
from app.web.translation import flash

blueprint = Blueprint("sharing", __name__)


class SharingForm(forms.Form):
    shared = Switch()


@blueprint.post("/lists/<id:list_id>/sharing")
@open_to(Who.OWNER)
@keeps_typing
def set_practice_link(list_id: str) -> ResponseReturnValue:
    row = own_lists.own_list(current_player(), list_id)
    sharing.set_practice_link(row, SharingForm.read().shared.data)
    return forms.see_other("lists.show", list_id=list_id)


@blueprint.post("/lists/<id:list_id>/copying")
@open_to(Who.OWNER)
@keeps_typing
def set_copy_link(list_id: str) -> ResponseReturnValue:
    row = own_lists.own_list(current_player(), list_id)
    sharing.set_copy_link(row, SharingForm.read().shared.data)
    return forms.see_other("lists.show", list_id=list_id)


@blueprint.get("/lists/shared/<id:copy_id>")
@open_to(Who.LINK_HOLDER)
def offer_copy(copy_id: str) -> ResponseReturnValue:
    original = sharing.shared_for_copying(copy_id)
    if original is None:
        return no_longer_shared()
    entries = own_lists.contents_of(original).entries
    return render_template("lists/offer.html", row=original, entries=entries)


@blueprint.post("/lists/shared/<id:copy_id>")
@open_to(Who.LINK_HOLDER)
@keeps_typing
@makes_one
def take_copy(copy_id: str) -> ResponseReturnValue:
    original = sharing.shared_for_copying(copy_id)
    if original is None:
        return no_longer_shared()
    copied, is_new = sharing.take_copy(ensure_player(), original)
    flash(
        sentence("This copy is yours to change.")
        if is_new
        else sentence("You have these words already, in this list.")
    )
    return see_made("lists.show", list_id=copied.public_id)


def no_longer_shared() -> ResponseReturnValue:
    return render_template("lists/not_shared.html"), 404
