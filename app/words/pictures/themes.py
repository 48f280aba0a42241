"""The picture themes: the same pictures in every language, each under its usual name."""

from app.engine.alphabet import Alphabet
from app.sentences import sentence
from app.words.pictures import pictures_in
from app.words.pictures.chosen import chosen_pictures, id_of
from app.words.word_list import Entry, WordList

TITLES = {
    "animals": sentence("Animals in pictures"),
    "food": sentence("Food in pictures"),
    "home": sentence("Home in pictures"),
    "clothes": sentence("Clothes in pictures"),
    "body": sentence("The body in pictures"),
    "transport": sentence("Transport in pictures"),
    "nature": sentence("Nature in pictures"),
    "school": sentence("School in pictures"),
}


def picture_themes(alphabet: Alphabet) -> list[WordList]:
    code = alphabet.code
    return [
        WordList(f"{code}-pictures-{theme}", str(title), alphabet, _entries_of(theme, code))
        for theme, title in TITLES.items()
    ]


def _entries_of(theme: str, language: str) -> tuple[Entry, ...]:
    """A picture that has no plain name in the language is left out."""
    named = pictures_in(language)
    ids = (id_of(chosen.emoji) for chosen in chosen_pictures() if chosen.theme == theme)
    return tuple(Entry(named[it].name, picture=it) for it in ids if it in named)
