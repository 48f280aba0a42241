"""A teacher's choice of what a link opens, made inside the platform."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from app.engine.languages import alphabet_for
from app.sentences import sentence
from app.services.classes.practice import class_lists
from app.services.errors import Forbidden, NotFound, Refused
from app.services.lists import catalogue, own_lists, saving
from app.services.lists.own_lists import ListSettings
from app.services.lti import activities, teachers, tickets
from app.services.lti.claims import PRACTICE
from app.services.rooms import lifecycle
from app.services.rooms.create import create_room
from app.services.rooms.settings import RoomSettings, of_lesson_length
from app.storage.models import Room, Ticket
from app.storage.models.practice import Pace
from app.storage.models.rooms import ModeName
from app.words.word_list import ClueMode, Entry, WordList


def ticket_to_pick_with(token: str) -> Ticket:
    ticket = tickets.ticket_with(token)
    if not ticket.is_teacher:
        raise NotFound
    if ticket.is_spent:
        raise Forbidden(tickets.SPENT)
    return ticket


def needs_picking(ticket: Ticket) -> bool:
    """While a link is being added, or if it was added without a choice, or its room has gone."""
    placement = tickets.placement_of(ticket)
    return ticket.is_teacher and activities.find_activity(ticket.course, placement) is None


def homework_from_list(ticket: Ticket, settings: RoomSettings, list_id: str) -> Room:
    word_list = catalogue.readable_list(teachers.account_for(ticket).player_id, list_id)
    return _homework(ticket, of_lesson_length(settings, word_list), word_list)


def homework_from_words(
    ticket: Ticket, settings: RoomSettings, language: str, entries: Sequence[Entry]
) -> Room:
    word_list = WordList(id="", title="", alphabet=alphabet_for(language), entries=tuple(entries))
    room = _homework(ticket, settings, word_list)
    with suppress(Refused):  # My lists may be full, and the room has its own copy
        kept_as = _list_settings(settings.title, language)
        saving.keep_rooms_words(
            teachers.account_for(ticket).player_id, room, kept_as, entries, None
        )
    return room


def existing_homework(ticket: Ticket, code: str) -> Room:
    room = activities.homework_with(ticket.course, code)
    if room is None:
        raise Refused("room", sentence("That homework is no longer there. Choose another."))
    return _started(room)


def practise_list(ticket: Ticket, list_id: str, time_zone: str) -> None:
    teacher_id = teachers.account_for(ticket).player_id
    class_lists.give_list(
        teacher_id, [ticket.course.school_class], list_id, Pace.AT_ONCE, "", time_zone
    )


def practise_words(ticket: Ticket, language: str, entries: Sequence[Entry], time_zone: str) -> None:
    owner_id = teachers.account_for(ticket).player_id
    saved = own_lists.list_with(owner_id, language, entries) or own_lists.create_list(
        owner_id, _list_settings("", language), entries
    )
    practise_list(ticket, saved.public_id, time_zone)


def answer_for_platform(ticket: Ticket, room: Room | None, launch_url: str, title: str) -> str:
    """For a link that is being added: the token that the browser must take back to the platform."""
    from app.services.lti.wire.messages import picked_link

    tickets.spend(ticket)
    asked, opens = tickets.placement_of(ticket).deep_linking, room.code if room else PRACTICE
    return picked_link(ticket.course, asked, launch_url, title, opens)


def _homework(ticket: Ticket, settings: RoomSettings, word_list: WordList) -> Room:
    settings = replace(settings, mode=ModeName.PACED, school_class=ticket.course.school_class)
    return _started(create_room(teachers.account_for(ticket).player_id, settings, word_list))


def _started(room: Room) -> Room:
    """With no dates of its own, it would wait for the teacher to press Start."""
    if not room.starts_later:
        lifecycle.start(room)
    return room


def _list_settings(title: str, language: str) -> ListSettings:
    return ListSettings(title, language, ClueMode.AT_ONCE, False)
