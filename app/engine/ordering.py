"""Alphabetical order, as a language's own dictionaries have it."""

from app.engine.alphabet import Alphabet
from app.engine.languages import ENGLISH
from app.engine.text import graphemes, name_key


def alphabetical_key(name: str, alphabet: Alphabet) -> tuple[list[tuple[int, str]], str]:
    """Łucja follows Lena in Polish, and Ñico follows Nuria in Spanish. Other scripts come last."""
    # German has keys for ä, ö, ü and ß, but files them under a, o, u and ss.
    order = ENGLISH if alphabet.code == "de" else alphabet
    plain = name_key(name)
    return [place for letter in graphemes(plain) for place in _places_of(letter, order)], plain


def _places_of(letter: str, alphabet: Alphabet) -> list[tuple[int, str]]:
    if keys := alphabet.spell(letter):
        return [(alphabet.keys.index(key), "") for key in keys]
    if letter.isalpha():
        return [(len(alphabet.keys), ENGLISH.spell(letter) or letter)]
    return [(-1, letter)]
