"""What a disguised word might say, and the respellings that a blocked word might hide in."""

import re

from app.words.school_filter.letters import latin_readings

MASK = "*"

_SIGNS = (
    str.maketrans("0134578962@$!|+(<#%?", "oieastbggzasiitcc***"),
    str.maketrans("0134578962@$!|+(<#%?", "oleastbgbzaslltcch**"),
)
_NUMBER = re.compile(r"[^a-z$@]*\d[a-z]?[!?]*")  # 455, and the 45s
_LEADING_DECORATION = re.compile(r"^[^a-z$@]+")
_UP_TO_LAST_LETTER = re.compile(r".*[a-z$@*]")
# Narrow on purpose: an l for every i, or a z for every s, would spell "puzzles" and "blotch".
_SOUND_ALIKES = (
    (re.compile("f"), "ph"),
    (re.compile("u"), "v"),
    (re.compile("w"), "vv"),
    (re.compile("(?<=[^aeiou])i(?=[^aeiou])"), "l"),
    (re.compile("(?<=[au])ss"), "zz"),
    (re.compile("(?<=[^aeious])s$"), "z"),
)


def readings(word: str) -> set[str]:
    """A lower-case word as written, and with its look-alikes and decoration undone."""
    found = {word}
    for latin in latin_readings(word):
        found.add(latin)
        if not latin.isalpha() and not _NUMBER.fullmatch(latin):
            found.update(core.translate(signs) for core in _cores(latin) for signs in _SIGNS)
    for framed in [reading for reading in found if reading.startswith("x")]:
        found.update((framed.strip("x"), framed.removeprefix("xx").removesuffix("xx")))
    return found


def _cores(word: str) -> set[str]:
    """A digit at either end may be a letter (5hip) or decoration (ship5), so try both."""
    starts = {word, _LEADING_DECORATION.sub("", word)}
    trimmed = {core[0] for start in starts if (core := _UP_TO_LAST_LETTER.match(start))}
    return starts | trimmed | {start.rstrip("!?") for start in starts}


def respellings(entry: str) -> set[str]:
    """Respelling the short list once is cheaper than respelling every word that is checked."""
    found = {entry}
    for sound, stand_in in _SOUND_ALIKES:
        if sound.search(entry):
            found |= {sound.sub(stand_in, spelling) for spelling in found}
    return found
