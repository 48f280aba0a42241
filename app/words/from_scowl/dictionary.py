"""Choosing and writing the dictionary: the words a solver may match or a host may show."""

from collections.abc import Mapping, Set
from pathlib import Path

from app.words.from_scowl.curation import DictionaryCuration
from app.words.from_scowl.families import descends_from
from app.words.from_scowl.inflections import singulars_of, stems_of
from app.words.school_filter import is_fit_for_school

DICTIONARIES_FOLDER = Path(__file__).parents[1] / "dictionaries"
LARGEST_FAMILIAR_SIZE = 35
LARGEST_SIZE_FOR_A_FORM = 50
SHORTEST = 2


def build_dictionary(
    sizes: Mapping[str, int], listed: Set[str], curation: DictionaryCuration
) -> list[str]:
    candidates = _candidates(sizes, listed) - curation.not_words
    innocent = listed | curation.innocent
    return sorted(
        word
        for word in candidates
        if len(word) >= SHORTEST
        and not descends_from(word, curation.unfit, candidates, innocent)
        and is_fit_for_school(word)
    )


def _candidates(sizes: Mapping[str, int], listed: Set[str]) -> set[str]:
    familiar = {word for word, size in sizes.items() if size <= LARGEST_FAMILIAR_SIZE}
    # A common word's rarest forms are oddities, but "meerkats" is only as rare as "meerkat".
    rare_but_listed = listed - familiar
    forms = {
        word
        for word, size in sizes.items()
        if _inflects(word, listed if size <= LARGEST_SIZE_FOR_A_FORM else rare_but_listed)
    }
    return familiar.union(listed, forms)


def _inflects(word: str, bases: Set[str]) -> bool:
    return not bases.isdisjoint(singulars_of(word) + stems_of(word, "ed") + stems_of(word, "ing"))


def write_dictionary(words: list[str], folder: Path) -> Path:
    file = folder / "en.txt"
    file.write_text("".join(f"{word}\n" for word in words), encoding="utf-8", newline="\n")
    return file
