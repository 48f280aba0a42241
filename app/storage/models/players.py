from datetime import datetime
from typing import NamedTuple

from sqlalchemy import JSON, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.storage.models.base import Model


class Totals(NamedTuple):
    """What the score panel beside a game needs to know of the player's other games."""

    word_number: int
    won: int
    streak: int
    other_games: int
    wrong_in_other_games: int


class Player(Model):
    __tablename__ = "players"

    id: Mapped[int] = mapped_column(primary_key=True)
    public_name: Mapped[str | None]
    # Totals of the player's ranked games, kept here so that Top winners reads no games.
    ranked_won: Mapped[int] = mapped_column(default=0)
    ranked_played: Mapped[int] = mapped_column(default=0)
    ranked_wrong: Mapped[int] = mapped_column(default=0)
    # The `Totals` beside the game that the player last moved in, so that a guess adds nothing up.
    totals_game_id: Mapped[int | None]
    totals: Mapped[list[int] | None] = mapped_column(JSON)
    active_at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    # Until then, a guest whose browser a colleague has borrowed is not purged, nor are their rooms.
    kept_until: Mapped[datetime | None]


# Named players alone, in the order of Top winners, so that it needs no sorting.
Index(
    "ix_players_top_winners",
    Player.ranked_won.desc(),
    Player.ranked_played,
    Player.ranked_wrong,
    Player.id,
    sqlite_where=Player.public_name.is_not(None),
    postgresql_where=Player.public_name.is_not(None),
)


class BrowserSession(Model):
    """Points a browser at a player. Deleting the row ends the session."""

    __tablename__ = "sessions"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
