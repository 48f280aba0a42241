"""Marks: words solved out of words set. Speed never counts."""

from dataclasses import dataclass

from app.services.rooms import dealing, results
from app.services.rooms.results import Outcome, PupilResults, Result
from app.storage.models import Room
from app.storage.models.rooms import Mode


@dataclass(frozen=True)
class Mark:
    of: PupilResults
    out_of: int

    @property
    def member_id(self) -> int | None:
        return self.of.pupil.member_id if self.of.pupil else None

    @property
    def is_absent(self) -> bool:
        return self.of.pupil is not None and not self.of.pupil.has_joined

    @property
    def counted(self) -> list[Result]:
        return [result for result in self.of.results if not result.word.is_void]

    @property
    def solved(self) -> int:
        return sum(result.outcome is Outcome.WON for result in self.counted)

    @property
    def percent(self) -> int | None:
        """Halves round up, as a teacher would round them."""
        if self.is_absent or not self.out_of:
            return None
        return (200 * self.solved + self.out_of) // (2 * self.out_of)

    @property
    def wrong_guesses(self) -> int:
        return sum(result.wrong_guesses for result in self.counted)

    @property
    def hints(self) -> int:
        return sum(result.stored.game.hint_count for result in self.counted if result.stored)

    @property
    def spelled(self) -> int:
        return sum(result.is_spelled_right is True for result in self.counted)

    @property
    def was_retried(self) -> bool:
        return any(it.stored.is_retry and it.guesses for it in self.counted if it.stored)


def marks_for(room: Room) -> list[Mark]:
    """In register order, and then the order of joining."""
    words = results.dealt_words(room)
    everyone = results.class_results(room, words)
    everyone.sort(key=lambda it: not (it.pupil and it.pupil.is_on_register))
    # A race that ended early is marked on the words that it reached.
    words_set = room.word_count if room.mode == Mode.PACED else len(words)
    voided = dealing.void_positions(room)
    if room.mode != Mode.PACED:
        voided &= {word.position for word in words}
    return [Mark(pupil, words_set - len(voided)) for pupil in everyone]
