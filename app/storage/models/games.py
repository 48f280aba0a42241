from datetime import date, datetime

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id


class GameRow(Model):
    __tablename__ = "games"
    __table_args__ = (
        Index(None, "player_id", "list_id"),
        UniqueConstraint("challenge_id", "player_id"),
        UniqueConstraint("day", "player_id"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))

    # All that the engine needs to work out the rest.
    word: Mapped[str]
    language: Mapped[str]
    lives: Mapped[int]
    vowel_help: Mapped[bool]
    shows_articles: Mapped[bool] = mapped_column(server_default=false())
    moves: Mapped[list[list[str]]] = mapped_column(JSON)

    # The row's version: a move is saved only if this has not changed since the row was read.
    move_count: Mapped[int]
    # Copies of the engine's verdict, written with each move so that SQL can total them.
    status: Mapped[str]
    wrong_count: Mapped[int]

    picture: Mapped[str]
    title: Mapped[str] = mapped_column(server_default="")
    clue: Mapped[str] = mapped_column(default="")
    clue_on_request: Mapped[bool] = mapped_column(server_default=false())

    # Where the word came from: a list, a challenge, or a day.
    list_id: Mapped[str | None]
    chosen_length: Mapped[int | None]
    is_ranked: Mapped[bool] = mapped_column(default=False)
    challenge_id: Mapped[int | None] = mapped_column(
        ForeignKey("challenges.id", ondelete="SET NULL")
    )
    player_name: Mapped[str] = mapped_column(default="")
    day: Mapped[date | None]

    started_at: Mapped[datetime] = mapped_column(default=utc_now)
    moved_at: Mapped[datetime | None]
