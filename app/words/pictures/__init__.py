"""The pictures that ship with the game, and their names. README.md says where they come from."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from app.engine.languages import alphabet_for
from app.engine.notation.articles import ARTICLES
from app.engine.notation.forms import forms_of
from app.engine.text import tidy

FOLDER = Path(__file__).parent
DRAWINGS = FOLDER / "drawings"
NAMES = FOLDER / "names"

# These come before a verb, and "to duck" is not a bird.
_VERB_MARKERS = {"to", "at", "att", "å", "sich", "se", "s'"}


@dataclass(frozen=True)
class Picture:
    """A shipped picture, as one language names it."""

    id: str
    names: tuple[str, ...]  # what it is a picture of, the usual name first
    keywords: tuple[str, ...]  # what it has to do with, which only a search uses

    @property
    def name(self) -> str:
        return self.names[0]


def picture_path(picture_id: str) -> Path | None:
    """A shipped picture's SVG file, or None if no picture has that id."""
    return DRAWINGS / f"{picture_id}.svg" if picture_id in _ids() else None


@cache
def pictures_in(language: str) -> dict[str, Picture]:
    """The pictures that have a name in this language, by id."""
    pictures = {}
    for line in (NAMES / f"{language}.txt").read_text(encoding="utf-8").splitlines():
        picture_id, names, *keywords = line.split("\t")
        pictures[picture_id] = Picture(picture_id, tuple(names.split("|")), tuple(keywords))
    return pictures


def search_pictures(typed: str, language: str, limit: int = 12) -> list[Picture]:
    """Pictures for a teacher to choose from, the closest first. Case and accents do not count."""
    spell = alphabet_for(language).spell
    wanted = spell(_without_article(tidy(typed), language))
    if not wanted:
        return []
    ranked = [
        (closeness, picture)
        for picture, names, keywords in _search_index(language)
        if (closeness := _closeness(wanted, names, keywords))
    ]
    ranked.sort(key=lambda it: -it[0])
    return [picture for _, picture in ranked[:limit]]


def picture_for(word: str, language: str) -> str | None:
    """The id of the picture that has exactly this name, or None: a near miss would mislead.

    Accents count, since papa is not papá. An article does not, and "bike / cycle" is "bike".
    """
    name = _without_article(forms_of(tidy(word))[0], language)
    return _ids_by_name(language).get(_in_small_letters(name))


def _closeness(wanted: str, names: set[str], keywords: set[str]) -> int:
    if wanted in names:
        return 4
    if wanted in keywords:
        return 3
    if any(name.startswith(wanted) for name in names):
        return 2
    return 1 if any(keyword.startswith(wanted) for keyword in keywords) else 0


def _without_article(text: str, language: str) -> str:
    text = text.replace("’", "'")
    for article in set(ARTICLES.get(language, ())) - _VERB_MARKERS:
        start = article if article.endswith("'") else f"{article} "
        if text.lower().startswith(start):
            return text[len(start) :].strip()
    return text


def _in_small_letters(name: str) -> str:
    """Python would leave a loose dot on the Turkish İ."""
    return name.replace("İ", "i").replace("’", "'").replace("ʼ", "'").lower()


@cache
def _ids() -> frozenset[str]:
    return frozenset(path.stem for path in DRAWINGS.glob("*.svg"))


@cache
def _ids_by_name(language: str) -> dict[str, str]:
    """Of two pictures with one name, the first has it. Those in themes come first."""
    pictures = reversed(pictures_in(language).values())
    return {_in_small_letters(name): it.id for it in pictures for name in it.names}


@cache
def _search_index(language: str) -> list[tuple[Picture, set[str], set[str]]]:
    """Each picture with the letters of its names, and of its keywords and its names' words."""
    spell = alphabet_for(language).spell
    return [
        (it, {*map(spell, it.names)}, {*map(spell, (*it.keywords, *" ".join(it.names).split()))})
        for it in pictures_in(language).values()
    ]
