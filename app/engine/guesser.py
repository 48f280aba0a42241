"""The computer's next letter, from nothing but what a player can see."""

from dataclasses import replace
from itertools import groupby

from app.engine.errors import BadPattern
from app.engine.lexicon import Lexicon
from app.engine.lookahead import safest_letter
from app.engine.shelf import cells_of
from app.engine.strategies import Strategy
from app.engine.view import PlayerView, has_hidden, is_hidden, stands_for_letter
from app.sentences import sentence

# Bounds the work on a very long unknown word; this many blanks say enough.
_MOST_BLANKS = 12


def next_letter(view: PlayerView, lexicon: Lexicon, strategy: Strategy = safest_letter) -> str:
    """An untried key. Raises BadPattern if no letter is hidden, or none is left that could be."""
    position = lexicon.position(view)
    if position.words and has_hidden(view.mask):
        return strategy(replace(position, lives=max(position.lives, 1)))
    for letter in hit_chances(view, lexicon):
        return letter
    raise BadPattern(sentence("There is no letter left to guess."))


def hit_chances(view: PlayerView, lexicon: Lexicon) -> dict[str, float]:
    """The chance, from 0 to 1, of each letter that could hit; likeliest first."""
    chances = _by_counting(view, lexicon)
    if not chances:
        chances = _chance_of_any([_in_one_word(part, lexicon) for part in _words_of(view, lexicon)])
    ranked = sorted(lexicon.alphabet.keys, key=lambda key: -chances.get(key, 0))
    return {key: chances[key] for key in ranked if key in chances}


def _by_counting(view: PlayerView, lexicon: Lexicon) -> dict[str, float]:
    position = lexicon.position(view)
    return {letter: hits / position.count for letter, hits in position.hits().items()}


def _words_of(view: PlayerView, lexicon: Lexicon) -> list[PlayerView]:
    """A phrase is rarely in a dictionary, but its words often are."""
    alphabet = lexicon.alphabet
    runs = groupby(cells_of(view.mask, alphabet), stands_for_letter)
    masks = ["".join(cell.key or cell.text for cell in run) for is_word, run in runs if is_word]
    # A letter that shows in one word cannot still be hidden in another.
    whole = replace(view, missed=view.tried(alphabet), vowel_help=view.marks_vowels)
    return [replace(whole, mask=mask) for mask in masks if has_hidden(mask)]


def _in_one_word(view: PlayerView, lexicon: Lexicon) -> dict[str, float]:
    return _by_counting(view, lexicon) or _by_patterns(view, lexicon)


def _by_patterns(view: PlayerView, lexicon: Lexicon) -> dict[str, float]:
    blanks = [place for place, face in enumerate(view.mask) if is_hidden(face)][:_MOST_BLANKS]
    return _chance_of_any(lexicon.patterns.odds(view.mask, blanks, view.choices(lexicon.alphabet)))


def _chance_of_any(places: list[dict[str, float]]) -> dict[str, float]:
    """Each letter's chance of being in at least one place, if the places are independent."""
    nowhere: dict[str, float] = {}
    for chances in places:
        for letter, chance in chances.items():
            nowhere[letter] = nowhere.get(letter, 1) * (1 - chance)
    return {letter: 1 - chance for letter, chance in nowhere.items()}
