"""Paced: the projector shows how to join, and how far the class has got."""

from collections.abc import Sequence

from app.services.results import progress
from app.services.rooms import track
from app.storage.models import Room, Seat
from app.web.rooms.modes.base import ModeView


class PacedView(ModeView):
    host_template = "rooms/modes/paced.html"

    def host_context(self, room: Room, seats: Sequence[Seat], refusal: str) -> dict[str, object]:
        completion = progress.completion_of(room)
        return {"completion": completion, "runners": track.class_walk(seats, completion)}
