from datetime import date, datetime

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.engine.task import Task
from app.storage.models.base import Model, new_public_id


class GameRow(Model):
    __tablename__ = "games"
    __table_args__ = (
        Index(None, "player_id", "list_id"),
        UniqueConstraint("challenge_id", "player_id"),
        UniqueConstraint("day", "player_id", "language"),
        Index(None, "room_id", "word_index"),
        UniqueConstraint("seat_id", "word_index", "retry_number"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    # A game in a room has no player: it belongs to a seat, or to the whole class.
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))
    # Nor has a pupil's practice. Its `word_index` is its place among `practice_total` words.
    pupil_id: Mapped[int | None] = mapped_column(ForeignKey("pupils.id", ondelete="CASCADE"))
    practice_total: Mapped[int | None]
    # Set if the practice is of this seat's past work, and not today's words.
    replayed_seat_id: Mapped[int | None] = mapped_column(ForeignKey("seats.id", ondelete="CASCADE"))

    # All that the engine needs to work out the rest.
    word: Mapped[str]  # as it was written, with any alternatives
    language: Mapped[str]
    patterns: Mapped[str] = mapped_column(server_default="")  # that have keys: "ch sh th"
    lives: Mapped[int]
    vowel_help: Mapped[bool]
    first_letter: Mapped[bool] = mapped_column(server_default=false())
    task: Mapped[str] = mapped_column(server_default=Task.GUESS.value)
    shows_articles: Mapped[bool] = mapped_column(server_default=false())
    moves: Mapped[list[list[str]]] = mapped_column(JSON)
    rules_version: Mapped[int] = mapped_column(server_default="1")

    # The row's version: a move is saved only if this has not changed since the row was read.
    move_count: Mapped[int]
    # Copies of the engine's verdict, written with each move so that SQL can total them.
    status: Mapped[str]
    wrong_count: Mapped[int]
    hint_count: Mapped[int] = mapped_column(server_default="0")
    is_stopped: Mapped[bool] = mapped_column(server_default=false())

    # Against the cheating host, `word` is a stand-in that changes with each guess.
    is_cheat: Mapped[bool] = mapped_column(server_default=false())
    picture: Mapped[str]
    title: Mapped[str] = mapped_column(server_default="")
    clue: Mapped[str] = mapped_column(default="")
    says_words: Mapped[bool] = mapped_column(server_default=false())  # even while it is hidden
    clue_on_request: Mapped[bool] = mapped_column(server_default=false())
    note: Mapped[str] = mapped_column(server_default="")  # shown only with the answer
    # The entry's picture and sound. `picture`, above, is the drawing that counts the lives.
    clue_picture: Mapped[str] = mapped_column(server_default="")
    recording: Mapped[str] = mapped_column(server_default="")
    said_as: Mapped[str] = mapped_column(server_default="")

    # Where the word came from: a list, a challenge, a day, or a room.
    list_id: Mapped[str | None]
    # The teacher whose word this is, if the game is someone else's practice.
    author_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))
    # If Play chose the list: the level that it chose for, and any lives that the player asked for.
    level: Mapped[int | None]
    chosen_lives: Mapped[int | None]
    chosen_length: Mapped[int | None]
    chosen_groups: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    is_ranked: Mapped[bool] = mapped_column(default=False)
    challenge_id: Mapped[int | None] = mapped_column(
        ForeignKey("challenges.id", ondelete="SET NULL")
    )
    player_name: Mapped[str] = mapped_column(default="")
    day: Mapped[date | None]
    room_id: Mapped[int | None] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"))
    seat_id: Mapped[int | None] = mapped_column(ForeignKey("seats.id", ondelete="CASCADE"))
    word_index: Mapped[int | None]
    # Above 0 for a board that the teacher allowed. An absent pupil's is still their first try.
    retry_number: Mapped[int] = mapped_column(server_default="0")
    try_number: Mapped[int] = mapped_column(server_default="1")
    # How long the rest of a race had had the word when this board was dealt.
    late_seconds: Mapped[float] = mapped_column(server_default="0")

    started_at: Mapped[datetime] = mapped_column(default=utc_now)
    moved_at: Mapped[datetime | None]
    due_at: Mapped[datetime | None]

    @hybrid_property
    def lives_spent(self) -> int:
        return self.wrong_count + self.hint_count


# Few games have these, so the rest are left out of their indexes.
for _column in (GameRow.author_id, GameRow.pupil_id, GameRow.replayed_seat_id):
    _is_set = _column.is_not(None)
    Index(f"ix_games_{_column.key}", _column, sqlite_where=_is_set, postgresql_where=_is_set)
