from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id


class Mode(StrEnum):
    PACED = "paced"
    RACE = "race"
    TOGETHER = "together"


class Phase(StrEnum):
    LOBBY = "lobby"
    OPEN = "open"
    REVEAL = "reveal"  # between two words of a race or a together room
    CLOSED = "closed"


class Room(Model):
    __tablename__ = "rooms"

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    host_key: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)

    # Fixed when the room is made.
    title: Mapped[str]
    mode: Mapped[str]
    language: Mapped[str]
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
    is_cheat: Mapped[bool] = mapped_column(server_default=false())
    team_count: Mapped[int]  # 0 when the class plays as one
    asks_spelling: Mapped[bool] = mapped_column(server_default=false())
    is_for_marks: Mapped[bool] = mapped_column(server_default=false())
    class_id: Mapped[int | None] = mapped_column(
        ForeignKey("classes.id", ondelete="SET NULL"), index=True
    )
    is_for_one_pupil: Mapped[bool] = mapped_column(server_default=false())
    time_zone: Mapped[str] = mapped_column(server_default="UTC")

    # The host may change these at any time.
    size_cap: Mapped[int]
    shows_ranking: Mapped[bool]
    is_locked: Mapped[bool] = mapped_column(default=False)
    deadline_at: Mapped[datetime | None]
    closes_at: Mapped[datetime | None]  # the deadline, plus the longest extension that a pupil has

    # Where the lesson has got to. `version` goes up whenever pupils' pages should look again.
    version: Mapped[int] = mapped_column(default=0)
    active_at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    phase: Mapped[str] = mapped_column(default=Phase.LOBBY.value)
    word_index: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime | None]
    paused_at: Mapped[datetime | None]
    closed_at: Mapped[datetime | None]

    # For a together room: each guess or skip ends a turn, and `tally` is the last vote counted.
    turn: Mapped[int] = mapped_column(default=0)
    tally: Mapped[dict[str, int]] = mapped_column(JSON, default=dict)
    is_tied: Mapped[bool] = mapped_column(default=False)
    team_points: Mapped[list[int]] = mapped_column(JSON, default=list)


class RoomWord(Model):
    """The room's own copy, so that changing a list never changes a lesson or its report."""

    __tablename__ = "room_words"

    room_id: Mapped[int] = mapped_column(
        ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True
    )
    position: Mapped[int] = mapped_column(primary_key=True)
    word: Mapped[str]
    clue: Mapped[str]
    is_void: Mapped[bool] = mapped_column(server_default=false())


class RoomHost(Model):
    """A player besides the owner who has opened the room's private link."""

    __tablename__ = "room_hosts"

    room_id: Mapped[int] = mapped_column(
        ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True
    )
    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    )
