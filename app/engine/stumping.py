"""The computer guesses a word that only the player knows, and the player gives the answers."""

from dataclasses import dataclass, replace

from app.engine.alphabet import Alphabet
from app.engine.errors import Contradiction
from app.engine.game import Game, Rules
from app.engine.word import Word
from app.sentences import plural, sentence

LENGTHS = range(2, 17)


@dataclass(frozen=True)
class Answer:
    """Where a guessed letter is, counting from 1. No places is a miss."""

    key: str
    places: frozenset[int]


@dataclass(frozen=True)
class Round:
    alphabet: Alphabet
    length: int
    answers: tuple[Answer, ...] = ()

    @property
    def game(self) -> Game:
        """The same round as an ordinary game, with a letter not yet tried in each unknown place."""
        known = {place: answer.key for answer in self.answers for place in answer.places}
        tried = [answer.key for answer in self.answers]
        filler = next(key for key in self.alphabet.keys if key not in tried)
        stand_in = "".join(known.get(place, filler) for place in range(1, self.length + 1))
        game = Game(Word(stand_in, self.alphabet), Rules())
        for key in tried:
            game = game.guess(key)
        return game

    def answered(self, typed: str, places: frozenset[int]) -> "Round":
        key = self.game.guess(typed).moves[-1].text
        if len(key) > 1 or not places <= set(range(1, self.length + 1)):
            raise Contradiction(
                sentence("Mark one letter, in places from 1 to %(last)s.", last=self.length)
            )
        for earlier in self.answers:
            if clash := earlier.places & places:
                raise Contradiction(
                    sentence(
                        "You already said that letter %(place)s is “%(letter)s”.",
                        place=min(clash),
                        letter=earlier.key,
                    )
                )
        return replace(self, answers=(*self.answers, Answer(key, places)))

    def before_answer(self, number: int) -> "Round":
        return replace(self, answers=self.answers[:number])

    def first_slip(self, word: Word) -> int | None:
        """Which answer, counting from 0, was not true of this word."""
        if len(word.spelling) != self.length:
            raise Contradiction(
                plural(
                    "That has %(num)s letter, but you said %(length)s.",
                    "That has %(num)s letters, but you said %(length)s.",
                    len(word.spelling),
                    length=self.length,
                )
            )
        for number, answer in enumerate(self.answers):
            if answer.places != places_of(answer.key, word):
                return number
        return None


def places_of(key: str, word: Word) -> frozenset[int]:
    return frozenset(place for place, it in enumerate(word.spelling, start=1) if it == key)
