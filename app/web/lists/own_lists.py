"""My lists. Anyone but a list's owner gets a 404."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services import sent_forms
from app.services.errors import NotFound, Refused
from app.services.lists import catalogue, own_lists, titles
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.lists import by_language
from app.web.lists.carry_on import keeps_typing
from app.web.sent_forms import makes_one, see_made
from app.web.translation import flash
from app.words.builtin import builtin_title

blueprint = Blueprint("my_lists", __name__, url_prefix="/lists")
blueprint.add_app_template_filter(titles.shown_title, "list_title")
blueprint.add_app_template_filter(titles.private_title, "private_list_title")
blueprint.add_app_template_filter(builtin_title)
blueprint.add_app_template_filter(by_language.cover_of)


@blueprint.get("")
@open_to(Who.ANYONE)
def index() -> str:
    return render_template(
        "lists/index.html",
        own_lists=own_lists.own_lists(current_player()),
        menu=by_language.menu(),
    )


@blueprint.post("/copies")
@open_to(Who.TEACHER)
@keeps_typing
@makes_one
def copy() -> ResponseReturnValue:
    try:
        original = catalogue.readable_list(current_player(), forms.text_field("list"))
    except Refused:
        raise NotFound from None
    copied = own_lists.copy_list(ensure_player(), original)
    flash(sentence("This copy is yours to change."))
    return see_made("lists.show", list_id=copied.public_id)


@blueprint.post("/<id:list_id>/delete")
@open_to(Who.OWNER)
@keeps_typing
def delete(list_id: str) -> ResponseReturnValue:
    own_lists.delete_list(own_lists.own_list(current_player(), list_id))
    sent_forms.forget_all_of(current_player())
    flash(sentence("The list is deleted."))
    return forms.see_other(".index")
