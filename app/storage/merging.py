"""Handing all that a guest has made to an account's player."""

from sqlalchemy import delete, exists, or_, select, update
from sqlalchemy.orm import aliased

from app.storage.database import db
from app.storage.models import (
    CardSignIn,
    Challenge,
    CoTeacher,
    Draft,
    GameRow,
    OwnList,
    Player,
    Room,
    RoomHost,
    SchoolClass,
    Seat,
    Upload,
)
from app.storage.players import lock_for_removal, lock_player
from app.storage.totals import forget_totals, recount_ranked_games

_OWNER_COLUMNS = (
    Challenge.owner_id,
    Draft.owner_id,
    GameRow.author_id,
    OwnList.owner_id,
    Room.owner_id,
    SchoolClass.owner_id,
)


def merge_players(guest_id: int, into_id: int) -> None:
    if not lock_for_removal(guest_id):
        return  # the first click of a double click has done it
    lock_player(into_id)
    for column in _OWNER_COLUMNS:
        db.session.execute(
            update(column.class_).where(column == guest_id).values({column: into_id})
        )
    _move_games(guest_id, into_id)
    _move_seats(guest_id, into_id)
    _move_card_sign_in(guest_id, into_id)
    _move_uploads(guest_id, into_id)
    _move_shared_classes(guest_id, into_id)
    guest, player = db.session.get_one(Player, guest_id), db.session.get_one(Player, into_id)
    player.public_name = player.public_name or guest.public_name
    db.session.execute(delete(Player).filter_by(id=guest_id))
    recount_ranked_games(into_id)
    forget_totals(into_id)


def _move_games(guest_id: int, into_id: int) -> None:
    """A challenge or a day's word has one go. The account's stands, unless it has no move in it."""
    other = aliased(GameRow)
    is_same_day = (other.day == GameRow.day) & (other.language == GameRow.language)
    is_same_go = or_(other.challenge_id == GameRow.challenge_id, is_same_day)
    untouched = delete(GameRow).filter_by(player_id=into_id, move_count=0)
    db.session.execute(untouched.where(exists().where(other.player_id == guest_id, is_same_go)))
    movable = update(GameRow).filter_by(player_id=guest_id)
    movable = movable.where(~exists().where(other.player_id == into_id, is_same_go))
    db.session.execute(movable.values(player_id=into_id))


def _move_seats(guest_id: int, into_id: int) -> None:
    """A player has one seat in a room, so where both have one, the account's stands."""
    for table in (Seat, RoomHost):
        already_in = select(table.room_id).where(table.player_id == into_id)
        movable = update(table).where(table.player_id == guest_id, table.room_id.not_in(already_in))
        db.session.execute(movable.values(player_id=into_id))


def _move_card_sign_in(guest_id: int, into_id: int) -> None:
    if db.session.get(CardSignIn, into_id) is None:
        db.session.execute(
            update(CardSignIn).filter_by(player_id=guest_id).values(player_id=into_id)
        )


def _move_shared_classes(guest_id: int, into_id: int) -> None:
    """For a "guest" whom a learning platform gave an account. Nobody teaches a class twice."""
    already_shares = select(CoTeacher.class_id).filter_by(player_id=into_id)
    movable = update(CoTeacher).filter_by(player_id=guest_id)
    movable = movable.where(CoTeacher.class_id.not_in(already_shares))
    db.session.execute(movable.values(player_id=into_id))
    is_owned = CoTeacher.class_id.in_(select(SchoolClass.id).filter_by(owner_id=into_id))
    db.session.execute(delete(CoTeacher).filter_by(player_id=into_id).where(is_owned))


def _move_uploads(guest_id: int, into_id: int) -> None:
    already_has = select(Upload.id).filter_by(owner_id=into_id)
    movable = update(Upload).where(Upload.owner_id == guest_id, Upload.id.not_in(already_has))
    db.session.execute(movable.values(owner_id=into_id))
