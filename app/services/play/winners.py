"""Top winners: the best of the players who chose to give a name."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, select, tuple_

from app.services.public_text import accept_name
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import Player
from app.storage.players import lock_player
from app.storage.totals import recount_ranked_games

TOP_PLACES = 15

_IS_NAMED = Player.public_name.is_not(None)
_LISTED = (_IS_NAMED, Player.ranked_won > 0)
# Most wins, then fewest games, then fewest wrong guesses, then whoever came first.
_TIE_BREAKS = (Player.ranked_played, Player.ranked_wrong, Player.id)


@dataclass(frozen=True)
class Standing:
    place: int | None
    name: str
    won: int
    played: int
    wrong_guesses: int
    is_you: bool


def top_winners(viewer_id: int | None) -> list[Standing]:
    ranking = select(Player).where(*_LISTED).order_by(Player.ranked_won.desc(), *_TIE_BREAKS)
    best = db.session.scalars(ranking.limit(TOP_PLACES))
    return [_standing(player, place, viewer_id) for place, player in enumerate(best, start=1)]


def own_standing(player_id: int | None) -> Standing | None:
    """The player's own row, which has no place until they have both a name and a win."""
    player = db.session.get(Player, player_id) if player_id else None
    if player is None:
        return None
    is_listed = player.public_name and player.ranked_won
    return _standing(player, _place_of(player) if is_listed else None, player_id)


def give_name(player_id: int, typed: str) -> None:
    quotas.require_space(player_id)
    _set_name(player_id, accept_name(typed))


def remove_name(player_id: int | None) -> None:
    if player_id:
        _set_name(player_id, None)


def _set_name(player_id: int, name: str | None) -> None:
    with transaction():
        lock_player(player_id)
        db.session.get_one(Player, player_id).public_name = name
        recount_ranked_games(player_id)


def _place_of(player: Player) -> int:
    own_tie_breaks = tuple(getattr(player, column.key) for column in _TIE_BREAKS)
    # Two counts rather than one with OR, so that each reads a single range of the index.
    won_more = _count_named(Player.ranked_won > player.ranked_won)
    won_the_tie = _count_named(
        Player.ranked_won == player.ranked_won, tuple_(*_TIE_BREAKS) < own_tie_breaks
    )
    return won_more + won_the_tie + 1


def _count_named(*conditions: ColumnElement[bool]) -> int:
    return db.session.scalars(select(func.count()).where(_IS_NAMED, *conditions)).one()


def _standing(player: Player, place: int | None, viewer_id: int | None) -> Standing:
    return Standing(
        place=place,
        name=player.public_name or "",
        won=player.ranked_won,
        played=player.ranked_played,
        wrong_guesses=player.ranked_wrong,
        is_you=player.id == viewer_id,
    )
