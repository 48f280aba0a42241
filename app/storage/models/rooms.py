from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.engine.task import Task
from app.storage.models.base import Model, new_public_id


class ModeName(StrEnum):
    PACED = "paced"
    RACE = "race"
    TOGETHER = "together"


class Phase(StrEnum):
    LOBBY = "lobby"
    OPEN = "open"
    REVEAL = "reveal"  # between two words of a race or a together room
    CLOSED = "closed"


class Purpose(StrEnum):
    LESSON = "lesson"
    MISSED_WORDS = "missed words"  # of one other room
    REVISION = "revision"  # of a class's or a pupil's rooms


class Room(Model):
    __tablename__ = "rooms"

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    host_key: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)

    # What its title is made of: see services/rooms/titles.py.
    title: Mapped[str]
    purpose: Mapped[str] = mapped_column(server_default=Purpose.LESSON.value)
    first_words: Mapped[str] = mapped_column(server_default="")
    title_number: Mapped[int] = mapped_column(server_default="1")
    builtin_list_id: Mapped[str | None]

    # Fixed when the room is made.
    mode: Mapped[str]
    # Every board is dealt under these rules, so an upgrade in mid-test treats all pupils alike.
    rules_version: Mapped[int] = mapped_column(server_default="1")
    language: Mapped[str]
    patterns: Mapped[str] = mapped_column(server_default="")  # that have keys: "ch sh th"
    shows_articles: Mapped[bool]
    word_count: Mapped[int]
    lives: Mapped[int]
    vowel_help: Mapped[bool]
    first_letter: Mapped[bool]
    picture: Mapped[str]
    clue_mode: Mapped[str]
    shuffles: Mapped[bool]
    timer_seconds: Mapped[int | None]
    generates_names: Mapped[bool]
    allows_hints: Mapped[bool] = mapped_column(server_default=false())
    says_words: Mapped[bool] = mapped_column(server_default=false())  # even while they are hidden
    is_cheat: Mapped[bool] = mapped_column(server_default=false())
    team_count: Mapped[int]  # 0 when the class plays as one
    task: Mapped[str] = mapped_column(server_default=Task.GUESS.value)
    marks_spelling: Mapped[bool] = mapped_column(server_default=false())  # and not guessing
    is_for_marks: Mapped[bool] = mapped_column(server_default=false())
    class_id: Mapped[int | None] = mapped_column(
        ForeignKey("classes.id", ondelete="SET NULL"), index=True
    )
    has_register: Mapped[bool] = mapped_column(server_default=false())  # even if the class is gone
    is_for_chosen_pupils: Mapped[bool] = mapped_column(server_default=false())
    time_zone: Mapped[str] = mapped_column(server_default="UTC")

    # The host may change these at any time.
    size_cap: Mapped[int]
    shows_ranking: Mapped[bool]
    is_locked: Mapped[bool] = mapped_column(default=False)
    void_positions: Mapped[list[int]] = mapped_column(JSON, default=list)
    opens_at: Mapped[datetime | None]  # when homework leaves its lobby by itself
    deadline_at: Mapped[datetime | None]
    # Of the deadlines that pupils' extra days make: the next to come, and the last.
    next_deadline_at: Mapped[datetime | None]
    closes_at: Mapped[datetime | None]

    # Where the lesson has got to. `version` goes up whenever pupils' pages should look again.
    version: Mapped[int] = mapped_column(default=0)
    active_at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    phase: Mapped[str] = mapped_column(default=Phase.LOBBY.value)
    word_index: Mapped[int] = mapped_column(default=0)
    last_word_index: Mapped[int | None]  # the word before, since void ones are passed over
    word_opened_at: Mapped[datetime | None]
    due_at: Mapped[datetime | None]
    heard_at: Mapped[datetime | None]  # the last request while a timer could run
    paused_at: Mapped[datetime | None]
    closed_at: Mapped[datetime | None]
    times_closed: Mapped[int] = mapped_column(server_default="0")
    # The ids of the seats that were given extra days after the teacher had closed it early.
    open_only_for: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))

    # For a together room: each guess or skip ends a turn, and `tally` is the last vote counted.
    turn: Mapped[int] = mapped_column(default=0)
    tally: Mapped[dict[str, int]] = mapped_column(JSON, default=dict)
    is_tied: Mapped[bool] = mapped_column(default=False)
    team_points: Mapped[list[int]] = mapped_column(JSON, default=list)
    skips_empty_teams: Mapped[bool] = mapped_column(server_default=false())

    @property
    def starts_later(self) -> bool:
        return self.opens_at is not None and self.phase == Phase.LOBBY

    @property
    def asks_guessing(self) -> bool:
        return Task(self.task).asks_guessing

    @property
    def asks_spelling(self) -> bool:
        return Task(self.task).asks_spelling


class RoomWord(Model):
    """The room's own copy, so that changing a list never changes a lesson or its report."""

    __tablename__ = "room_words"

    room_id: Mapped[int] = mapped_column(
        ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True
    )
    position: Mapped[int] = mapped_column(primary_key=True)
    word: Mapped[str]
    clue: Mapped[str]
    note: Mapped[str] = mapped_column(server_default="")
    group_name: Mapped[str] = mapped_column(server_default="")
    picture: Mapped[str] = mapped_column(server_default="")
    recording: Mapped[str] = mapped_column(server_default="")
    said_as: Mapped[str] = mapped_column(server_default="")


class RoomHost(Model):
    """A player besides the owner who has opened the room's private link."""

    __tablename__ = "room_hosts"

    room_id: Mapped[int] = mapped_column(
        ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True
    )
    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    )
