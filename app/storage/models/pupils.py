from datetime import datetime

from sqlalchemy import JSON, ForeignKey, UniqueConstraint, false, true
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id


class Pupil(Model):
    """A place in a room. Games belong to the place, so they stay when its browser changes."""

    __tablename__ = "pupils"
    __table_args__ = (UniqueConstraint("room_id", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    room_id: Mapped[int] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"))
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    name: Mapped[str]
    former_name: Mapped[str | None]  # what they typed, if the host has renamed them
    is_removed: Mapped[bool] = mapped_column(default=False)
    team: Mapped[int] = mapped_column(default=0)
    vote: Mapped[str] = mapped_column(default="")
    vote_turn: Mapped[int] = mapped_column(default=-1)
    joined_at: Mapped[datetime] = mapped_column(default=utc_now)
    seen_at: Mapped[datetime | None]  # none until their page has asked for news

    # A class's room starts with a place for each member. One that is never joined is an absence.
    member_id: Mapped[int | None] = mapped_column(
        ForeignKey("members.id", ondelete="SET NULL"), index=True
    )
    is_on_register: Mapped[bool] = mapped_column(server_default=false())
    has_joined: Mapped[bool] = mapped_column(server_default=true())
    extra_lives: Mapped[int] = mapped_column(server_default="0")
    extra_seconds: Mapped[int] = mapped_column(server_default="0")
    extra_days: Mapped[int] = mapped_column(server_default="0")
    retry_words: Mapped[list[int] | None] = mapped_column(JSON)  # positions yet to be dealt again


class Spelling(Model):
    """A word that a pupil has covered and, once `typed` is set, spelled from memory."""

    __tablename__ = "spellings"

    pupil_id: Mapped[int] = mapped_column(
        ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True
    )
    word_index: Mapped[int] = mapped_column(primary_key=True)
    retry_number: Mapped[int] = mapped_column(server_default="0")
    typed: Mapped[str | None]


class JoinRequest(Model):
    """Someone who needs the host's say-so: for a place that exists, or to enter a locked room."""

    __tablename__ = "join_requests"
    __table_args__ = (UniqueConstraint("room_id", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    room_id: Mapped[int] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"))
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    pupil_id: Mapped[int | None] = mapped_column(
        ForeignKey("pupils.id", ondelete="CASCADE"), index=True
    )
    name: Mapped[str]

    @property
    def ticket(self) -> int:
        """Shown on both screens, so the host can tell which device is asking."""
        return int(self.public_id, 16) % 900 + 100
