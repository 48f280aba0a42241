"""Taking something down from the command line. A name or link that is not found is Refused."""

import re

from sqlalchemy import select, update

from app.engine.text import name_key
from app.sentences import sentence
from app.services.admin.log import record
from app.services.errors import Refused
from app.services.play.challenges import delete_challenges
from app.services.rooms import manage_room
from app.services.rooms.access import find_room
from app.storage.database import db, transaction
from app.storage.models import Challenge, GameRow, Player
from app.storage.models.base import is_public_id


def remove_public_name(name: str) -> int:
    """Takes a name off Top winners and challenges' results. Returns how many places showed it."""
    removed = 0
    with transaction():
        for column, nothing in ((Player.public_name, None), (GameRow.player_name, "")):
            shown = db.session.scalars(select(column).where(column != "").distinct())
            spellings = [it for it in shown if it and name_key(it) == name_key(name)]
            blank = update(column.class_).where(column.in_(spellings)).values({column: nothing})
            removed += db.session.connection().execute(blank).rowcount
        if not removed:
            raise Refused(
                "name", sentence("That name is not public; in a room, the teacher can change it.")
            )
        record(None, "removed name")
    return removed


def remove_challenge(link: str) -> None:
    public_id = re.split("[?#]", link.strip())[0].rstrip("/").rpartition("/")[2]
    named = select(Challenge.id).filter_by(public_id=public_id)
    challenge_id = db.session.scalar(named) if is_public_id(public_id) else None
    if challenge_id is None:
        raise Refused("link", sentence("No challenge has that link."))
    with transaction():
        delete_challenges(Challenge.id == challenge_id)
        record(None, "removed challenge")


def remove_room(code: str) -> None:
    room = find_room(code)
    if room is None:
        raise Refused("code", sentence("No room has that code."))
    manage_room.delete_room(room)
    record(None, "removed room")
