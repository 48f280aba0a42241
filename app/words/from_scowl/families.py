"""Following a word back through its endings, so that an unfit word takes its family with it."""

from collections.abc import Container

from app.words.from_scowl.inflections import singulars_of, stems_of

# Prefixes and compounds are not followed, as "skill" would fall with "kill". The data names them.
_ENDINGS = (
    *("ed", "ing", "er", "est", "ly", "ness", "y", "ish", "ful", "less", "ous", "able", "ive"),
    *("ment", "ion", "ation", "ity", "ism", "ist", "or", "ic", "al", "ise", "ize"),
)


def descends_from(
    word: str, roots: Container[str], words: Container[str], innocent: Container[str]
) -> bool:
    """Whether the word is a root, or reaches one by shedding endings through real words.

    An innocent word ends the trail: "buttered" leads to "butter" and never to "butt".
    """
    if word in innocent:
        return False
    return word in roots or any(
        descends_from(parent, roots, words, innocent)
        for parent in _parents(word)
        if parent in words or parent in roots
    )


def _parents(word: str) -> list[str]:
    stems = (stem for end in _ENDINGS if word.endswith(end) for stem in stems_of(word, end))
    return [*singulars_of(word), *stems]
