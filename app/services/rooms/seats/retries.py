"""Another go at the words that a pupil did not solve, with no timer, even after the room closes."""

from collections.abc import Iterable, Sequence

from app.sentences import sentence
from app.services.errors import Refused
from app.services.results import attempts, marks
from app.services.results.attempts import Attempt
from app.services.rooms import play
from app.services.rooms.access import locked_room
from app.services.rooms.modes import mode_of
from app.services.rooms.seats import roster, seating
from app.services.rooms.seats.lookup import seat_with_id
from app.services.rooms.timing import deadlines, timers
from app.storage.models import AttemptRow, Room, Seat


def allow_retry(room: Room, seat_id: str, allowed_so_far: int | None) -> None:
    """`allowed_so_far` is as the page showed it, so that an old page cannot allow one more."""
    timers.bring_up_to_date(room)
    with locked_room(room):
        seat = seat_with_id(room, seat_id)
        if not mode_of(room).offers_retries(room):
            reason = sentence("A retry is for a paced room, or for a race that has closed.")
            raise Refused("retry", reason)
        roster.require_in_use(seat)
        if not can_get_in(seat):
            reason = sentence(
                "%(name)s has no card for this room, because its class has been deleted.",
                name=seat.label,
            )
            raise Refused("retry", reason)
        if seating.has_retry_waiting(seat):
            return
        if allowed_so_far not in {None, seat.retries_allowed}:
            raise Refused("retry", sentence("%(name)s has had that retry.", name=seat.label))
        goes = attempts.attempts_where(AttemptRow.seat_id == seat.id, attempts.COUNTS_TOWARD_MARK)
        seat.retry_words = words_to_retry(seat, goes, marks.counted_positions(room))
        if not seat.retry_words:
            reason = sentence("%(name)s has no missed word to try again.", name=seat.label)
            raise Refused("retry", reason)
        seat.retries_allowed += 1
        if seat.has_joined:
            play.deal_next_if_ready(seat)


def can_get_in(seat: Seat) -> bool:
    has_lost_card = seat.is_on_register and seat.pupil_id is None and seat.player_id is None
    return seat.is_in_use and not has_lost_card


def words_to_retry(seat: Seat, goes: Iterable[Attempt], counted: Sequence[int]) -> list[int]:
    """What they have missed or, once the room has ended for them, have not solved."""
    if deadlines.has_ended_for(seat):
        solved = {go.word_index for go in goes if go.is_won}
        return [position for position in counted if position not in solved]
    return sorted(go.word_index for go in goes if go.is_miss)
