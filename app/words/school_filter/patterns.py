"""Many words as one regular expression."""

import re
from collections.abc import Iterable
from itertools import groupby


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words, with any of its letters doubled.

    Words that begin alike share a branch, so a search costs little more for 500 words than for 5.
    """
    branches = []
    ordered = sorted(set(words))
    for first, alike in groupby(filter(None, ordered), key=lambda word: word[0]):
        letter = re.escape(first)
        branches.append(f"{letter}{letter}?{any_of(word[1:] for word in alike)}")
    if branches and "" in ordered:
        branches.append("")
    return f"(?:{'|'.join(branches)})" if len(branches) > 1 else "".join(branches)
