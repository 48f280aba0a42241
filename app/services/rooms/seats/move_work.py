"""Giving a pupil the work that they did as a visitor, under another name.

No game moves. The two seats swap owners, so whoever is playing plays on, and the pupil's empty seat
is set aside under the visitor's name until the move is undone.
"""

from collections.abc import Sequence

from sqlalchemy import delete, select, update

from app.sentences import sentence
from app.services.classes import cards
from app.services.errors import Refused
from app.services.results import attempts
from app.services.rooms import boards, play
from app.services.rooms.access import locked_room
from app.services.rooms.seats import accommodations, roster, seating, takeovers
from app.services.rooms.seats.accommodations import Extras
from app.services.rooms.seats.lookup import seat_held_by, seat_with_id
from app.services.rooms.timing import homework
from app.storage.database import db
from app.storage.games import StoredGame, games_where, store_again
from app.storage.models import AttemptRow, GameRow, JoinRequest, Room, Seat, WorkMove

_OWNER = ("pupil_id", "register_order", "name", "namesake_number", "former_name", "animal_number")


def move_to_pupil(room: Room, visitor_seat_id: str, pupil_seat_id: str) -> None:
    if not pupil_seat_id:
        raise Refused("place", sentence("Choose who this really is."))
    with locked_room(room):
        seat, pupil_seat = seat_with_id(room, visitor_seat_id), seat_with_id(room, pupil_seat_id)
        _require_movable(seat, pupil_seat)
        extras = accommodations.extras_of(seat)
        db.session.add(
            WorkMove(
                seat_id=seat.id,
                set_aside_seat_id=pupil_seat.id,
                visitors_player_id=seat.player_id,
                visitors_extras=list(extras),
            )
        )
        _swap_owners(seat, pupil_seat)
        asking = update(JoinRequest).where(JoinRequest.seat_id.in_([seat.id, pupil_seat.id]))
        db.session.execute(asking.values(seat_id=seat.id, name=seat.label))
        accommodations.set_extras(
            seat, Extras(*map(max, extras, accommodations.extras_of(pupil_seat)))
        )
        _carry_retry(pupil_seat, seat)
        if pupil_seat.id in (room.open_only_for or []):
            homework.open_again_for(seat)
        pupil_seat.is_set_aside = True
        roster.suspend_seat(pupil_seat)
        _keep_latest_browser(seat, pupil_seat)
        roster.resume_seat(seat)


def undo_move(room: Room, seat_id: str) -> None:
    """The visitor has their work back. What the pupil has done since stays theirs."""
    with locked_room(room):
        seat = seat_with_id(room, seat_id)
        move = db.session.scalar(select(WorkMove).filter_by(seat_id=seat.id))
        if move is None:
            return
        roster.require_in_use(seat)
        pupil_seat = db.session.get_one(Seat, move.set_aside_seat_id)
        _take_back_untouched_retry(seat)
        to_come = set(pupil_seat.retry_words)
        seat.retry_words = [position for position in seat.retry_words if position not in to_come]
        if own_boards := takeovers.pupils_own_boards(seat, move):
            _give_boards(own_boards, seat, pupil_seat)
        _swap_owners(seat, pupil_seat)
        pupil_seat.is_set_aside = False
        if seat.player_id != move.visitors_player_id:
            _give_browsers_back(seat, pupil_seat, move.visitors_player_id)
        db.session.execute(delete(JoinRequest).filter_by(seat_id=seat.id))
        _part_extras(seat, pupil_seat, Extras(*move.visitors_extras))
        db.session.delete(move)
        roster.resume_seat(pupil_seat)
        roster.resume_seat(seat)


def visitors_names(room: Room) -> dict[int, str]:
    """For each seat whose work was moved, by its id: the name that it was done under."""
    moves = select(WorkMove.seat_id, Seat.name).join(Seat, Seat.id == WorkMove.set_aside_seat_id)
    return dict(db.session.execute(moves.where(Seat.room_id == room.id)).all())


def _require_movable(visitor_seat: Seat, pupil_seat: Seat) -> None:
    if visitor_seat.is_on_register or not pupil_seat.is_on_register:
        reason = sentence("Work moves only from a visitor to a pupil on the register.")
        raise Refused("place", reason)
    roster.require_in_use(visitor_seat)
    roster.require_in_use(pupil_seat)
    if seating.has_own_work(pupil_seat) or pupil_seat.id in visitors_names(pupil_seat.room):
        reason = sentence(
            "%(name)s has work of their own, which this would replace.", name=pupil_seat.label
        )
        raise Refused("place", reason)


def _swap_owners(one: Seat, other: Seat) -> None:
    for column in _OWNER:
        ones, others = getattr(one, column), getattr(other, column)
        setattr(one, column, others)
        setattr(other, column, ones)
    for seat in (one, other):
        of_seat = update(AttemptRow).filter_by(seat_id=seat.id)
        db.session.execute(of_seat.values(pupil_id=seat.pupil_id))


def _take_back_untouched_retry(seat: Seat) -> None:
    stored = boards.open_at(seat)
    if stored and stored.is_retry and not stored.game.moves:
        seat.retry_words = [stored.word_index or 0, *seat.retry_words]
        boards.take_back(stored)


def _carry_retry(pupil_seat: Seat, seat: Seat) -> None:
    """A retry that the pupil was allowed holds for the words that they have still not solved."""
    _take_back_untouched_retry(pupil_seat)
    solved = attempts.attempts_where(AttemptRow.seat_id == seat.id, attempts.IS_SOLVED)
    in_hand = {go.word_index for go in solved} | set(seat.retry_words)
    stored = boards.open_at(seat)
    carried = [at for at in pupil_seat.retry_words if at not in in_hand]
    if carried := [at for at in carried if not stored or at != stored.word_index]:
        seat.retry_words = [*seat.retry_words, *carried]
        seat.retries_allowed += 1
        play.deal_next_if_ready(seat)


def _keep_latest_browser(seat: Seat, pupil_seat: Seat) -> None:
    """If the pupil has typed their card on another device since, they carry on there."""
    is_later = (pupil_seat.seen_at or pupil_seat.joined_at) > (seat.seen_at or seat.joined_at)
    if pupil_seat.player_id and (is_later or seat.player_id is None):
        takeovers.note_takeover(seat, pupil_seat.player_id)
        _move_browser(pupil_seat, seat)
    seating.release(Seat.id == pupil_seat.id)
    if seat.player_id and seat.pupil_id:
        seating.shut_out_others(seat.player_id, seat.pupil_id)


def _part_extras(seat: Seat, pupil_seat: Seat, visitors: Extras) -> None:
    """Any that the teacher has changed since the move were meant for the pupil."""
    room, pupils = seat.room, accommodations.extras_of(pupil_seat)
    each_kind = zip(accommodations.extras_of(seat), visitors, pupils, strict=True)
    kept = Extras(*(own if now == max(other, own) else now for now, other, own in each_kind))
    accommodations.set_extras(seat, visitors)
    accommodations.set_extras(pupil_seat, kept)
    if room.open_only_for and seat.id in room.open_only_for and kept.days:
        others = set(room.open_only_for) - (set() if visitors.days else {seat.id})
        room.open_only_for = sorted({*others, pupil_seat.id})


def _give_browsers_back(seat: Seat, pupil_seat: Seat, visitors_player_id: int | None) -> None:
    """The pupil's browser follows them, and the visitor's has the seat again if it is free."""
    was_displaced = seat.last_player_id == visitors_player_id
    _move_browser(seat, pupil_seat)
    is_free = not (
        seat_held_by(visitors_player_id, seat.room) or cards.signed_in_pupil(visitors_player_id)
    )
    seat.player_id = visitors_player_id if was_displaced and is_free else None
    seat.last_player_id = None


def _move_browser(source: Seat, target: Seat) -> None:
    player_id, source.player_id = source.player_id, None
    db.session.flush()  # a browser may hold only one seat in a room
    if player_id:
        target.last_player_id, target.player_id = target.player_id, player_id
        target.has_joined = True


def _give_boards(given: Sequence[StoredGame], seat: Seat, pupil_seat: Seat) -> None:
    """They replace what the pupil's seat was dealt before the move, and never touched."""
    positions = {stored.word_index for stored in given}
    for untouched in games_where(GameRow.seat_id == pupil_seat.id):
        if untouched.is_stopped or untouched.word_index in positions:
            boards.take_back(untouched)
    for stored in given:
        if stored.seat_id:
            store_again(stored, stored.game, seat_id=pupil_seat.id)
        of_board = update(AttemptRow).where(attempts.is_of_board(seat.id, stored))
        db.session.execute(of_board.values(seat_id=pupil_seat.id))
    for position in positions:
        attempts.recount(seat.id, position)
        attempts.recount(pupil_seat.id, position)
    pupil_seat.has_joined = True
    pupil_seat.retry_words = [at for at in pupil_seat.retry_words if at not in positions]
    pupil_seat.retries_allowed = max(pupil_seat.retries_allowed, seat.retries_allowed)
