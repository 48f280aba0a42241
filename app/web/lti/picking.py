"""Choosing what a link opens. It stays in the platform's frame, so its ticket says who it is."""

import hashlib
from enum import StrEnum

from flask import render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.errors import Refused
from app.services.lists import drafts, own_lists
from app.services.lti import activities, picking, teachers, tickets
from app.services.rooms.settings import LESSON_LENGTH
from app.services.rooms.titles import public_title
from app.storage.models import Room, Ticket
from app.web import forms, security
from app.web.access import Who, open_to
from app.web.fields import Choice, Text
from app.web.lists import by_language, word_box
from app.web.lti.frames import framed_blueprint, own_addresses
from app.web.rooms.settings_form import RoomForm
from app.web.translation import translate
from app.words.reading import Reading

blueprint = framed_blueprint("lti_picking", __name__)

_AT_FIRST = {"kind": "homework", "task": "guess"}


class Kind(StrEnum):
    HOMEWORK = "homework"
    PRACTICE = "practice"


class PickForm(RoomForm):
    kind = Choice(Kind, default=Kind.HOMEWORK)
    room = Text()  # one that exists
    checked = Text()  # a digest of the words that she has seen read


class _NeedsChecking(Exception):
    def __init__(self, reading: Reading, digest: str) -> None:
        self.reading, self.digest = reading, digest


@blueprint.get("/pick/<token>")
@open_to(Who.LINK_HOLDER)
def show(token: str) -> str:
    return _picker(_ticket_with(token), _AT_FIRST)


@blueprint.post("/pick/<token>")
@open_to(Who.LINK_HOLDER)
def pick(token: str) -> ResponseReturnValue:
    ticket = _ticket_with(token)
    if not picking.needs_picking(ticket):  # the form was sent twice
        return forms.see_other("lti_entering.enter", token=token)
    try:
        room = _make_choice(ticket, PickForm.read())
    except _NeedsChecking as doubt:
        return _picker(ticket, request.form.to_dict(), doubt=doubt)
    except Refused as error:
        return _picker(ticket, request.form.to_dict(), error), forms.UNPROCESSABLE
    placement = tickets.placement_of(ticket)
    if not placement.deep_linking:
        activities.point(ticket.course, placement, room)
        return forms.see_other("lti_entering.enter", token=token)
    title = translate(public_title(room) if room else sentence("Spelling practice"))
    answer = picking.answer_for_platform(ticket, room, own_addresses().launch, title)
    return_url = placement.deep_linking["deep_link_return_url"]
    security.allow("form-action", *placement.origins)
    return render_template("lti/picked.html", title=title, answer=answer, return_url=return_url)


def _ticket_with(token: str) -> Ticket:
    ticket = picking.ticket_to_pick_with(token)
    security.allow("frame-ancestors", *tickets.placement_of(ticket).origins)
    return ticket


def _make_choice(ticket: Ticket, form: PickForm) -> Room | None:
    """None is the class's practice."""
    if form.room.data:
        return picking.existing_homework(ticket, form.room.data)
    list_id, has_words = form.list_id.data, word_box.has_words()
    if list_id:
        word_box.require_empty()
    if form.kind.data is Kind.HOMEWORK:
        settings = form.settings()
        if list_id:
            return picking.homework_from_list(ticket, settings, list_id)
        reading = _checked_words(form)
        return picking.homework_from_words(ticket, settings, reading.language, reading.entries)
    if list_id:
        picking.practise_list(ticket, list_id, form.time_zone.data)
    elif has_words:
        reading = _checked_words(form)
        picking.practise_words(ticket, reading.language, reading.entries, form.time_zone.data)
    return None


def _checked_words(form: PickForm) -> Reading:
    """Anything but a plain column of words is shown to her, as it was read, before it is used."""
    if not word_box.has_words():
        raise Refused("words", sentence("Type some words, or pick a list."))
    source, choices = word_box.source_from_form(), word_box.choices_from_form()
    reading = drafts.read_words(source, choices)
    word_box.require_a_word(source, reading)
    digest = hashlib.sha256(repr((reading.language, reading.entries)).encode()).hexdigest()
    if not reading.is_plain_column and form.checked.data != digest:
        raise _NeedsChecking(reading, digest)
    return reading


def _picker(
    ticket: Ticket,
    typed: dict[str, str],
    error: Refused | None = None,
    doubt: _NeedsChecking | None = None,
) -> str:
    return render_template(
        "lti/pick.html",
        error=error,
        typed=typed,
        doubt=doubt,
        course=ticket.course,
        rooms=activities.rooms_to_offer(ticket.course),
        own_lists=own_lists.own_lists(teachers.account_for(ticket).player_id),
        word_lists=by_language.lists_to_select(typed.get("list", "")),
        homework_length=LESSON_LENGTH,
    )
