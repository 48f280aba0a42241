from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false, true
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
    # It is of a room or of a day's practice. Marks read only those of rooms.
    room_id: Mapped[int | None] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"))
    practice_day_id: Mapped[int | None] = mapped_column(
        ForeignKey("practice_days.id", ondelete="CASCADE")
    )
    # None in practice, and for the class's own record of a shared board.
    seat_id: Mapped[int | None] = mapped_column(ForeignKey("seats.id", ondelete="CASCADE"))
    pupil_id: Mapped[int | None] = mapped_column(ForeignKey("pupils.id", ondelete="SET NULL"))
    word_index: Mapped[int]
    word_key: Mapped[str]  # the same for this word in every room: "en:otter"
    word: Mapped[str] = mapped_column(server_default="")  # in practice. A room keeps its own
    kind: Mapped[str]
    retry_number: Mapped[int]  # as on its game. In practice, 1 for past work played again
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
    masters_word: Mapped[bool] = mapped_column(server_default=false())  # see practice/mastery.py

    # Only these flags, `seat_id` and `pupil_id` are ever updated.
    is_counted: Mapped[bool]  # false for a go that a retry has replaced
    is_void: Mapped[bool]
    needs_copying: Mapped[bool] = mapped_column(server_default=false())  # out right


IS_PRACTICE = AttemptRow.practice_day_id.is_not(None)
MASTERS_WORD = AttemptRow.masters_word == true()
Index(
    "ix_attempts_practice_day_id",
    AttemptRow.practice_day_id,
    sqlite_where=IS_PRACTICE,
    postgresql_where=IS_PRACTICE,
)
Index(
    "ix_attempts_mastered",
    AttemptRow.pupil_id,
    AttemptRow.word_key,
    AttemptRow.ended_at,
    sqlite_where=MASTERS_WORD,
    postgresql_where=MASTERS_WORD,
)
