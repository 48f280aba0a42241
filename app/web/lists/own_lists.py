"""My lists. Anyone but a list's owner gets a 404."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services import sent_forms
from app.services.errors import NotFound, Refused
from app.services.lists import catalogue, own_lists, titles
from app.storage.models import OwnList
from app.web import forms
from app.web.accounts.sessions import current_player, ensure_player
from app.web.downloads import download
from app.web.fields import Switch
from app.web.lists import editor, word_box
from app.web.lists.settings_form import ListForm
from app.web.sent_forms import makes_one, see_made
from app.web.translation import flash
from app.words.builtin import builtin_lists, builtin_title
from app.words.spreadsheet import export_table

blueprint = Blueprint("lists", __name__, url_prefix="/lists")
blueprint.add_app_template_filter(titles.shown_title, "list_title")
blueprint.add_app_template_filter(builtin_title)


class SharingForm(forms.Form):
    shared = Switch()


@blueprint.get("")
def index() -> str:
    return render_template(
        "lists/index.html",
        own_lists=own_lists.own_lists(current_player()),
        word_lists=builtin_lists().values(),
    )


@blueprint.get("/<id:list_id>")
def show(list_id: str) -> str:
    row = own_lists.own_list(current_player(), list_id)
    return _list_page(row, editor.saved_page(row, request.args.get("page", 1, type=int)))


@blueprint.post("/<id:list_id>")
@word_box.takes_words
def edit(list_id: str) -> ResponseReturnValue:
    row = own_lists.own_list(current_player(), list_id)
    page = editor.typed_page(row)
    try:
        settings = ListForm.read().settings()
        own_lists.edit_list(row, page.version, settings, page.replaces, page.entries)
    except Refused as error:
        return _list_page(row, page, error), forms.UNPROCESSABLE
    flash(sentence("Your changes are saved."))
    wanted = request.form.get("go_to", page.number, type=int)
    return forms.see_other(".show", list_id=list_id, page=wanted if wanted > 1 else None)


@blueprint.get("/<id:list_id>.csv", defaults={"kind": "csv"})
@blueprint.get("/<id:list_id>.xlsx", defaults={"kind": "xlsx"})
def export(list_id: str, kind: str) -> Response:
    row = own_lists.own_list(current_player(), list_id)
    table = export_table(own_lists.contents_of(row).entries)
    return download(titles.shown_title(row), kind, table)


@blueprint.post("/copies")
@makes_one
def copy() -> ResponseReturnValue:
    try:
        original = catalogue.readable_list(current_player(), forms.text_field("list"))
    except Refused:
        raise NotFound from None
    copied = own_lists.copy_list(ensure_player(), original)
    flash(sentence("This copy is yours to change."))
    return see_made(".show", list_id=copied.public_id)


@blueprint.post("/<id:list_id>/sharing")
def share(list_id: str) -> ResponseReturnValue:
    row = own_lists.own_list(current_player(), list_id)
    own_lists.set_shared(row, SharingForm.read().shared.data)
    return forms.see_other(".show", list_id=list_id)


@blueprint.post("/<id:list_id>/delete")
def delete(list_id: str) -> ResponseReturnValue:
    own_lists.delete_list(own_lists.own_list(current_player(), list_id))
    sent_forms.forget_all_of(current_player())
    flash(sentence("The list is deleted."))
    return forms.see_other(".index")


def _list_page(row: OwnList, page: editor.EditorPage, error: Refused | None = None) -> str:
    saved = {
        "title": "" if titles.is_unnamed_copy(row) else row.title,
        "language": row.language,
        "clues": row.clue_mode,
        "articles": row.shows_articles,
    }
    return render_template(
        "lists/show.html", error=error, typed=request.form if error else saved, row=row, page=page
    )
