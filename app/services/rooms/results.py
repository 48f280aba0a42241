"""How each pupil did on each word: what every report, ranking and mark is made from."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from sqlalchemy import select

from app.engine.game import MoveKind, Status
from app.services.rooms import timers
from app.services.rooms.access import pupils_in
from app.storage.database import db
from app.storage.games import StoredGame, games_where
from app.storage.models import GameRow, Pupil, Room, RoomWord
from app.storage.models.rooms import Mode

WHOLE_CLASS = "The class"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"
    NOT_STARTED = "not started"


@dataclass(frozen=True)
class Result:
    word: RoomWord
    stored: StoredGame | None

    @cached_property
    def outcome(self) -> Outcome:
        if self.stored is None:
            return Outcome.NOT_STARTED
        game = self.stored.game
        if game.status is Status.WON:
            return Outcome.WON
        if not game.guesses and game.ended_by is not MoveKind.GIVE_UP:
            return Outcome.NOT_STARTED
        is_unfinished = not game.is_over or game.ended_by is MoveKind.STOP
        return Outcome.UNFINISHED if is_unfinished else Outcome.LOST

    @property
    def is_miss(self) -> bool:
        """Tried, over, and not solved."""
        was_tried = self.outcome in {Outcome.LOST, Outcome.UNFINISHED}
        return was_tried and self.stored is not None and self.stored.game.is_over

    @property
    def wrong_guesses(self) -> int:
        return self.stored.game.wrong_count if self.stored else 0

    @property
    def guesses(self) -> list[tuple[str, bool]]:
        """Each counted guess, without spaces, and whether it hit."""
        if self.stored is None:
            return []
        game = self.stored.game
        return [(guess.text.replace(" ", ""), game.is_hit(guess)) for guess in game.guesses]

    @property
    def seconds(self) -> float:
        """From the deal to the last counted move, without pauses."""
        if not self.stored or not self.stored.moved_at or self.outcome is Outcome.NOT_STARTED:
            return 0
        return max(0, (self.stored.moved_at - self.stored.started_at).total_seconds())


@dataclass(frozen=True)
class PupilResults:
    pupil: Pupil | None  # none for a together room that had no pupils' devices
    results: list[Result]

    @property
    def name(self) -> str:
        return self.pupil.name if self.pupil else WHOLE_CLASS

    @property
    def solved(self) -> int:
        return sum(result.outcome is Outcome.WON for result in self.results)

    @property
    def wrong_guesses(self) -> int:
        return sum(result.wrong_guesses for result in self.results)


def room_words(room: Room) -> list[RoomWord]:
    statement = select(RoomWord).filter_by(room_id=room.id).order_by(RoomWord.position)
    return list(db.session.scalars(statement))


def dealt_words(room: Room) -> list[RoomWord]:
    """Of a list of thousands, a lesson reaches only a few."""
    dealt = select(GameRow.word_index).filter_by(room_id=room.id)
    statement = select(RoomWord).filter_by(room_id=room.id).where(RoomWord.position.in_(dealt))
    return list(db.session.scalars(statement.order_by(RoomWord.position)))


def class_results(room: Room, words: list[RoomWord]) -> list[PupilResults]:
    """In the order that pupils joined."""
    timers.keep_every_boards_time(room)
    boards = _by_place(games_where(GameRow.room_id == room.id))
    pupils: list[Pupil | None] = [*pupils_in(room)]
    if room.mode == Mode.TOGETHER and not pupils:
        pupils = [None]
    return [_results_of(pupil, words, boards) for pupil in pupils]


def pupil_results(room: Room, pupil: Pupil) -> PupilResults:
    own = GameRow.room_id == room.id if room.mode == Mode.TOGETHER else GameRow.pupil_id == pupil.id
    return _results_of(pupil, dealt_words(room), _by_place(games_where(own)))


_Boards = dict[tuple[int | None, int | None], StoredGame]


def _by_place(games: list[StoredGame]) -> _Boards:
    return {(stored.pupil_id, stored.word_index): stored for stored in games}


def _results_of(pupil: Pupil | None, words: list[RoomWord], boards: _Boards) -> PupilResults:
    def board_for(word: RoomWord) -> StoredGame | None:
        shared = boards.get((None, word.position))
        if pupil is None or shared is None:
            return boards.get((pupil.id if pupil else None, word.position))
        # The class's board is the pupil's too, unless it was over before they came.
        came_late = shared.game.is_over and (shared.moved_at or shared.started_at) < pupil.joined_at
        return None if came_late else shared

    return PupilResults(pupil, [Result(word, board_for(word)) for word in words])
