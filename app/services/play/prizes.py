"""The pictures and companions that playing earns.

They are worked out from the player's best so far, so none is stored, and a streak that ends takes
nothing away.
"""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from app.engine.game import Status
from app.engine.languages import ALPHABETS
from app.services.play.daily_streak import longest_streak
from app.storage import history
from app.storage.games import StoredGame
from app.storage.history import Result
from app.words.builtin import themes_in


class Feat(Enum):
    WINS_IN_A_ROW = auto()
    DAYS_IN_A_ROW = auto()
    THEMES_FINISHED = auto()


class Prize(NamedTuple):
    id: str  # a file in templates/pictures/, or the English name of a companion's picture clue
    feat: Feat
    needs: int
    is_companion: bool = True


PRIZES = (
    Prize("hedgehog", Feat.WINS_IN_A_ROW, 3),
    Prize("reef", Feat.WINS_IN_A_ROW, 5, is_companion=False),
    Prize("penguin", Feat.WINS_IN_A_ROW, 7),
    Prize("wolf", Feat.WINS_IN_A_ROW, 10),
    Prize("owl", Feat.DAYS_IN_A_ROW, 2),
    Prize("otter", Feat.DAYS_IN_A_ROW, 5),
    Prize("unicorn", Feat.DAYS_IN_A_ROW, 10),
    Prize("campfire", Feat.THEMES_FINISHED, 1, is_companion=False),
    Prize("octopus", Feat.THEMES_FINISHED, 2),
    Prize("dragon", Feat.THEMES_FINISHED, 4),
)


def earned(player_id: int | None) -> list[Prize]:
    if player_id is None:
        return []
    days = longest_streak(history.daily_games(player_id))
    return _prizes_for(history.results(player_id), days)


def earned_by(stored: StoredGame) -> list[Prize]:
    """Those that the end of this game brought."""
    game, player_id = stored.game, stored.player_id
    if not (game.is_over and player_id and stored.moved_at):
        return []
    if stored.day:
        earlier_days = history.daily_games(player_id, before=stored.moved_at)
        today = {(stored.day, game.word.alphabet.code): game.status}
        had = _prizes_for(days_in_a_row=longest_streak(earlier_days))
        has = _prizes_for(days_in_a_row=longest_streak(earlier_days | today))
    elif stored.list_id and game.status is Status.WON:
        earlier = history.results(player_id, before=stored.moved_at)
        had = _prizes_for(earlier)
        has = _prizes_for([*earlier, Result(stored.list_id, game.word.written, is_won=True)])
    else:
        return []
    return [prize for prize in has if prize not in had]


def _prizes_for(results: Sequence[Result] = (), days_in_a_row: int = 0) -> list[Prize]:
    runs = groupby(it.is_won for it in results)
    best = {
        Feat.WINS_IN_A_ROW: max((sum(run) for _, run in runs), default=0),
        Feat.DAYS_IN_A_ROW: days_in_a_row,
        Feat.THEMES_FINISHED: _themes_finished(results),
    }
    return [prize for prize in PRIZES if best[prize.feat] >= prize.needs]


def _themes_finished(results: Sequence[Result]) -> int:
    won = defaultdict(set)
    for result in results:
        if result.is_won:
            won[result.list_id].add(result.word)
    languages = {list_id.partition("-")[0] for list_id in won} & ALPHABETS.keys()
    themes = (theme for language in languages for theme in themes_in(language))
    return sum(theme.words <= won[theme.id] for theme in themes if theme.id in won)
