"""What a challenge's setter should check before sending it: the opening board and its keys."""

from dataclasses import dataclass

from app.engine.alphabet import Alphabet
from app.engine.game import Game
from app.engine.languages import ALPHABETS, ENGLISH
from app.services.play.challenges import opening_game
from app.storage.models import Challenge
from app.words.reading.language import language_of_words, languages_with_accents_of


@dataclass(frozen=True)
class Preview:
    game: Game
    shows_letters: bool  # some have no key, and so are never hidden
    other_languages: list[Alphabet]  # that the word may be in


def preview_of(challenge: Challenge) -> Preview:
    game = opening_game(challenge)
    return Preview(
        game,
        shows_letters=game.word.alphabet.lacks_a_letter_of(game.word.text),
        other_languages=[ALPHABETS[code] for code in _other_languages(game)],
    )


def _other_languages(game: Game) -> list[str]:
    """Latin script is taken for English, but its accents may say otherwise."""
    words = [game.word.text]
    if game.word.alphabet is not ENGLISH or all(it.isascii() for it in words[0] if it.isalpha()):
        return []
    only = language_of_words(words)
    return [only] if only else languages_with_accents_of(words)
