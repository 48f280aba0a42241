"""What a pupil is told of how they did, once there is nothing more to play. Counts only."""

from dataclasses import dataclass

from app.services.results import marks, missed_words, progress
from app.services.rooms.modes import mode_of
from app.storage.models import Seat


@dataclass(frozen=True)
class Summary:
    solved: int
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
    return Summary(mark.solved, mark.out_of, was_cut_off, len(missed.words), missed.held_back)
