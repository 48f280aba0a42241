from datetime import datetime

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id


class Challenge(Model):
    __tablename__ = "challenges"

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    word: Mapped[str]
    clue: Mapped[str]
    language: Mapped[str]
    lives: Mapped[int]
    says_words: Mapped[bool] = mapped_column(server_default=false())
    rules_version: Mapped[int] = mapped_column(server_default="1")  # the same for all who try it
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
