"""Slowing down anyone who tries one card code after another.

Only wrong codes count, and never by address, because a school is one address. Past a limit no code
is looked up, or the answer would still tell a right one from a wrong one.
"""

from datetime import timedelta

from app.sentences import sentence
from app.services.classes import cards
from app.services.errors import Refused
from app.storage.database import transaction
from app.storage.models import Pupil, Room
from app.storage.throttles import count_try, tries_so_far
from app.words.codes import could_be_personal_code

PERIOD = timedelta(minutes=1)
MOST_IN_A_BROWSER = 10
# Shared by all who send no cookie. It is below the server's, so they cannot use that up.
MOST_WITHOUT_A_COOKIE = 100
MOST_ON_THE_SERVER = 300
# Once those are used up, a card is still taken with the code of one of its class's rooms.
MOST_IN_A_ROOM = 100

_SERVER = "cards on the server"
_WAIT = sentence("Too many wrong codes have been tried. Wait a minute, then try again.")
_WAIT_OR_USE_A_ROOM = sentence(
    "Too many wrong codes have been tried on this server. Try again in a minute, "
    "or type your room’s code, with the code on your card as your name."
)


def try_card(typed: str, browser_id: str | None, room: Room | None) -> Pupil | None:
    """The pupil who has that card, if any. `room` is the one whose code was typed with it."""
    if not could_be_personal_code(typed):
        return None
    sender = f"cards in browser {browser_id}" if browser_id else "cards without a cookie"
    tries = tries_so_far(sender, _SERVER)
    if browser_id and tries[sender] >= MOST_IN_A_BROWSER:
        raise Refused("name" if room else "code", _WAIT)
    if tries[sender] >= MOST_WITHOUT_A_COOKIE or tries[_SERVER] >= MOST_ON_THE_SERVER:
        return _try_in_one_class(typed, sender, room)
    pupil = cards.pupil_with_card(typed)
    if pupil is None:
        _count_wrong_code(sender, _SERVER)
    return pupil


def _try_in_one_class(typed: str, sender: str, room: Room | None) -> Pupil | None:
    """Finds no other class's card, so making rooms of one's own buys no more tries."""
    if room is None or room.class_id is None:
        raise Refused("name" if room else "code", _WAIT_OR_USE_A_ROOM)
    in_room = f"cards in room {room.id}"
    if tries_so_far(in_room)[in_room] >= MOST_IN_A_ROOM:
        raise Refused("name", _WAIT)
    pupil = cards.pupil_with_card(typed)
    if pupil and pupil.class_id == room.class_id:
        return pupil
    _count_wrong_code(sender, in_room)
    return None


def _count_wrong_code(*keys: str) -> None:
    with transaction():
        for key in keys:
            count_try(key, PERIOD)
