"""Telling a word that is only another word with an ending, by the rules of English spelling."""

from collections.abc import Container

_VOWELS = frozenset("aeiouy")


def is_regular_form(word: str, dictionary: Container[str]) -> bool:
    """Whether the word reads as another with -s, -ed, -ing, -er, -est, -ly or -ness added."""
    return (
        _is_plural(word, dictionary)
        or _is_one_of_pair(word, "ed", "ing", dictionary)
        or _is_one_of_pair(word, "er", "est", dictionary)
        or _is_one_of_pair(word, "est", "er", dictionary)
        or any(_has_stem(word, ending, dictionary) for ending in ("ing", "ly", "ness"))
    )


def _is_plural(word: str, dictionary: Container[str]) -> bool:
    return any(singular in dictionary for singular in singulars_of(word))


def singulars_of(word: str) -> list[str]:
    """Every spelling that the word might have had before it took -s or -es."""
    if not word.endswith("s") or word.endswith("ss"):
        return []
    singulars = [word[:-1]]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes", "ies")):
        singulars += stems_of(word, "es")
    if word.endswith("ves"):
        singulars += [word[:-3] + "f", word[:-3] + "fe"]
    return singulars


def _is_one_of_pair(word: str, ending: str, partner: str, dictionary: Container[str]) -> bool:
    """'taller' goes with 'tallest', but 'teacher' has no 'teachest' and so is a word of its own."""
    if not _has_stem(word, ending, dictionary):
        return False
    trunk = word.removesuffix(ending)
    partners = [trunk + partner, *(stem + partner for stem in stems_of(word, ending))]
    return any(form in dictionary for form in partners)


def _has_stem(word: str, ending: str, dictionary: Container[str]) -> bool:
    return any(stem in dictionary for stem in stems_of(word, ending))


def stems_of(word: str, ending: str) -> list[str]:
    """Every spelling that the word might have had before it took the ending."""
    trunk = word.removesuffix(ending)
    if trunk == word or len(trunk) < 2 or _VOWELS.isdisjoint(trunk):
        return []
    stems = [trunk]
    if trunk.endswith("i"):
        stems.append(trunk[:-1] + "y")  # happier
    if ending == "ly":
        return [*stems, trunk + "le", trunk.removesuffix("al")]  # gently, basically
    if ending[0] in _VOWELS:
        stems.append(trunk + "e")  # baked
        if trunk[-1] == trunk[-2]:
            stems.append(trunk[:-1])  # running
    return stems
