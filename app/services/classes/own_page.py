"""All that a pupil's own page shows."""

from dataclasses import dataclass

from app.services.classes import cards, past_work
from app.services.classes.practice import boards, progress
from app.services.classes.practice.days import class_of
from app.services.classes.practice.garden import Garden, garden_of
from app.services.classes.practice.progress import Progress
from app.services.classes.practice.today import Today, today_for
from app.services.results.marks import Mark
from app.services.results.progress import Count, completion_of_each
from app.services.rooms.modes import mode_of
from app.services.rooms.seats.seating import has_retry_waiting
from app.storage.models import Pupil, Seat


@dataclass(frozen=True)
class OwnPage:
    seats: cards.OwnSeats
    counts: dict[int, Count]  # by seat id, in the open rooms that they play at their own pace
    past: list[Seat]  # the finished ones to list
    has_older: bool
    marks: dict[int | None, Mark]  # by seat id
    today: Today
    has_board_begun: bool
    progress: Progress
    garden: Garden

    @property
    def has_practice_left(self) -> bool:
        return self.has_board_begun or bool(self.today.left)

    @property
    def finished_but_open(self) -> list[Seat]:
        done = {seat_id for seat_id, count in self.counts.items() if count.is_finished}
        return [it for it in self.seats.to_do if it.id in done and not has_retry_waiting(it)]


def own_page_of(player_id: int | None, pupil: Pupil, *, with_older: bool) -> OwnPage:
    seats, today = cards.seats_of(pupil), today_for(pupil)
    paced = [it for it in seats.to_do if it.has_joined and mode_of(it.room).may_be_homework]
    completions = completion_of_each([it.room for it in paced])
    # A name tapped on a tablet does not open finished tests.
    finished = [it for it in seats.finished if not cards.needs_card_for(player_id, it.room)]
    past = finished if with_older else finished[: cards.RECENT_ROOMS]
    return OwnPage(
        seats,
        {it.id: completions[it.room_id].by_seat.get(it.id, Count()) for it in paced},
        past,
        len(past) < len(finished),
        past_work.marks_at(player_id, past),
        today,
        boards.board_begun(pupil, today) is not None,
        progress.progress_of(class_of(pupil), pupil).of(pupil),
        garden_of(pupil, today.history),
    )
