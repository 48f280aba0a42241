"""A game of hangman: a value whose outcome follows from its word, its rules and its moves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from app.engine.alphabet import Alphabet, Cell
from app.engine.errors import GameOver, LastLetter, LivesOutOfRange, MoveRefused, RepeatedGuess
from app.engine.guesses import read_guess
from app.engine.spelling.check import is_spelled_right
from app.engine.task import Task
from app.engine.word import HIDDEN_LETTER, HIDDEN_VOWEL, Word, word_from
from app.sentences import sentence

# Raise this when a change would alter a stored game's mask or outcome, and keep the old rule for
# games whose `rules_version` is lower.
RULES_VERSION = 2

DEFAULT_LIVES = 6
MIN_LIVES = 1
MAX_LIVES = 26
# Lives end an ordinary game long before this; it bounds one that is played on for fun.
_MAX_MOVES = 120


def word_under(
    rules_version: int, written: str, alphabet: Alphabet, shows_articles: bool = False
) -> Word:
    """Version 1 played all that was written: both halves of 'grey / gray', and a label too."""
    make = word_from if rules_version > 1 else Word
    return make(written, alphabet, shows_articles)


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class MoveKind(StrEnum):
    LETTER = "letter"  # one key, which may be a pattern such as sh
    WORD = "word"
    CLUE = "clue"
    HINT = "uncover"
    SUGGESTION = "hint"  # in older games: it cost a life, and only named a letter to try
    GIVE_UP = "give up"
    TIME_OUT = "time out"
    STOP = "stop"  # someone else ended the game
    PLAY_ON = "play on"  # the guesses after this one are for fun, and count for nothing
    COVER = "cover"  # the word is hidden again, to be spelled from memory
    SPELL = "spell"
    COPY = "copy"  # a misspelled word is copied out right


_GUESSES = frozenset({MoveKind.LETTER, MoveKind.WORD})
HINTS = frozenset({MoveKind.HINT, MoveKind.SUGGESTION})
_ENDINGS = frozenset({MoveKind.GIVE_UP, MoveKind.TIME_OUT, MoveKind.STOP})


class Move(NamedTuple):
    """A letter's or hint's text is its key; a word's or spelling's is as it was typed."""

    kind: MoveKind
    text: str = ""


@dataclass(frozen=True)
class Rules:
    lives: int = DEFAULT_LIVES
    vowel_help: bool = False
    first_letter: bool = False
    task: Task = Task.GUESS

    def __post_init__(self) -> None:
        if not MIN_LIVES <= self.lives <= MAX_LIVES:
            raise LivesOutOfRange(
                sentence(
                    "Lives must be a whole number from %(least)s to %(most)s.",
                    least=MIN_LIVES,
                    most=MAX_LIVES,
                )
            )


@dataclass(frozen=True)
class Game:
    word: Word
    rules: Rules
    moves: tuple[Move, ...] = ()
    rules_version: int = RULES_VERSION

    # Moves. Each gives a new game, or raises MoveRefused and costs nothing.

    def guess(self, typed: str) -> "Game":
        self._require_guessing()
        return self._after(self.read(typed))

    def play_on(self, typed: str) -> "Game":
        """A guess that a player who has lost, but has not been told the word, may still make."""
        if not self.is_over:
            return self.guess(typed)
        if self.is_uncovered or len(self.moves) >= _MAX_MOVES:
            raise GameOver
        marker = () if self.has(MoveKind.PLAY_ON) else (Move(MoveKind.PLAY_ON),)
        return self._after(*marker, self.read(typed))

    def ask_for_clue(self) -> "Game":
        self._require_playing()
        return self.once(MoveKind.CLUE)

    def take_hint(self) -> "Game":
        """Pay a life to uncover the first hidden letter, wherever it is. Never the last one."""
        self._require_guessing()
        if self.lives_left == 1:
            raise MoveRefused(sentence("A hint costs a life, and you have only one left."))
        if len(self.hidden_keys) == 1:
            raise LastLetter
        return self._after(Move(MoveKind.HINT, self.hidden_keys[0]))

    def give_up(self) -> "Game":
        self._require_playing()
        return self._after(Move(MoveKind.GIVE_UP))

    def spell(self, typed: str) -> "Game":
        """Only the first spelling counts. Where there is no guessing, it ends the game."""
        if self.spelled is None and not self.rules.task.asks_guessing:
            self._require_playing()
        return self.once(MoveKind.SPELL, typed)

    def once(self, kind: MoveKind, text: str = "") -> "Game":
        """Make this move, unless one of its kind has been made."""
        return self if self.has(kind) else self._after(Move(kind, text))

    def cut_short(self, kind: MoveKind) -> "Game":
        """End the game by a time-out or a stop, unless it has just ended by itself."""
        return self if self.is_over else self._after(Move(kind))

    def resumed(self) -> "Game":
        """The game as it was before someone else stopped it."""
        return replace(
            self, moves=tuple(takewhile(lambda it: it != Move(MoveKind.STOP), self.moves))
        )

    def with_lives(self, lives: int) -> "Game":
        """Changing the lives never ends a game, and never brings one back."""
        fewest = self.rules.lives - self.lives_left + 1
        return (
            self
            if self.is_over
            else replace(self, rules=replace(self.rules, lives=max(lives, fewest)))
        )

    def read(self, typed: str) -> Move:
        """The move that typing this would make."""
        guess = read_guess(typed, self.word)
        keys = guess.spelling if guess.is_pattern else self.word.spell_guess(guess.text)
        is_one_key = len(keys) == 1 or guess.is_pattern
        move = Move(MoveKind.LETTER, keys) if is_one_key else Move(MoveKind.WORD, guess.text)
        if keys in self._given_keys:
            raise RepeatedGuess(sentence("“%(guess)s” is already uncovered.", guess=move.text))
        if any(self._spelling_of(it) == keys for it in self.tries):
            raise RepeatedGuess(
                sentence("You already tried “%(guess)s”, and it is in the word.", guess=move.text)
                if self.is_hit(move)
                else sentence(
                    "You already tried “%(guess)s”, and it is not there.", guess=move.text
                )
            )
        return move

    # What follows from the moves.

    @cached_property
    def tries(self) -> tuple[Move, ...]:
        """Every guess, counted or not."""
        return tuple(move for move in self.moves if move.kind in _GUESSES)

    @cached_property
    def guesses(self) -> tuple[Move, ...]:
        """The guesses that count."""
        counted = takewhile(lambda move: move.kind is not MoveKind.PLAY_ON, self.moves)
        return tuple(move for move in counted if move.kind in _GUESSES)

    @cached_property
    def misses(self) -> tuple[Move, ...]:
        return tuple(guess for guess in self.guesses if not self.is_hit(guess))

    @property
    def wrong_count(self) -> int:
        return len(self.misses)

    @property
    def lives_left(self) -> int:
        return self.rules.lives - self.wrong_count - self.hint_count

    @property
    def lives_lost(self) -> int:
        """A loss costs every life, or giving up at once would look like a perfect game."""
        return self.rules.lives - (0 if self.status is Status.LOST else self.lives_left)

    @property
    def wrong_for_score(self) -> int:
        return self.lives_lost - self.hint_count

    @cached_property
    def hint_count(self) -> int:
        return sum(move.kind in HINTS for move in self.moves)

    @property
    def offers_hint(self) -> bool:
        """It goes by the blanks, as leaving the button out must not tell that two are alike."""
        blanks = sum(key not in self.found for key in self.word.keys)
        return not self.is_over and self.lives_left > 1 and blanks > 1

    @property
    def was_stopped_unplayed(self) -> bool:
        return self.moves == (Move(MoveKind.STOP),)

    @property
    def asked_for_clue(self) -> bool:
        return self.has(MoveKind.CLUE)

    @property
    def spelled(self) -> str | None:
        return next((move.text for move in self.moves if move.kind is MoveKind.SPELL), None)

    @property
    def ended_by(self) -> MoveKind | None:
        """The move that ended the game, if a guess did not."""
        return next((move.kind for move in self.moves if move.kind in _ENDINGS), None)

    @cached_property
    def status(self) -> Status:
        if not self.rules.task.asks_guessing and self.spelled is not None:
            is_right = is_spelled_right(self.spelled, self.word.written, self.word.alphabet)
            return Status.WON if is_right else Status.LOST
        if self._keys_found_by(self.guesses).issuperset(self.word.keys):
            return Status.WON
        return Status.LOST if self.lives_left <= 0 or self.ended_by else Status.PLAYING

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    def has(self, kind: MoveKind) -> bool:
        return any(move.kind is kind for move in self.moves)

    def is_hit(self, guess: Move) -> bool:
        if guess.kind is MoveKind.WORD:
            return self._spelling_of(guess) == self.word.spelling
        return guess.text in self.word.keys

    # What the player sees.

    @cached_property
    def found(self) -> frozenset[str]:
        """The keys whose letters are uncovered."""
        return self._keys_found_by(self.tries)

    @property
    def hidden_keys(self) -> list[str]:
        """Each once, in the word's order."""
        return [key for key in dict.fromkeys(self.word.keys) if key not in self.found]

    @cached_property
    def is_uncovered(self) -> bool:
        return self.found.issuperset(self.word.keys)

    @cached_property
    def mask(self) -> str:
        """The word as the player sees it: `e_e__a__`, a blank a tile. A loss leaves the blanks."""
        return "".join(self.face_of(cell) for cell in self.cells)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Once all is uncovered, a letter that was played as two is whole again: ß, not ss."""
        return self.word.unsplit_cells if self.is_uncovered else self.word.cells

    def face_of(self, cell: Cell) -> str:
        if cell.key is None or cell.key in self.found or self.is_uncovered:
            return cell.text
        is_marked = self.rules.vowel_help and cell.key[0] in self.word.alphabet.vowels
        return HIDDEN_VOWEL if is_marked else HIDDEN_LETTER

    @cached_property
    def _given_keys(self) -> frozenset[str]:
        """Those of hints, and the first tile's if the rules show it and there are others."""
        shows_first = self.rules.first_letter and len(set(self.word.keys)) > 1
        hinted = (move.text for move in self.moves if move.kind is MoveKind.HINT)
        return frozenset(hinted).union(self.word.keys[:1] if shows_first else ())

    def _keys_found_by(self, guesses: Iterable[Move]) -> frozenset[str]:
        found = set(self._given_keys)
        for hit in filter(self.is_hit, guesses):
            found.update([hit.text] if hit.kind is MoveKind.LETTER else self.word.keys)
        return frozenset(found)

    def _spelling_of(self, guess: Move) -> str:
        return guess.text if guess.kind is MoveKind.LETTER else self.word.spell_guess(guess.text)

    def _after(self, *moves: Move) -> "Game":
        return Game(self.word, self.rules, self.moves + moves, self.rules_version)

    def _require_playing(self) -> None:
        if self.is_over:
            raise GameOver

    def _require_guessing(self) -> None:
        self._require_playing()
        if not self.rules.task.asks_guessing:
            raise MoveRefused(sentence("There is no guessing here: spell the whole word."))
