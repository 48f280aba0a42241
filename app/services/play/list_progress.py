"""How far a player is through a list. It is finished once each of its words has been won."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.game import Status
from app.services.errors import NotFound, Refused
from app.services.play import solo
from app.storage import history
from app.storage.games import StoredGame
from app.words.word_list import WordList


class Progress(NamedTuple):
    won: int
    size: int

    @property
    def is_finished(self) -> bool:
        return self.won == self.size


class Step(NamedTuple):
    """Where one game has left its list."""

    progress: Progress
    finished_it: bool
    was_last_new_word: bool


def progress_in(player_id: int | None, lists: Sequence[WordList]) -> dict[str, Progress]:
    """By the lists' ids."""
    won = history.words_won(player_id, [it.id for it in lists]) if player_id else set()
    progress = {}
    for word_list in lists:
        words = {(word_list.id, entry.word) for entry in word_list.entries}
        progress[word_list.id] = Progress(len(words & won), len(words))
    return progress


def step_made_by(stored: StoredGame) -> Step | None:
    """Within any groups and length that were chosen. None until it ends, or with no list."""
    if not (stored.game.is_over and stored.player_id and stored.moved_at) or stored.is_cheat:
        return None
    try:
        words = {entry.word for entry in solo.entries_beside(stored)}
    except (NotFound, Refused):
        return None
    earlier = history.results(stored.player_id, stored.moved_at, stored.list_id)
    unplayed = words - {it.word for it in earlier}
    unwon = words - {it.word for it in earlier if it.is_won}
    word = {stored.game.word.written}
    left = unwon - word if stored.game.status is Status.WON else unwon
    return Step(
        Progress(len(words) - len(left), len(words)),
        finished_it=bool(unwon) and not left,
        was_last_new_word=unplayed == word,
    )
