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
    won = history.words_won(player_id, [it.id for it in lists]) if player_id else {}
    return {it.id: Progress(len(it.words & won.get(it.id, set())), len(it.words)) for it in lists}


def step_made_by(stored: StoredGame) -> Step | None:
    """Within any groups and length that were chosen. None until it ends, or with no list."""
    if not (stored.game.is_over and stored.player_id and stored.moved_at) or stored.is_cheat:
        return None
    try:
        words = solo.words_beside(stored)
    except (NotFound, Refused):
        return None
    earlier = history.results(stored.player_id, stored.moved_at, stored.list_id)
    played = words & {it.word for it in earlier}
    had_won = words & {it.word for it in earlier if it.is_won}
    this_word = words & {stored.game.word.written}
    has_won = had_won | this_word if stored.game.status is Status.WON else had_won
    return Step(
        Progress(len(has_won), len(words)),
        finished_it=has_won == words and had_won != words,
        was_last_new_word=played | this_word == words and played != words,
    )
