"""Sheets to print, from a list or from missed words. Someone else's are a 404."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.classes import registers
from app.services.errors import NotFound, Refused, as_field_error
from app.services.lists import catalogue, own_lists, sharing
from app.services.sheets import pictures, sources
from app.services.sheets.sheet import Kind
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.classes.own_classes import own_class
from app.web.lists.groups import ticked_groups
from app.web.rooms.host import hosted_room
from app.web.sheets.page import SheetForm, render_sheet, sheet_url
from app.words.builtin import builtin_lists
from app.words.word_list import WordList

blueprint = Blueprint("sheets", __name__)


@blueprint.before_request
def _require_a_known_kind() -> None:
    if request.view_args and request.view_args.get("kind") not in (None, *Kind):
        raise NotFound


@blueprint.get("/sheets")
@open_to(Who.ANYONE)
def pick_list() -> ResponseReturnValue:
    if list_id := request.args.get("list"):
        word_list = _readable_list(list_id)
        return forms.see_other(".of_list", list_id=word_list.id, kind=Kind.LOOK_COVER_WRITE)
    return render_template(
        "sheets/pick_list.html",
        own_lists=own_lists.own_lists(current_player()),
        word_lists=list(builtin_lists().values()),
    )


@blueprint.get("/lists/<list_id>/sheets/<kind>")
@open_to(Who.OWNER)
def of_list(list_id: str, kind: str) -> str:
    word_list = _readable_list(list_id)
    if SheetForm.read().patterns.data:
        with as_field_error("patterns"):
            word_list = word_list.with_pattern_keys()
    source = sources.of_list(current_player(), word_list, _chosen_groups(word_list))
    is_built_in = list_id in builtin_lists()
    back = url_for(".pick_list") if is_built_in else url_for("lists.show", list_id=list_id)
    return render_sheet(source, kind, back, word_list)


@blueprint.post("/lists/<list_id>/sheets/<kind>")
@open_to(Who.OWNER)
def share_list(list_id: str, kind: str) -> ResponseReturnValue:
    _readable_list(list_id)
    sharing.set_practice_link(own_lists.own_list(current_player(), list_id), True)
    return redirect(sheet_url(), 303)


@blueprint.get("/classes/<id:class_id>/sheets/<kind>")
@open_to(Who.OWNER, Who.CO_TEACHER)
def of_class(class_id: str, kind: str) -> str:
    source = sources.missed_by(own_class(class_id), None)
    return render_sheet(source, kind, url_for("classes.show", class_id=class_id))


@blueprint.get("/classes/<id:class_id>/pupils/<id:pupil_id>/sheets/<kind>")
@open_to(Who.OWNER, Who.CO_TEACHER)
def of_pupil(class_id: str, pupil_id: str, kind: str) -> str:
    school_class = own_class(class_id)
    source = sources.missed_by(school_class, registers.pupil_of(school_class, pupil_id))
    back = url_for("registers.show", class_id=class_id, pupil_id=pupil_id)
    return render_sheet(source, kind, back)


@blueprint.get("/rooms/<code>/sheets/<kind>")
@open_to(Who.OWNER, Who.CO_TEACHER)
def of_room(code: str, kind: str) -> str:
    room = hosted_room(code)
    source = sources.missed_in(ensure_player(), room)
    return render_sheet(source, kind, url_for("reports.show", code=room.code))


@blueprint.post("/rooms/<code>/sheets/<kind>")
@open_to(Who.OWNER, Who.CO_TEACHER)
def share_missed_words(code: str, kind: str) -> ResponseReturnValue:
    room = hosted_room(code)
    sources.share_missed_in(ensure_player(), room)
    return redirect(sheet_url(), 303)


@blueprint.get("/sheets/pictures/<id:alias>")
@open_to(Who.ANYONE)
def picture(alias: str) -> Response:
    content, content_type = pictures.picture_known_as(alias)
    return Response(content, mimetype=content_type)


def _readable_list(list_id: str) -> WordList:
    try:
        return catalogue.readable_list(current_player(), list_id)
    except Refused:
        raise NotFound from None


def _chosen_groups(word_list: WordList) -> tuple[str, ...]:
    """By name, or by number: a sheet's own links use those, since a name may hold an answer."""
    names = {str(number): name for number, name in enumerate(word_list.groups, 1)}
    numbers = request.args.getlist("group_number")
    if not names.keys() >= set(numbers):
        reason = sentence("This list’s groups have changed. Go back to it, and choose again.")
        raise Refused("group", reason)
    return tuple(dict.fromkeys([*ticked_groups(), *(names[number] for number in numbers)]))
