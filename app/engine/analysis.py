"""What a dictionary looks like to a hangman player."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from string import ascii_lowercase

from app.engine.lexicon import Lexicon
from app.engine.position import Position
from app.engine.shelf import Shelf
from app.engine.strategies import Strategy, most_words

_OPENING_MOVES = 6


@dataclass(frozen=True)
class Opening:
    """The letter to try once all before it have missed: `hits` of the `words` left hold it."""

    letter: str
    hits: int
    words: int


@dataclass(frozen=True)
class LengthReport:
    """`letters` counts the words that hold each letter; `positions` does so for each place."""

    length: int
    words: int
    letters: dict[str, int]
    positions: list[dict[str, int]]
    opening: list[Opening]


@dataclass(frozen=True)
class RepeatPattern:
    pattern: str
    words: int
    example: str


@dataclass(frozen=True)
class HardWord:
    word: str
    misses: int


@dataclass(frozen=True)
class Analysis:
    words: int
    letters: dict[str, int]
    lengths: list[LengthReport]
    patterns: list[RepeatPattern]
    hardest: list[HardWord]


def analyze(lexicon: Lexicon, top: int, on_progress: Callable[[int], None]) -> Analysis:
    """`on_progress` is told each time that some more words are done."""
    lengths = [_report(_shelf_of_length(lexicon, length)) for length in lexicon.lengths]
    letters = sum((Counter(report.letters) for report in lengths), Counter[str]())
    hardest = _hardest_words(lexicon, on_progress)[:top]
    patterns = _repeat_patterns(lexicon.shelves.values())[:top]
    return Analysis(len(lexicon), dict(letters.most_common()), lengths, patterns, hardest)


def play_out(position: Position, strategy: Strategy) -> Iterator[Position]:
    """Play every word at once, and yield each ending: lost if it has no lives, else won.

    Words that have had the same replies share their moves, which is far quicker than a game each.
    """
    if position.lives <= 0 or position.count == 1 or not position.hits():
        yield position
    else:
        for reply in position.replies(strategy(position)):
            yield from play_out(reply, strategy)


def repeat_pattern(spelling: str) -> str:
    """Letters renamed in order of appearance: `noon` and `deed` are both `abba`."""
    names = dict(zip(dict.fromkeys(spelling), ascii_lowercase, strict=False))
    return "".join(names.get(letter, "?") for letter in spelling)


def _with_lives_to_spare(shelf: Shelf) -> Position:
    return Position(shelf, shelf.everything, shelf.alphabet.keys, len(shelf.alphabet.keys))


def _shelf_of_length(lexicon: Lexicon, length: int) -> Shelf:
    """Every word with so many letters, hyphens or no hyphens."""
    shelves = [shelf for shelf in lexicon.shelves.values() if shelf.length == length]
    if len(shelves) == 1:
        return shelves[0]
    spellings = [spelling for shelf in shelves for spelling in shelf.spellings]
    return Shelf(spellings, spellings, lexicon.alphabet)


def _report(shelf: Shelf) -> LengthReport:
    start = _with_lives_to_spare(shelf)
    columns = zip(*shelf.spellings, strict=True)
    positions = [dict(Counter(sorted(column)).most_common()) for column in columns]
    return LengthReport(shelf.length, start.count, start.hits(), positions, list(_opening(start)))


def _opening(position: Position) -> Iterator[Opening]:
    for _ in range(_OPENING_MOVES):
        letter = most_words(position)
        hits = position.hits()[letter]
        yield Opening(letter, hits, position.count)
        if hits == position.count:
            return
        position = position.replies(letter)[0]


def _hardest_words(lexicon: Lexicon, on_progress: Callable[[int], None]) -> list[HardWord]:
    words = []
    for start in map(_with_lives_to_spare, lexicon.shelves.values()):
        for end in play_out(start, most_words):
            words += [HardWord(text, start.lives - end.lives) for text in end.texts]
            on_progress(end.count)
    return sorted(words, key=lambda hard: (-hard.misses, hard.word))


def _repeat_patterns(shelves: Iterable[Shelf]) -> list[RepeatPattern]:
    groups: dict[str, list[str]] = {}
    for shelf in shelves:
        for text, spelling in zip(shelf.texts, shelf.spellings, strict=True):
            if len(set(spelling)) < len(spelling):
                groups.setdefault(repeat_pattern(spelling), []).append(text)
    patterns = (RepeatPattern(name, len(texts), texts[0]) for name, texts in groups.items())
    return sorted(patterns, key=lambda it: (-it.words, it.pattern))
