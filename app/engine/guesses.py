"""Reading what a player typed as a guess."""

from app.engine.errors import InvalidGuess, WrongLength
from app.engine.text import graphemes, is_letter, tidy
from app.engine.word import MAX_WORD_LENGTH, Word
from app.sentences import Sentence, plural, sentence

# Room to space every letter out, as in "c a t".
MAX_GUESS_LENGTH = 2 * MAX_WORD_LENGTH
# Room for accents that are typed apart from their letters. Composing thousands would be slow.
_MAX_TYPED_LENGTH = 3 * MAX_GUESS_LENGTH


def read_guess(typed: str, word: Word) -> Word:
    """One letter or pattern, or a try at the whole word.

    A refused guess costs no life, so its reason must not tell the player anything new.
    """
    if len(typed) > _MAX_TYPED_LENGTH or len(text := tidy(typed)) > MAX_GUESS_LENGTH:
        raise WrongLength(_far_too_long(word))
    guess = Word(text, word.alphabet)
    if len(graphemes(text)) == 1:
        _check_letter(guess, word)
    elif not (guess.is_pattern or word.has_other_form(text)):
        _check_whole_word(guess, word)
    return guess


def _check_letter(guess: Word, word: Word) -> None:
    if not is_letter(guess.text):
        raise InvalidGuess(sentence("“%(guess)s” is not a letter.", guess=guess.text))
    if not guess.spelling:
        raise InvalidGuess(guess.alphabet.not_on_keyboard(guess.text))
    if len(guess.keys) not in {1, len(word.keys)}:
        raise InvalidGuess(
            sentence(
                "“%(guess)s” is played as “%(letters)s”, so guess one letter at a time.",
                guess=guess.text,
                letters=guess.spelling,
            )
        )


def _check_whole_word(guess: Word, word: Word) -> None:
    if not guess.spelling:
        raise InvalidGuess(sentence("Guess a letter from the keyboard, or the whole word."))
    if guess.given and guess.given != word.given:
        raise InvalidGuess(sentence("That has a number or sign that the word does not have."))
    if not word.is_as_long_as(guess.text):
        raise WrongLength(_other_length(guess, word))


# Where a tile may hold several letters, the number of letters is a secret.


def _far_too_long(word: Word) -> Sentence:
    if word.alphabet.patterns:
        return sentence("That is too long.")
    return plural(
        "That is too long: the word has %(num)s letter.",
        "That is too long: the word has %(num)s letters.",
        len(word.keys),
    )


def _other_length(guess: Word, word: Word) -> Sentence:
    if word.alphabet.patterns:
        return plural(
            "That makes %(num)s tile, but the word has %(length)s.",
            "That makes %(num)s tiles, but the word has %(length)s.",
            len(guess.keys),
            length=len(word.keys),
        )
    return plural(
        "That has %(num)s letter, but the word has %(length)s.",
        "That has %(num)s letters, but the word has %(length)s.",
        len(guess.keys),
        length=len(word.keys),
    )
