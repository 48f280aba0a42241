"""How a check fails."""


class Fault(AssertionError):
    """`rule` says what should have held. Two failures with the same rule count as one fault."""

    def __init__(self, rule, *details):
        super().__init__(f"{rule}: {', '.join(map(repr, details))}")
        self.rule = rule


def expect(holds, rule, *details):
    if not holds:
        raise Fault(rule, *details)


def agree(found, wanted, rule):
    if isinstance(found, dict):
        found, wanted = _not_in(wanted, found), _not_in(found, wanted)
    expect(found == wanted, rule, found, wanted)


def _not_in(other, mapping):
    return {key: value for key, value in mapping.items() if (key, value) not in other.items()}
