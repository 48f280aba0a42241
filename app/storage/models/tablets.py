from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id
from app.storage.models.classes import SchoolClass


class Tablet(Model):
    """A browser that is pinned to a class. Deleting the row unpins it."""

    __tablename__ = "tablets"

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]  # empty if the teacher gave none
    token_hash: Mapped[str] = mapped_column(unique=True)
    passcode_hash: Mapped[str]
    # Whose turn it is. Each turn is a new guest, so that nothing passes from child to child.
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    touched_at: Mapped[datetime] = mapped_column(default=utc_now)

    school_class: Mapped[SchoolClass] = relationship()


class PinningCode(Model):
    """Pins tablets for a few minutes, so that the teacher need never sign in on one."""

    __tablename__ = "pinning_codes"

    class_id: Mapped[int] = mapped_column(
        ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True
    )
    code: Mapped[str] = mapped_column(unique=True)
    ends_at: Mapped[datetime]
