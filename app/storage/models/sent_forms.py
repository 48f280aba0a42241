from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.storage.models.base import Model


class SentForm(Model):
    """A form that has just been sent, so that sending it again makes nothing more."""

    __tablename__ = "sent_forms"

    fingerprint: Mapped[str] = mapped_column(primary_key=True)
    # Both are empty while the form is still being answered.
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), index=True
    )
    leads_to: Mapped[str | None]
    # Whether its sender had no cookie yet.
    made_the_player: Mapped[bool] = mapped_column(default=False)
    ends_at: Mapped[datetime] = mapped_column(index=True)
