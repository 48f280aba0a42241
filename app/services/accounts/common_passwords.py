"""Passwords that anyone would try first."""

import re
from functools import cache
from string import ascii_lowercase

# What people add to a word to satisfy a rule: Welcome123, Summer2024!
_USUAL_ENDING = re.compile(r"\d{0,4}[!?.*]?$")
_SHORT_REPEAT = re.compile(r"([!-~]{1,4})\1+")
_RUNS = (ascii_lowercase, "01234567890", "qwertyuiop", "asdfghjkl")


def is_common(password: str, account_name: str) -> bool:
    whole = password.casefold()
    forms = {whole, _USUAL_ENDING.sub("", whole)}
    name = account_name.casefold()
    return bool(
        forms & {"hangman", name, name.replace(" ", "")}
        or forms & _commonest()
        or _SHORT_REPEAT.fullmatch(whole)
        or any(whole in run or whole in run[::-1] for run in _RUNS)
    )


@cache
def _commonest() -> frozenset[str]:
    """zxcvbn's lists of passwords, words and names, loaded late because they take 14 MB.

    Its scorer is not used: it spends two seconds on a password of forty symbols.
    """
    from zxcvbn.frequency_lists import FREQUENCY_LISTS

    return frozenset(word for words in FREQUENCY_LISTS.values() for word in words)
