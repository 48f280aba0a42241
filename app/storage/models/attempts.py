from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from app.storage.models.base import Model


class AttemptKind(StrEnum):
    GUESS = "guess"
    SHARED = "shared"  # guessed by the whole class on one board, so nobody's own work
    SPELL = "spell"  # after guessing the word
    DICTATION = "dictation"  # spelled with no guessing


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"
    NOT_STARTED = "not started"


class AttemptRow(Model):
    """One go at one word, written when it ends. Every mark, report and count is made of these."""

    __tablename__ = "attempts"
    __table_args__ = (
        UniqueConstraint("seat_id", "word_index", "retry_number", "kind"),
        # These two hold all that a class's page asks of its thousands of rows.
        Index(
            "ix_attempts_marks", "room_id", "seat_id", "outcome", "kind", "is_counted", "is_void"
        ),
        Index(
            "ix_attempts_missed_words",
            *("pupil_id", "is_miss", "word_key", "kind", "ended_at", "is_void", "outcome"),
            "room_id",
        ),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    room_id: Mapped[int] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"))
    # None for the class's own record of a shared board.
    seat_id: Mapped[int | None] = mapped_column(ForeignKey("seats.id", ondelete="CASCADE"))
    pupil_id: Mapped[int | None] = mapped_column(ForeignKey("pupils.id", ondelete="SET NULL"))
    word_index: Mapped[int]
    word_key: Mapped[str]  # the same for this word in every room: "en:otter"
    kind: Mapped[str]
    retry_number: Mapped[int]  # as on its game
    try_number: Mapped[int]

    outcome: Mapped[str]
    is_miss: Mapped[bool]
    wrong_guesses: Mapped[int]
    hints: Mapped[int]
    guesses: Mapped[list[tuple[str, bool]]] = mapped_column(JSON)  # each with whether it hit
    typed: Mapped[str]  # a spelling; empty for a dictation that got no answer
    seconds: Mapped[float]  # from the deal to the last move, without pauses
    late_seconds: Mapped[float]  # as on its game
    started_at: Mapped[datetime]
    ended_at: Mapped[datetime]

    # Only these flags, `seat_id` and `pupil_id` are ever updated.
    is_counted: Mapped[bool]  # false for a go that a retry has replaced
    is_void: Mapped[bool]
    needs_copying: Mapped[bool] = mapped_column(server_default=false())  # out right
