"""What a pupil is told of how they did, once there is nothing more to play. Counts only."""

from dataclasses import dataclass

from app.services.results import marks, missed_words, progress
from app.services.rooms.answer_visibility import holds_marks_back
from app.services.rooms.modes import mode_of
from app.storage.models import Seat


@dataclass(frozen=True)
class Summary:
    solved: int | None  # none while it would tell which spellings in a test were right
    out_of: int
    was_cut_off: bool  # with words that they could still have reached
    to_practise: int
    held_back: int


def summary_of(seat: Seat) -> Summary:
    room, missed = seat.room, missed_words.of_seat(seat)
    mode = mode_of(room)
    if mode.has_own_boards:
        (mark,) = marks.marks_in([room], Seat.id == seat.id)
    else:
        mark = marks.class_mark(room)
    was_cut_off = mode.marks_unreached_words and progress.played_out_at(seat) < mark.out_of
    solved = None if holds_marks_back(room) else mark.solved
    return Summary(solved, mark.out_of, was_cut_off, len(missed.words), missed.held_back)
