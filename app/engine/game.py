"""A game of hangman: a value whose outcome follows from its word, its rules and its moves."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from app.engine.alphabet import Cell
from app.engine.errors import GameOver, LivesOutOfRange, RepeatedGuess
from app.engine.guesses import read_guess
from app.engine.word import HIDDEN_LETTER, HIDDEN_VOWEL, Word

DEFAULT_LIVES = 6
MIN_LIVES = 1
MAX_LIVES = 26


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class MoveKind(StrEnum):
    LETTER = "letter"
    WORD = "word"
    CLUE = "clue"
    GIVE_UP = "give up"


@dataclass(frozen=True)
class Move:
    """A letter's text is its key; a word's text is as it was typed."""

    kind: MoveKind
    text: str = ""


@dataclass(frozen=True)
class Rules:
    lives: int = DEFAULT_LIVES
    vowel_help: bool = False

    def __post_init__(self) -> None:
        if not MIN_LIVES <= self.lives <= MAX_LIVES:
            raise LivesOutOfRange(f"Lives must be a whole number from {MIN_LIVES} to {MAX_LIVES}.")


@dataclass(frozen=True)
class Game:
    word: Word
    rules: Rules
    moves: tuple[Move, ...] = ()

    def guess(self, typed: str) -> "Game":
        """The game after a letter or a whole word. Raises MoveRefused for one that is free."""
        self._require_playing()
        text = read_guess(typed, self.word).text
        keys = self.word.spell_guess(text)
        move = Move(MoveKind.LETTER, keys) if len(keys) == 1 else Move(MoveKind.WORD, text)
        if any(self._spelling_of(earlier) == keys for earlier in self.guesses):
            verdict = "in the word" if self.is_hit(move) else "not there"
            raise RepeatedGuess(f"You already tried “{move.text}”, and it is {verdict}.")
        return self._after(move)

    def ask_for_clue(self) -> "Game":
        return self if self.asked_for_clue else self._after(Move(MoveKind.CLUE))

    def give_up(self) -> "Game":
        return self._after(Move(MoveKind.GIVE_UP))

    def is_hit(self, guess: Move) -> bool:
        if guess.kind is MoveKind.LETTER:
            return guess.text in self.word.spelling
        return self._spelling_of(guess) == self.word.spelling

    @cached_property
    def guesses(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.kind in {MoveKind.LETTER, MoveKind.WORD})

    @cached_property
    def found(self) -> frozenset[str]:
        """The keys whose letters are uncovered."""
        hits = (self._spelling_of(guess) for guess in self.guesses if self.is_hit(guess))
        return frozenset("".join(hits))

    @cached_property
    def misses(self) -> tuple[Move, ...]:
        return tuple(guess for guess in self.guesses if not self.is_hit(guess))

    @property
    def wrong_count(self) -> int:
        return len(self.misses)

    @property
    def lives_left(self) -> int:
        return self.rules.lives - self.wrong_count

    @property
    def asked_for_clue(self) -> bool:
        return Move(MoveKind.CLUE) in self.moves

    @property
    def gave_up(self) -> bool:
        return Move(MoveKind.GIVE_UP) in self.moves

    @cached_property
    def status(self) -> Status:
        if self.found.issuperset(self.word.spelling):
            return Status.WON
        return Status.LOST if self.lives_left <= 0 or self.gave_up else Status.PLAYING

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def mask(self) -> str:
        """The word as the player sees it: `e_e__a__`. A loss does not fill it in."""
        return "".join(self.face_of(cell) for cell in self.cells)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Once the word is won, a letter that was played as two is whole again: ß, not ss."""
        return self.word.unsplit_cells if self.status is Status.WON else self.word.cells

    def face_of(self, cell: Cell) -> str:
        if cell.key is None or cell.key in self.found or self.status is Status.WON:
            return cell.text
        is_marked = self.rules.vowel_help and cell.key in self.word.alphabet.vowels
        return HIDDEN_VOWEL if is_marked else HIDDEN_LETTER

    def _spelling_of(self, guess: Move) -> str:
        return guess.text if guess.kind is MoveKind.LETTER else self.word.spell_guess(guess.text)

    def _after(self, move: Move) -> "Game":
        self._require_playing()
        return replace(self, moves=(*self.moves, move))

    def _require_playing(self) -> None:
        if self.is_over:
            raise GameOver("This game is over.")
