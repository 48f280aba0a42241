"""The pictures and companions that playing earns.

They are worked out from the player's best so far, so none is stored, and a streak that ends takes
nothing away.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from app.engine.game import Status
from app.engine.languages import ALPHABETS
from app.services.play.daily_streak import longest_streak
from app.storage import history
from app.storage.games import StoredGame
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


def earned(player_id: int | None, before: datetime | None = None) -> list[Prize]:
    if player_id is None:
        return []
    results = history.results(player_id, before)
    runs = groupby(it.is_won for it in results)
    best = {
        Feat.WINS_IN_A_ROW: max((sum(run) for _, run in runs), default=0),
        Feat.DAYS_IN_A_ROW: longest_streak(history.daily_games(player_id, before)),
        Feat.THEMES_FINISHED: _themes_finished(results),
    }
    return [prize for prize in PRIZES if best[prize.feat] >= prize.needs]


def earned_by(stored: StoredGame) -> list[Prize]:
    """Those that the end of this game brought."""
    if not (stored.game.is_over and stored.moved_at):
        return []
    if stored.game.status is Status.LOST and not stored.day:
        return []
    has = earned(stored.player_id, before=stored.moved_at + timedelta.resolution)
    had = earned(stored.player_id, before=stored.moved_at) if has else []
    return [prize for prize in has if prize not in had]


def _themes_finished(results: Sequence[history.Result]) -> int:
    won = {(it.list_id, it.word) for it in results if it.is_won}
    languages = {list_id.partition("-")[0] for list_id, _ in won} & ALPHABETS.keys()
    themes = (theme for language in languages for theme in themes_in(language))
    return sum(all((it.id, entry.word) in won for entry in it.entries) for it in themes)
