"""Which replies to a letter let a cheater force the most misses.

The player is imagined always to guess the letter in the most words. Against that player the
search is exact whenever its work suffices, and what is hard for that player is hard for most.
"""

from contextlib import suppress

from app.engine.position import Position
from app.engine.search import OutOfWork, Search

_WORK = 350_000


def hardest_replies(position: Position, letter: str) -> list[Position]:
    """The equally good replies; there is always at least one."""
    replies = sorted(position.replies(letter), key=lambda reply: reply.count, reverse=True)
    if fatal := [reply for reply in replies if reply.lives <= 0]:
        return fatal
    forcing = _Forcing(position)
    leader, misses = replies[0], 0
    with suppress(OutOfWork):
        # The leader is only ever asked to match a rival: proving its limit is the costly part.
        for rival in replies[1:]:
            while forcing.by_reply(rival, misses + 1):
                misses += 1
                if not forcing.by_reply(leader, misses):
                    leader = rival
        # Real players stray from the imagined one, and a much smaller family leaves less room.
        roomy = [reply for reply in replies if 2 * reply.count >= leader.count]
        equals = [reply for reply in roomy if forcing.by_reply(reply, misses)]
        if len(equals) > 1 and not forcing.by_reply(leader, misses + 1):
            return equals
    return [leader]


class _Forcing:
    """Answers "can this many misses be forced?", which takes less work than "how many?"."""

    def __init__(self, position: Position) -> None:
        self._search = Search(position.shelf, _WORK)
        self._lives = position.lives
        self._out_of_reach: dict[int, int] = {}

    def by_reply(self, reply: Position, misses: int) -> bool:
        return self._among(reply.words, reply.untried, misses - (self._lives - reply.lives))

    def _among(self, words: int, letters: str, misses: int) -> bool:
        if misses <= 0:
            return True
        # Every miss rules a word out, and one word must be left to show.
        if misses >= self._out_of_reach.get(words, words.bit_count()):
            return False
        options, letters = self._search.options(words, letters)
        if options and self._after(options[0], words, letters, misses):
            return True
        self._out_of_reach[words] = misses
        return False

    def _after(self, letter: str, words: int, letters: str, misses: int) -> bool:
        missed, families = self._search.split(words, letter)
        if missed and self._among(missed, letters, misses - 1):
            return True
        return any(self._among(family, letters, misses) for family in families)
