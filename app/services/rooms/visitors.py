"""A pupil who came into their class's room under another name, and so has no marks."""

from sqlalchemy import delete, select, update

from app.engine.game import MoveKind
from app.services.errors import Refused
from app.services.rooms.access import changing, is_anothers_place
from app.services.rooms.adjusting import set_extras
from app.services.rooms.roster import pupil_in
from app.storage.database import db
from app.storage.games import games_where
from app.storage.models import GameRow, JoinRequest, Pupil, Room, Spelling

# The public id also sets the pupil's order of words, and names their practice list.
_CARRIED_OVER = (
    *("public_id", "has_joined", "joined_at", "seen_at", "team", "vote", "vote_turn"),
    *("extra_lives", "extra_seconds", "extra_days", "retry_words"),
)
_NOT_THE_PUPILS_DOING = {MoveKind.STOP, MoveKind.TIME_OUT}


def move_to_register(room: Room, visitor_id: str, place_id: str) -> None:
    """The register's place gets the visitor's work, and keeps its own name and order."""
    if not place_id:
        raise Refused("place", "Choose who this really is.")
    with changing(room):
        visitor, place = pupil_in(room, visitor_id), pupil_in(room, place_id)
        _require_movable(visitor, place)
        set_extras(
            room,
            visitor,
            max(visitor.extra_lives, place.extra_lives),
            max(visitor.extra_seconds, place.extra_seconds),
            max(visitor.extra_days, place.extra_days),
        )
        _replace(visitor, place)


def _require_movable(visitor: Pupil, place: Pupil) -> None:
    if visitor.is_on_register or not place.is_on_register:
        raise Refused("place", "Work moves only from a visitor to a pupil on the register.")
    for pupil in (visitor, place):
        if pupil.is_removed:
            raise Refused("place", f"{pupil.name} has been removed. Put them back first.")
    if _has_work(place):
        raise Refused("place", f"{place.name} has work of their own, which this would replace.")


def _has_work(place: Pupil) -> bool:
    boards = games_where(GameRow.pupil_id == place.id)
    moves = {move.kind for stored in boards for move in stored.game.moves}
    spelling = db.session.scalar(select(Spelling).filter_by(pupil_id=place.id))
    return bool(moves - _NOT_THE_PUPILS_DOING or spelling)


def _replace(visitor: Pupil, place: Pupil) -> None:
    db.session.execute(delete(GameRow).filter_by(pupil_id=place.id))
    for table in (GameRow, Spelling):
        db.session.execute(update(table).filter_by(pupil_id=visitor.id).values(pupil_id=place.id))
    asking = update(JoinRequest).filter_by(pupil_id=visitor.id)
    db.session.execute(asking.values(pupil_id=place.id, name=place.name))
    # First, because no two places may share a browser or a public id.
    db.session.delete(visitor)
    db.session.flush()
    for column in _CARRIED_OVER:
        setattr(place, column, getattr(visitor, column))
    if place.player_id is None and not _is_used_by_another(visitor.player_id, place):
        place.player_id = visitor.player_id
    # So that typing the same name on another device leads here, and not to a new visitor.
    place.former_name = place.former_name or visitor.former_name or visitor.name


def _is_used_by_another(player_id: int | None, place: Pupil) -> bool:
    """On a shared computer, another child may have typed their card since."""
    others = select(Pupil.id).where(is_anothers_place(player_id, place.member_id))
    return db.session.scalar(others) is not None
