"""Codes for people to read off a projector or a card and type."""

import re
import secrets

from app.engine.text import name_key
from app.words.school_filter import is_fit_for_school

# No vowels and no digits that pass for them, so no word can form; and of each pair that can be
# misread (B 8, G 6, S 5, Z 2, L 1), at most one.
SYMBOLS = "CDFHJKMNPQRTVWX26789"
# Seven of twenty symbols are 30.25 bits, and still over 30 after the few that are turned down.
ROOM_CODE_LENGTH = 7
# One more, so that a pupil can type either kind into the same box.
PERSONAL_CODE_LENGTH = 8

# Rude abbreviations, runs that are easily miscounted, and VV, which reads as W.
_TURNED_DOWN = re.compile(r"(.)\1\1|VV|FC?K|CNT|DCK|CCK|PRN|TWT|WTF|WNK|69|88")


def new_code(length: int) -> str:
    while True:
        code = "".join(secrets.choice(SYMBOLS) for _ in range(length))
        if not _TURNED_DOWN.search(code) and is_fit_for_school(code):
            return code


def read_code(typed: str) -> str:
    """A code as it is stored, whatever case, spaces and dashes it was typed with."""
    return "".join(filter(str.isalnum, name_key(typed))).upper()


def could_be_personal_code(typed: str) -> bool:
    code = read_code(typed)
    return len(code) == PERSONAL_CODE_LENGTH and set(code) <= set(SYMBOLS)


def looks_like_personal_code(typed: str) -> bool:
    """Even with a slip in it, a code must not be taken for a name and put on the projector."""
    code = read_code(typed)
    strays = sum(symbol not in SYMBOLS for symbol in code)
    return abs(len(code) - PERSONAL_CODE_LENGTH) <= 1 and strays <= 1
