from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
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
    is_removed: Mapped[bool] = mapped_column(default=False)
    team: Mapped[int] = mapped_column(default=0)
    vote: Mapped[str] = mapped_column(default="")
    vote_turn: Mapped[int] = mapped_column(default=-1)
    joined_at: Mapped[datetime] = mapped_column(default=utc_now)
    seen_at: Mapped[datetime | None]  # none until their page has asked for news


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
