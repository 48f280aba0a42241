from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id


class Account(Model):
    """A way for other browsers to become a player. What they make still belongs to the player."""

    __tablename__ = "accounts"

    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    public_id: Mapped[str] = mapped_column(
        default=new_public_id, server_default="", unique=True, index=True
    )
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]  # empty if only the school's own sign-in opens it
    is_staff: Mapped[bool] = mapped_column(server_default=false())
    is_admin: Mapped[bool] = mapped_column(server_default=false())
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    # A request to be made staff, until it is answered.
    asked_at: Mapped[datetime | None]
    request_note: Mapped[str] = mapped_column(server_default="")
    # A link for choosing a new password, until it is used.
    reset_hash: Mapped[str | None]
    reset_ends_at: Mapped[datetime | None]

    def forget_request(self) -> None:
        self.asked_at, self.request_note = None, ""


class Identity(Model):
    """Who an account is at the school's OpenID Connect provider."""

    __tablename__ = "identities"
    __table_args__ = (UniqueConstraint("issuer", "subject"),)

    player_id: Mapped[int] = mapped_column(
        ForeignKey("accounts.player_id", ondelete="CASCADE"), primary_key=True
    )
    issuer: Mapped[str]
    subject: Mapped[str]
    was_staff: Mapped[bool]  # by its claims, at the last sign-in


class Throttle(Model):
    """Tries at something in the current stretch of time."""

    __tablename__ = "throttles"

    key: Mapped[str] = mapped_column(primary_key=True)
    tries: Mapped[int]
    ends_at: Mapped[datetime] = mapped_column(index=True)
