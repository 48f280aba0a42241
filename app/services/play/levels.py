"""Finding a player's level in a language, and a list to deal from at it."""

import secrets

from sqlalchemy import bindparam

from app.storage import history
from app.storage.games import newest_where, read_game
from app.storage.models import GameRow
from app.words import levels
from app.words.builtin import graded_lists, themes_in
from app.words.word_list import WordList

_LATEST_AT_A_LEVEL = newest_where(
    GameRow.player_id == bindparam("player_id"),
    GameRow.language == bindparam("language"),
    GameRow.level.is_not(None),
)


def level_of(player_id: int, language: str) -> int:
    latest = read_game(_LATEST_AT_A_LEVEL, player_id=player_id, language=language)
    if latest is None or latest.level is None:
        return levels.FIRST_LEVEL
    return levels.level_after(latest.level, latest.game.status)


def list_at(level: int, player_id: int, language: str, length: int | None) -> WordList:
    """A chosen length comes before the level: any list that has such a word will do."""
    lists = levels.lists_for(levels.RUNGS[level], language)
    if length is not None:
        others = [*graded_lists(language), *themes_in(language)]
        lists = _having(length, lists) or _having(length, others) or lists
    played = history.games_by_list(player_id, [it.id for it in lists])
    return secrets.choice(levels.least_played(lists, played))


def _having(length: int, lists: list[WordList]) -> list[WordList]:
    return [it for it in lists if length in it.by_length]
