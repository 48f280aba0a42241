"""Signing a browser in with a ticket, and what the launch's link then opens."""

from app.sentences import sentence
from app.services.accounts import accounts
from app.services.classes import cards
from app.services.errors import Forbidden, Refused
from app.services.lti import activities, teachers, tickets
from app.storage.database import db, transaction
from app.storage.models import Pupil, Room, Ticket


def pupil_for(ticket: Ticket) -> Pupil:
    pupil = db.session.get(Pupil, ticket.pupil_id) if ticket.pupil_id else None
    if pupil is None or pupil.left_at:
        raise Forbidden(tickets.SPENT)
    return pupil


def name_on(ticket: Ticket) -> str:
    return teachers.account_for(ticket).name if ticket.is_teacher else pupil_for(ticket).label


def is_signed_in_with(ticket: Ticket, player_id: int | None) -> bool:
    if ticket.is_teacher:
        return teachers.account_for(ticket).player_id == player_id
    is_guest = accounts.account_of(player_id) is None
    return is_guest and cards.signed_in_pupil(player_id) is pupil_for(ticket)


def sign_in_teacher(ticket: Ticket) -> accounts.SignedIn:
    with transaction():
        tickets.spend(ticket)
        return accounts.signed_in_to(teachers.account_for(ticket))


def room_to_play(ticket: Ticket, player_id: int) -> Room | None:
    """Signs the browser in as a card would. Raises Refused, after that, if the room is shut."""
    pupil, room = pupil_for(ticket), room_of(ticket)
    cards.sign_in(player_id, pupil)
    if room and not cards.seat_of_signed_in(player_id, room):
        raise Refused("code", sentence("This homework is not open to you. Ask your teacher."))
    if room:
        cards.enter_room(player_id, pupil, room)
    return room


def room_of(ticket: Ticket) -> Room | None:
    activity = activities.find_activity(ticket.course, tickets.placement_of(ticket))
    return activity.room if activity else None
