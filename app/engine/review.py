"""Looking back over a finished game: the coach's notes, and the cheater's hand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from app.engine.cheater import possible_stand_ins
from app.engine.game import Game, Move, MoveKind
from app.engine.guesser import hit_chances
from app.engine.lexicon import Lexicon
from app.engine.view import PlayerView

_DODGED_SHOWN = 3


@dataclass(frozen=True)
class CoachNote:
    """How things stood just before a guess. Chances run from 0 to 1.

    The best letter is the likeliest to hit, so that a player can check the advice by counting.
    With no words possible, the chances are estimates, as for a phrase or a name.
    """

    guess: Move
    hit: bool
    mask: str
    words_possible: int
    chance: float
    best_letter: str
    best_chance: float


@dataclass(frozen=True)
class Dodge:
    """How things stood just after a guess. `dodged` is a few of the words that it ruled out."""

    guess: Move
    hit: bool
    mask: str
    words_left: int
    dodged: tuple[str, ...]

    @property
    def is_hint(self) -> bool:
        return self.guess.kind is MoveKind.HINT


def coach(game: Game, lexicon: Lexicon) -> list[CoachNote]:
    return [_note(before, move, lexicon) for before, move, _ in _replay(game) if move in game.tries]


def cheaters_hand(game: Game, lexicon: Lexicon) -> list[Dodge]:
    """The last stand-in fits every answer, so replaying it brings back each earlier mask."""
    return [_dodge(before, guess, after, lexicon) for before, guess, after in _replay(game)]


def _replay(game: Game) -> Iterator[tuple[Game, Move, Game]]:
    """Each guess and hint, with the game before and after it."""
    before = replace(game, moves=())
    for move in game.moves:
        after = replace(game, moves=(*before.moves, move))
        if move.kind in (MoveKind.LETTER, MoveKind.WORD, MoveKind.HINT):
            yield before, move, after
        before = after


def _note(before: Game, guess: Move, lexicon: Lexicon) -> CoachNote:
    view = PlayerView.of(before)
    position = lexicon.position(view)
    chances = hit_chances(view, lexicon)
    if guess.kind is MoveKind.LETTER:
        chance = chances.get(guess.text, 0.0)
    else:
        named = position.words & position.shelf.spelled(lexicon.alphabet.spell(guess.text))
        chance = named.bit_count() / max(position.count, 1)
    best_letter, best_chance = next(iter(chances.items()))
    return CoachNote(
        guess, before.is_hit(guess), view.mask, position.count, chance, best_letter, best_chance
    )


def _dodge(before: Game, guess: Move, after: Game, lexicon: Lexicon) -> Dodge:
    earlier, left = possible_stand_ins(before, lexicon), possible_stand_ins(after, lexicon)
    dodged = 0 if guess.kind is MoveKind.HINT else earlier.words & ~left.words
    if guess.kind is MoveKind.LETTER:
        dodged &= earlier.shelf.holding[guess.text]
    examples = _spread(earlier.shelf.texts_of(dodged))
    return Dodge(guess, after.is_hit(guess), after.mask, left.count, examples)


def _spread(texts: list[str]) -> tuple[str, ...]:
    """A few from across the alphabet, where the first few would all begin with a."""
    step = max(len(texts) // _DODGED_SHOWN, 1)
    return tuple(texts[step // 2 :: step][:_DODGED_SHOWN])
