"""How long a field may be. It is checked before the field is used for anything.

Normalising thousands of accents on one letter takes seconds, and under a lock everyone waits.
The real limits, such as 30 characters for a name, are checked later by the services.
"""

from werkzeug.datastructures import MultiDict

from app.sentences import plural
from app.services.errors import Refused

LONGEST_FIELD = 200
LONGEST_ROOMY_FIELD = 1000
_ROOMY_FIELDS = {"clue", "group", "word_note", "word_group", "password", "new_password"}
# Pasted words are measured by their reader, and a guess by its game, which answers on the board.
_MEASURED_ELSEWHERE = {"words", "guess"}


def require_short(fields: MultiDict[str, str]) -> None:
    """Refuses a form, or the query of an address, that has a field which is far too long."""
    for name, value in fields.items(multi=True):
        longest = LONGEST_ROOMY_FIELD if name in _ROOMY_FIELDS else LONGEST_FIELD
        if name not in _MEASURED_ELSEWHERE and len(value.strip()) > longest:
            reason = plural(
                "That is far too long: it has %(num)s character.",
                "That is far too long: it has %(num)s characters.",
                len(value.strip()),
            )
            raise Refused(name, reason)
