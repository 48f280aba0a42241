"""How each pupil did on each word: what every report, ranking and mark is made from."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from sqlalchemy import ColumnElement, select

from app.engine.game import MoveKind, Status
from app.engine.spelling import is_spelled_right
from app.services.rooms import timers
from app.services.rooms.access import pupils_in
from app.storage.database import db
from app.storage.games import StoredGame, games_where
from app.storage.models import GameRow, Pupil, Room, RoomWord, Spelling
from app.storage.models.rooms import Mode

WHOLE_CLASS = "The class"
_MOST_WORDS_SHOWN_WHOLE = 60


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"
    NOT_STARTED = "not started"


@dataclass(frozen=True)
class Result:
    word: RoomWord
    stored: StoredGame | None
    spelling: str | None
    is_set_for_all: bool  # the word was opened for the whole class, as it is not in a paced room

    @cached_property
    def outcome(self) -> Outcome:
        if self.stored is None:
            return Outcome.NOT_STARTED
        game = self.stored.game
        if game.status is Status.WON:
            return Outcome.WON
        if not game.guesses and game.ended_by in {None, MoveKind.STOP}:
            return Outcome.NOT_STARTED
        is_unfinished = not game.is_over or game.ended_by is MoveKind.STOP
        return Outcome.UNFINISHED if is_unfinished else Outcome.LOST

    @property
    def was_met(self) -> bool:
        """Whether the pupil had their chance, even if they made no guess in it."""
        was_closed = self.stored is not None and self.stored.game.is_over
        return self.outcome is not Outcome.NOT_STARTED or (self.is_set_for_all and was_closed)

    @property
    def is_miss(self) -> bool:
        return self.was_met and self.stored is not None and self.stored.game.status is Status.LOST

    @property
    def is_spelled_right(self) -> bool | None:
        if self.spelling is None or self.stored is None:
            return None
        return is_spelled_right(self.spelling, self.word.word, self.stored.game.word.alphabet)

    @property
    def needs_revising(self) -> bool:
        return not self.word.is_void and (self.is_miss or self.is_spelled_right is False)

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
    def is_absent(self) -> bool:
        return self.pupil is not None and not self.pupil.has_joined

    @property
    def counted(self) -> list[Result]:
        return [result for result in self.results if not result.word.is_void]

    @property
    def solved(self) -> int:
        return sum(result.outcome is Outcome.WON for result in self.counted)


def room_words(room: Room) -> list[RoomWord]:
    statement = select(RoomWord).filter_by(room_id=room.id).order_by(RoomWord.position)
    return list(db.session.scalars(statement))


def dealt_words(room: Room) -> list[RoomWord]:
    """Of a list of thousands, a lesson reaches only a few."""
    dealt = select(GameRow.word_index).filter_by(room_id=room.id)
    statement = select(RoomWord).filter_by(room_id=room.id).where(RoomWord.position.in_(dealt))
    return list(db.session.scalars(statement.order_by(RoomWord.position)))


def words_to_show(room: Room) -> list[RoomWord]:
    return room_words(room) if room.word_count <= _MOST_WORDS_SHOWN_WHOLE else dealt_words(room)


def class_results(room: Room, words: list[RoomWord]) -> list[PupilResults]:
    """For every place, absent pupils included."""
    timers.keep_every_boards_time(room)
    work = _Work.of(room, GameRow.room_id == room.id, Pupil.room_id == room.id)
    # A register's rows must line up with the register, whoever has been sent out.
    reported = select(Pupil).where(
        Pupil.room_id == room.id, ~Pupil.is_removed | Pupil.is_on_register
    )
    pupils: list[Pupil | None] = [*db.session.scalars(reported.order_by(Pupil.id))]
    if room.mode == Mode.TOGETHER and not pupils_in(room):
        pupils = [None]
    return [work.results_of(pupil, words) for pupil in pupils]


def pupil_results(room: Room, pupil: Pupil, words: list[RoomWord]) -> PupilResults:
    own = GameRow.room_id == room.id if room.mode == Mode.TOGETHER else GameRow.pupil_id == pupil.id
    return _Work.of(room, own, Pupil.id == pupil.id).results_of(pupil, words)


@dataclass(frozen=True)
class _Work:
    """Boards and spellings, by pupil and word. The class's own board has no pupil."""

    boards: dict[tuple[int | None, int | None], StoredGame]
    spellings: dict[tuple[int | None, int], str | None]
    is_set_for_all: bool

    @classmethod
    def of(cls, room: Room, games: ColumnElement[bool], pupils: ColumnElement[bool]) -> "_Work":
        boards: dict[tuple[int | None, int | None], StoredGame] = {}
        for stored in games_where(games):
            place = (stored.pupil_id, stored.word_index)
            # A retry replaces the earlier go only once it has been played to its end.
            if place not in boards or (stored.game.is_over and stored.game.guesses):
                boards[place] = stored
        typed = select(Spelling).join(Pupil).where(pupils)
        spellings = db.session.scalars(typed).all() if room.asks_spelling else []
        return cls(
            boards,
            {(it.pupil_id, it.word_index): it.typed for it in spellings},
            room.mode != Mode.PACED,
        )

    def results_of(self, pupil: Pupil | None, words: list[RoomWord]) -> PupilResults:
        pupil_id = pupil.id if pupil else None
        results = [
            Result(
                word,
                self._board(pupil, word),
                self.spellings.get((pupil_id, word.position)),
                self.is_set_for_all,
            )
            for word in words
        ]
        return PupilResults(pupil, results)

    def _board(self, pupil: Pupil | None, word: RoomWord) -> StoredGame | None:
        shared = self.boards.get((None, word.position))
        if pupil is None or shared is None:
            return self.boards.get((pupil.id if pupil else None, word.position))
        # The class's board is the pupil's too, unless it was over before they came.
        came_late = shared.game.is_over and (shared.moved_at or shared.started_at) < pupil.joined_at
        return shared if pupil.has_joined and not came_late else None
