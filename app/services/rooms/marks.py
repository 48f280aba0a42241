"""Marks: words solved out of words set. Speed never counts."""

from dataclasses import dataclass

from app.services.rooms import dealing, results
from app.services.rooms.results import PupilResults
from app.storage.models import Room, RoomWord
from app.storage.models.rooms import Mode


@dataclass(frozen=True)
class Mark:
    of: PupilResults
    out_of: int

    @property
    def member_id(self) -> int | None:
        return self.of.pupil.member_id if self.of.pupil else None

    @property
    def percent(self) -> int | None:
        """Halves round up, as a teacher would round them."""
        if self.of.is_absent or not self.out_of:
            return None
        return (200 * self.of.solved + self.out_of) // (2 * self.out_of)

    @property
    def wrong_guesses(self) -> int:
        return sum(result.wrong_guesses for result in self.of.counted)

    @property
    def hints(self) -> int:
        return sum(result.stored.game.hint_count for result in self.of.counted if result.stored)

    @property
    def spelled(self) -> int:
        return sum(result.is_spelled_right is True for result in self.of.counted)

    @property
    def was_retried(self) -> bool:
        return any(it.stored.is_retry and it.guesses for it in self.of.counted if it.stored)


def marks_for(room: Room) -> list[Mark]:
    """In register order, and then the order of joining."""
    words = results.dealt_words(room)
    everyone = results.class_results(room, words)
    everyone.sort(key=lambda it: not (it.pupil and it.pupil.is_on_register))
    total = out_of(room, words)
    return [Mark(pupil, total) for pupil in everyone]


def out_of(room: Room, dealt: list[RoomWord]) -> int:
    """A race that ended early is marked on the words that it reached."""
    if room.mode == Mode.PACED:
        return room.word_count - len(dealing.void_positions(room))
    return sum(not word.is_void for word in dealt)
