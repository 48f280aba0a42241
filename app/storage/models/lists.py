from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id


class OwnList(Model):
    __tablename__ = "word_lists"

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    # A second name for the list that lets anyone play it, but not read it.
    practice_id: Mapped[str | None] = mapped_column(unique=True)
    # A third, that lets a colleague read it and take a copy.
    copy_id: Mapped[str | None] = mapped_column(unique=True, index=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    title: Mapped[str]
    language: Mapped[str]
    clue_mode: Mapped[str]
    shows_articles: Mapped[bool]
    # Each is `Entry.as_stored`. A list is always read and written whole, so it is one value.
    entries: Mapped[list[list[str]]] = mapped_column(JSON, deferred=True)
    size: Mapped[int]
    version: Mapped[int] = mapped_column(default=1)
    # To tell apart lists that have no title, without loading their entries.
    first_words: Mapped[str] = mapped_column(server_default="")
    # Changes made in the editor, which nothing else uses until they are saved.
    unsaved: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


class Draft(Model):
    """Pasted text or an uploaded file, kept while its preview is being checked."""

    __tablename__ = "drafts"

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    content: Mapped[bytes]
    filename: Mapped[str | None]  # none for pasted text
    # How the teacher has corrected the reading, and the rest of their form.
    choices: Mapped[dict[str, str]] = mapped_column(JSON)
    fields: Mapped[dict[str, str]] = mapped_column(JSON)
    # The words as those choices read them. Without it, the content is read again.
    reading: Mapped[dict[str, Any] | None] = mapped_column(JSON)
    # The rows that the teacher has changed, removed, restored or added.
    corrections: Mapped[list[list[Any]] | None] = mapped_column(JSON(none_as_null=True))
    # The public id of the list that these words were saved as, and its version then.
    saved_list: Mapped[str | None]
    saved_version: Mapped[int | None]
    created_at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
