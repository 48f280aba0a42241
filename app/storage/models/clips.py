from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from app.storage.models.base import Model


def _deleted_with(table: str) -> Mapped[int | None]:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), index=True)


class Clip(Model):
    """A word or a clue as a voice says it. Any clip may be deleted, since it can be made again."""

    __tablename__ = "clips"
    __table_args__ = (Index(None, "size", "is_urgent", "asked_at"),)

    # A keyed hash of the owner, the voice and the text, so it tells nobody the word.
    id: Mapped[str] = mapped_column(primary_key=True)
    voice: Mapped[str]
    asked_at: Mapped[datetime]
    is_urgent: Mapped[bool]  # somebody has pressed the button already

    # Whose words these are, and what asked for them last. A built-in word has none of these.
    owner_id: Mapped[int | None] = _deleted_with("players")
    room_id: Mapped[int | None] = _deleted_with("rooms")
    list_id: Mapped[int | None] = _deleted_with("word_lists")
    draft_id: Mapped[int | None] = _deleted_with("drafts")
    challenge_id: Mapped[int | None] = _deleted_with("challenges")
    game_id: Mapped[int | None] = _deleted_with("games")

    # A clip that is waiting to be made has its text, and a size of 0. A made one has no text.
    text: Mapped[str]
    size: Mapped[int] = mapped_column(default=0)
    sound: Mapped[bytes | None]
