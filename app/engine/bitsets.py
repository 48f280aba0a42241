"""Sets of small numbers held in one integer: bit i is set when i belongs.

`a & b` intersects thousands of members in one step, and `bit_count` counts them.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

_ONE = ord("1")


def places_of_each(symbols: Sequence[str]) -> dict[str, int]:
    """Where each symbol occurs: "aba" gives a 0b101 and b 0b010."""
    # Setting bits one by one would copy the integer every time, so digits are written instead.
    digits: dict[str, bytearray] = defaultdict(lambda: bytearray(b"0" * len(symbols)))
    for place, symbol in enumerate(reversed(symbols)):
        digits[symbol][place] = _ONE
    return {symbol: int(row, 2) for symbol, row in digits.items()}


def members(bits: int) -> list[int]:
    """The numbers in a set, smallest first."""
    if not bits:
        return []
    # Only the stretch between the lowest member and the highest is spelled out.
    lowest = (bits & -bits).bit_length() - 1
    digits = f"{bits >> lowest:b}"[::-1]
    return [lowest + one.start() for one in re.finditer("1", digits)]
