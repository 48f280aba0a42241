"""What the database holds at one moment, as plain rows."""

from datetime import timedelta
from types import SimpleNamespace

from sqlalchemy import select

from app.clock import utc_now
from app.storage.database import db
from app.storage.models import AttemptRow, CardSignIn, GameRow, JoinRequest, Pupil, Room, Seat
from app.storage.models.classes import label_for


class Records:
    """A seat's `person` is its pupil's public id or, for a visitor, its own."""

    def __init__(self, app, browser_of):
        with app.app_context():
            self.rooms, self.pupils, seats, self.games, self.attempts, self.requests = map(
                _rows_of, (Room, Pupil, Seat, GameRow, AttemptRow, JoinRequest)
            )
            sign_ins = db.session.scalars(select(CardSignIn.player_id))
            self.signed_in_browsers = {browser_of[player_id] for player_id in sign_ins}
        self._link(seats, browser_of)
        self.seats = [seat for seat in seats if not seat.is_set_aside]

    def seats_in(self, room):
        return [seat for seat in self.seats if seat.room == room]

    def seat_of(self, room, person):
        return next((seat for seat in self.seats_in(room) if seat.person == person), None)

    def held_by(self, room, browser):
        return next((it for it in self.seats_in(room) if it.browser == browser and it.in_use), None)

    def games_at(self, seat):
        return [game for game in self.games if game.seat is seat]

    def named_in(self, url):
        """The seat, pupil, request or game that an address is about."""
        rows = (*self.seats, *self.pupils, *self.requests, *self.games)
        return next((row for row in rows if row.public_id in url), None)

    def _link(self, seats, browser_of):
        number_of = {room.id: number for number, room in enumerate(self.rooms)}
        person_of = {pupil.id: pupil.public_id for pupil in self.pupils}
        seat_with = {seat.id: seat for seat in seats}
        for row in (*seats, *self.games, *self.attempts, *self.requests):
            row.room = number_of[row.room_id]
        for row in (*self.games, *self.attempts, *self.requests):
            row.seat = seat_with.get(row.seat_id)
        for row in (*seats, *self.pupils):
            row.label = label_for(row.name, row.namesake_number)
        for row in (*seats, *self.requests):
            row.browser = browser_of.get(row.player_id)
        for game in self.games:
            game.is_open = game.status == "playing"
            game.guesses = _counted_guesses(game.moves)
        for seat in seats:
            room = self.rooms[seat.room]
            seat.person = person_of.get(seat.pupil_id, seat.public_id)
            seat.in_use = not (seat.is_removed or seat.has_left or seat.is_set_aside)
            seat.is_visitor = room.has_register and not seat.pupil_id
            seat.deadline = room.deadline_at and room.deadline_at + timedelta(seat.extra_days)
            seat.is_overdue = bool(seat.deadline and seat.deadline <= utc_now())
            is_left_out = room.open_only_for is not None and seat.id not in room.open_only_for
            seat.has_ended = room.phase == "closed" or seat.is_overdue or is_left_out


def _rows_of(model):
    rows = db.session.connection().execute(select(model.__table__).order_by(model.id))
    return [SimpleNamespace(**row) for row in rows.mappings()]


def _counted_guesses(moves):
    kinds = [kind for kind, _ in moves]
    counted = moves[: kinds.index("play on")] if "play on" in kinds else moves
    return [text for kind, text in counted if kind in {"letter", "word"}]
