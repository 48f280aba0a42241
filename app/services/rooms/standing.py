"""Where a pupil has got to and, once that is settled, how they did. Counts only: no words."""

from dataclasses import dataclass
from datetime import datetime

from app.services.rooms import dealing, homework, marks, ranking, reports, results
from app.services.rooms.playing import Seat
from app.services.rooms.ranking import Rank
from app.storage.games import StoredGame
from app.storage.models.rooms import Mode, Phase


@dataclass(frozen=True)
class Summary:
    solved: int
    out_of: int
    to_practise: int


@dataclass(frozen=True)
class Standing:
    word_number: int
    is_retry: bool
    has_next: bool
    deadline: datetime | None
    rank: Rank | None
    summary: Summary | None


def standing_of(seat: Seat, stored: StoredGame) -> Standing:
    room, pupil = seat.room, seat.pupil
    is_paced = room.mode == Mode.PACED
    number = len(dealing.dealt_positions(pupil)) if is_paced else room.word_index + 1
    has_more = is_paced and number < room.word_count and not homework.has_ended_for(room, pupil)
    has_next = stored.game.is_over and (has_more or bool(pupil.retry_words))
    is_done = stored.game.is_over and not has_next and (is_paced or room.phase == Phase.CLOSED)
    is_ranked = room.mode == Mode.RACE and room.phase != Phase.OPEN and not room.is_for_marks
    ranks = ranking.ranking(room) if is_ranked else []
    return Standing(
        word_number=number,
        is_retry=stored.is_retry,
        has_next=has_next,
        deadline=homework.deadline_for(room, pupil.extra_days),
        rank=next((rank for rank in ranks if rank.pupil_id == pupil.id), None),
        summary=_summary(seat) if is_done else None,
    )


def _summary(seat: Seat) -> Summary:
    words = results.dealt_words(seat.room)
    return Summary(
        solved=results.pupil_results(seat.room, seat.pupil, words).solved,
        out_of=marks.out_of(seat.room, words),
        to_practise=len(reports.own_misses(seat.room, seat.pupil)),
    )
