"""Reading what a player typed as a guess."""

from app.engine.errors import InvalidGuess, WrongLength
from app.engine.text import count_of, graphemes, is_letter, tidy
from app.engine.word import MAX_WORD_LENGTH, Word

# Room to space every letter out, as in "c a t".
MAX_GUESS_LENGTH = 2 * MAX_WORD_LENGTH


def read_guess(typed: str, word: Word) -> Word:
    """One letter, or a try at the whole word.

    A refusal is free, so it may depend only on what the player can already see.
    """
    guess = Word(tidy(typed), word.alphabet)
    if len(guess.text) > MAX_GUESS_LENGTH:
        raise WrongLength(f"That is too long: the word has {_letters_in(word)}.")
    if len(graphemes(guess.text)) == 1:
        _check_letter(guess, word)
    else:
        _check_whole_word(guess, word)
    return guess


def _check_letter(guess: Word, word: Word) -> None:
    if not is_letter(guess.text):
        raise InvalidGuess(f"“{guess.text}” is not a letter.")
    if not guess.spelling:
        raise InvalidGuess(f"“{guess.text}” is not on the {guess.alphabet.name} keyboard.")
    if len(guess.spelling) not in {1, len(word.spelling)}:
        raise InvalidGuess(
            f"“{guess.text}” is played as “{guess.spelling}”, so guess one letter at a time."
        )


def _check_whole_word(guess: Word, word: Word) -> None:
    if not guess.spelling:
        raise InvalidGuess("Guess a letter from the keyboard, or the whole word.")
    if guess.given and guess.given != word.given:
        raise InvalidGuess("That has a number or sign that the word does not have.")
    if len(word.spell_guess(guess.text)) != len(word.spelling):
        raise WrongLength(f"That has {_letters_in(guess)}, but the word has {len(word.spelling)}.")


def _letters_in(word: Word) -> str:
    return count_of(len(word.spelling), "letter")
