"""A class, its cards and its progress. Only its owner gets past the 404."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from app.services.classes import registers, term
from app.services.errors import Refused
from app.storage.models import Member, SchoolClass
from app.web import forms
from app.web.accounts.sessions import current_player
from app.web.rooms.settings_form import extras_from_form

blueprint = Blueprint("classes", __name__, url_prefix="/classes")


@blueprint.get("")
def index() -> str:
    return render_template("classes/index.html", classes=registers.own_classes(current_player()))


@blueprint.get("/<id:class_id>")
def show(class_id: str) -> str:
    return _class_page(_own(class_id))


@blueprint.post("/<id:class_id>")
def rename(class_id: str) -> ResponseReturnValue:
    school_class = _own(class_id)
    try:
        registers.rename_class(school_class, forms.text_field("title"))
    except Refused as error:
        return _class_page(school_class, error), forms.UNPROCESSABLE
    return forms.see_other(".show", class_id=class_id)


@blueprint.post("/<id:class_id>/delete")
def delete(class_id: str) -> ResponseReturnValue:
    registers.delete_class(_own(class_id))
    flash("The class is deleted. Its rooms and their reports are still in My rooms.")
    return forms.see_other(".index")


@blueprint.get("/<id:class_id>/cards")
def cards(class_id: str) -> str:
    school_class, only = _own(class_id), request.args.get("only")
    members = registers.members_of(school_class.id)
    return render_template(
        "classes/cards.html", school_class=school_class, members=members, only=only
    )


@blueprint.post("/<id:class_id>/revision")
@blueprint.post("/<id:class_id>/pupils/<id:member_id>/revision")
def revise(class_id: str, member_id: str | None = None) -> ResponseReturnValue:
    school_class = _own(class_id)
    member = registers.member_of(school_class, member_id) if member_id else None
    try:
        return forms.see_other("host.show", code=term.revision_room(school_class, member).code)
    except Refused as error:
        return _class_page(school_class, error), forms.UNPROCESSABLE


@blueprint.get("/<id:class_id>/pupils/<id:member_id>")
def show_member(class_id: str, member_id: str) -> str:
    return _member_page(*_own_member(class_id, member_id))


@blueprint.post("/<id:class_id>/pupils/<id:member_id>")
def change_member(class_id: str, member_id: str) -> ResponseReturnValue:
    school_class, member = _own_member(class_id, member_id)
    try:
        lives, seconds, _ = extras_from_form()
        registers.change_member(member, forms.text_field("name"), lives, seconds)
    except Refused as error:
        return _member_page(school_class, member, error), forms.UNPROCESSABLE
    flash("Saved, for the rooms that you make from now on.")
    return forms.see_other(".show_member", class_id=class_id, member_id=member_id)


@blueprint.post("/<id:class_id>/pupils/<id:member_id>/code")
def reissue_code(class_id: str, member_id: str) -> ResponseReturnValue:
    registers.reissue_code(_own_member(class_id, member_id)[1])
    flash("This is the new card. The old one no longer works.")
    return forms.see_other(".cards", class_id=class_id, only=member_id)


@blueprint.post("/<id:class_id>/pupils/<id:member_id>/delete")
def remove_member(class_id: str, member_id: str) -> ResponseReturnValue:
    registers.remove_member(_own_member(class_id, member_id)[1])
    return forms.see_other(".show", class_id=class_id)


def _own(class_id: str) -> SchoolClass:
    return registers.own_class(current_player(), class_id)


def _own_member(class_id: str, member_id: str) -> tuple[SchoolClass, Member]:
    school_class = _own(class_id)
    return school_class, registers.member_of(school_class, member_id)


def _class_page(school_class: SchoolClass, error: Refused | None = None) -> str:
    return render_template(
        "classes/show.html",
        error=error,
        typed={"title": request.form.get("title", school_class.name)},
        school_class=school_class,
        members=registers.members_of(school_class.id),
        term=term.term_of(school_class),
        most_words=term.REVISION_LENGTH,
    )


def _member_page(school_class: SchoolClass, member: Member, error: Refused | None = None) -> str:
    return render_template(
        "classes/member.html",
        error=error,
        typed={"name": request.form.get("name", member.name)},
        school_class=school_class,
        member=member,
        term=term.term_of(school_class).of_member(member),
        most_words=term.REVISION_LENGTH,
    )
