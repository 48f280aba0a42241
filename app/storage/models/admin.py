from datetime import datetime

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id


class AdminAction(Model):
    """A line of the log. It holds copies of names, so that it outlasts the accounts in it."""

    __tablename__ = "admin_actions"

    id: Mapped[int] = mapped_column(primary_key=True)
    done_at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    done_by: Mapped[str | None]  # none for a command
    kind: Mapped[str]
    details: Mapped[dict[str, str | int]] = mapped_column(JSON)


class Invitation(Model):
    """A link that makes staff of whoever follows it, until its places or its time run out."""

    __tablename__ = "invitations"

    public_id: Mapped[str] = mapped_column(primary_key=True, default=new_public_id)
    title: Mapped[str]  # for administrators, to tell one link from another
    places: Mapped[int]
    taken: Mapped[int] = mapped_column(default=0)
    ends_at: Mapped[datetime]


class ServerState(Model):
    """What is true of the whole server. There is at most one row."""

    __tablename__ = "server_state"

    id: Mapped[int] = mapped_column(primary_key=True)
    is_registration_closed: Mapped[bool] = mapped_column(default=False)
    backed_up_at: Mapped[datetime | None]
