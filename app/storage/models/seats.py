from datetime import datetime

from sqlalchemy import JSON, ForeignKey, UniqueConstraint, and_
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id
from app.storage.models.classes import Named
from app.storage.models.rooms import Room


class Seat(Named, Model):
    """One person's place in one room. Their work stays with it when their browser changes."""

    __tablename__ = "seats"
    __table_args__ = (UniqueConstraint("room_id", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    room_id: Mapped[int] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"))
    room: Mapped[Room] = relationship(viewonly=True)

    # Whose it is. A class's room has a seat for each pupil; anyone else gives only a name.
    pupil_id: Mapped[int | None] = mapped_column(
        ForeignKey("pupils.id", ondelete="SET NULL"), index=True
    )
    register_order: Mapped[int | None]  # outlasts the class, as `pupil_id` does not
    former_name: Mapped[str | None]  # what they typed, if the host has renamed them

    # The browser that holds it, and the one that lost it to another or by being removed.
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    last_player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    has_joined: Mapped[bool] = mapped_column(default=False)
    joined_at: Mapped[datetime] = mapped_column(default=utc_now)
    seen_at: Mapped[datetime | None]  # none until their page has asked for news

    # Three reasons why it cannot be used. Each can be undone.
    is_removed: Mapped[bool] = mapped_column(default=False)  # by the host, from this room
    has_left: Mapped[bool] = mapped_column(default=False)  # the register
    is_set_aside: Mapped[bool] = mapped_column(default=False)  # by a WorkMove

    extra_lives: Mapped[int] = mapped_column(default=0)
    extra_seconds: Mapped[int] = mapped_column(default=0)
    extra_days: Mapped[int] = mapped_column(default=0)
    retries_allowed: Mapped[int] = mapped_column(default=0)
    retry_words: Mapped[list[int]] = mapped_column(JSON, default=list)  # positions yet to be dealt
    covered_board: Mapped[str | None]  # the public id of the game whose word is hidden, to spell

    team: Mapped[int] = mapped_column(default=0)
    vote: Mapped[str] = mapped_column(default="")
    vote_turn: Mapped[int] = mapped_column(default=-1)

    @property
    def is_on_register(self) -> bool:
        return self.register_order is not None

    @property
    def is_visitor(self) -> bool:
        return not self.is_on_register and self.room.has_register

    @property
    def is_in_use(self) -> bool:
        return not (self.is_removed or self.has_left or self.is_set_aside)


IS_IN_USE = and_(~Seat.is_removed, ~Seat.has_left, ~Seat.is_set_aside)


class JoinRequest(Model):
    """Someone who needs the host's approval: for a seat that exists, or for a new one."""

    __tablename__ = "join_requests"
    __table_args__ = (UniqueConstraint("room_id", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    room_id: Mapped[int] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"))
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    seat_id: Mapped[int | None] = mapped_column(
        ForeignKey("seats.id", ondelete="CASCADE"), index=True
    )
    name: Mapped[str]
    is_refused: Mapped[bool] = mapped_column(default=False)  # kept, so that their page can say so

    @property
    def ticket(self) -> int:
        """Shown on both screens, so the host can tell which device is asking."""
        return int(self.public_id, 16) % 900 + 100


class WorkMove(Model):
    """What is needed to undo moving a visitor's work to a pupil."""

    __tablename__ = "work_moves"

    # The visitor's seat, which now has the pupil's name, and the seat that was the pupil's.
    seat_id: Mapped[int] = mapped_column(ForeignKey("seats.id", ondelete="CASCADE"), index=True)
    set_aside_seat_id: Mapped[int] = mapped_column(
        ForeignKey("seats.id", ondelete="CASCADE"), primary_key=True
    )
    visitors_player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    visitors_extras: Mapped[list[int]] = mapped_column(JSON)
    # Set when another browser takes the seat: the games that the visitor had played by then.
    visitors_boards: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
