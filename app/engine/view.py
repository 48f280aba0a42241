"""What a player can see of a game. Whatever is worked out from it cannot leak the word."""

from dataclasses import dataclass

from app.engine.alphabet import Alphabet, Cell
from app.engine.game import DEFAULT_LIVES, Game, MoveKind
from app.engine.shelf import cells_of
from app.engine.word import HIDDEN_LETTER, HIDDEN_VOWEL


@dataclass(frozen=True)
class PlayerView:
    """`missed` holds keys. Under `vowel_help`, a `_` in the mask is known not to be a vowel.

    A key that shows is hidden nowhere else, unless it is in `shown_untried`: shown as a help.
    """

    mask: str
    missed: frozenset[str] = frozenset()
    wrong_words: frozenset[str] = frozenset()
    lives_left: int = DEFAULT_LIVES
    vowel_help: bool = False
    shown_untried: frozenset[str] = frozenset()

    @classmethod
    def of(cls, game: Game) -> "PlayerView":
        return cls(
            game.mask,
            frozenset(miss.text for miss in game.misses if miss.kind is MoveKind.LETTER),
            frozenset(miss.text for miss in game.misses if miss.kind is MoveKind.WORD),
            game.lives_left,
            game.rules.vowel_help,
            _keys_in(game.mask, game.word.alphabet) - game.found,
        )

    @property
    def marks_vowels(self) -> bool:
        return self.vowel_help or HIDDEN_VOWEL in self.mask

    def tried(self, alphabet: Alphabet) -> frozenset[str]:
        return self.missed | (_keys_in(self.mask, alphabet) - self.shown_untried)

    def untried(self, alphabet: Alphabet) -> str:
        """In alphabetical order."""
        tried = self.tried(alphabet)
        return "".join(key for key in alphabet.keys if key not in tried)

    def choices(self, alphabet: Alphabet) -> dict[str, str]:
        """The keys that could lie behind each of the two signs for a hidden letter."""
        untried = self.untried(alphabet)
        vowels = "".join(key for key in untried if key in alphabet.vowels)
        others = "".join(key for key in untried if key not in vowels)
        return {HIDDEN_VOWEL: vowels, HIDDEN_LETTER: others if self.marks_vowels else untried}


def is_hidden(face: str) -> bool:
    return face in (HIDDEN_LETTER, HIDDEN_VOWEL)


def has_hidden(mask: str) -> bool:
    return any(map(is_hidden, mask))


def stands_for_letter(cell: Cell) -> bool:
    """False for the spaces, digits and punctuation of a mask or a word."""
    return cell.key is not None or is_hidden(cell.text)


def _keys_in(mask: str, alphabet: Alphabet) -> frozenset[str]:
    return frozenset(cell.key for cell in cells_of(mask, alphabet) if cell.key)
