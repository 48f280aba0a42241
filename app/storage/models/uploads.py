from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.storage.models.base import Model


class Upload(Model):
    """A teacher's picture or recording. Whoever copies its word gets a row of their own."""

    __tablename__ = "uploads"

    # Made from the content, so every copy has the same id and entries need no rewriting.
    id: Mapped[str] = mapped_column(primary_key=True)
    owner_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    content_type: Mapped[str]
    content: Mapped[bytes]
