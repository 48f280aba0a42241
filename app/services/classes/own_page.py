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
    marks: dict[int | None, Mark]  # by seat id
    needing_card: list[Seat]  # finished tests, which a name tapped on a tablet does not open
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


def own_page_of(player_id: int | None, pupil: Pupil) -> OwnPage:
    seats, today = cards.seats_of(pupil), today_for(pupil)
    paced = [it for it in seats.to_do if it.has_joined and mode_of(it.room).may_be_homework]
    completions = completion_of_each([it.room for it in paced])
    return OwnPage(
        seats,
        {it.id: completions[it.room_id].by_seat.get(it.id, Count()) for it in paced},
        past_work.marks_at(player_id, seats.finished),
        [it for it in seats.finished if cards.needs_card_for(player_id, it.room)],
        today,
        boards.board_begun(pupil, today) is not None,
        progress.progress_of(class_of(pupil), pupil).of(pupil),
        garden_of(pupil, today.history),
    )
