"""Showing the built-in lists one language at a time, each with a picture on its card."""

from typing import NamedTuple

from flask import request

from app.engine.alphabet import Alphabet
from app.engine.languages import ALPHABETS, ENGLISH
from app.sentences import Sentence, sentence
from app.web.translation import page_alphabet
from app.words import phonics
from app.words.builtin import DICTIONARY_LANGUAGES, graded_lists, lists_for_beginners, written_lists
from app.words.pictures import picture_for
from app.words.word_list import WordList

# The English name of a card's picture, by the end of its list's id.
_COVERS = {
    "easy": "seedling", "medium": "plant", "hard": "tree", "readers": "book", "animals": "fox",
    "food": "apple", "home": "house", "clothes": "T-shirt", "body": "hand", "transport": "bus",
    "nature": "sunflower", "school": "backpack", "countries": "world", "tales": "castle",
    "jobs": "firefighter", "maths": "abacus", "music": "guitar", "ocean": "whale",
    "science": "microscope", "space": "rocket", "sports": "football", "weather": "rainbow",
}  # fmt: skip


class Menu(NamedTuple):
    language: Alphabet
    sections: list[tuple[Sentence, list[WordList]]]


def menu() -> Menu:
    """The lists in the language that the address asks for, or else in the page's language."""
    language = ALPHABETS.get(request.args.get("language", "")) or page_alphabet()
    beginners = lists_for_beginners(language.code).values()
    written = [*graded_lists(language.code), *written_lists().values()]
    sections = [
        (sentence("Picture themes"), [it for it in beginners if it.id not in phonics.TITLES]),
        (sentence("Phonics and spelling"), [it for it in beginners if it.id in phonics.TITLES]),
        (sentence("More words"), [it for it in written if it.alphabet is language]),
    ]
    return Menu(language, [(heading, lists) for heading, lists in sections if lists])


def lists_to_select(chosen_id: str) -> list[WordList]:
    """Few enough for a drop-down: beginners' lists only in the reader's and the chosen language."""
    codes = {page_alphabet().code, chosen_id.partition("-")[0]}
    beginners = [
        it for code in ALPHABETS if code in codes for it in lists_for_beginners(code).values()
    ]
    graded = [it for code in DICTIONARY_LANGUAGES for it in graded_lists(code)]
    return [*graded, *written_lists().values(), *beginners]


def cover_of(word_list: WordList) -> str | None:
    """The id of the picture on a list's card: its topic's, or else the first that a word has."""
    if name := _COVERS.get(word_list.id.rpartition("-")[2]):
        return picture_for(name, ENGLISH.code)
    return next((entry.picture for entry in word_list.entries if entry.picture), None)
