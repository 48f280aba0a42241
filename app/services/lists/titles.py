"""What a teacher's list is called.

Only what the teacher typed is stored. "My words" and "Copy of …" are made when a page is drawn,
so that they are in the reader's language.
"""

from app.sentences import Sentence, sentence
from app.storage.models import OwnList
from app.words.builtin import builtin_lists, builtin_title
from app.words.word_list import WordList

# Until a copy is given a name, its `title` is this, then its original's title or built-in id.
# No typed title can be mistaken for one, because tabs are tidied out of those.
_COPY = "copy\t"


def shown_title(row: OwnList) -> Sentence | str:
    original = row.title.removeprefix(_COPY)
    untitled = sentence("My words")
    if is_unnamed_copy(row):
        return sentence("Copy of %(title)s", title=builtin_title(original) or original or untitled)
    return row.title or untitled


def private_title(row: OwnList) -> Sentence | str:
    """For choosing among one's own lists, where one that has no title goes by its first words."""
    return row.first_words if row.first_words and not row.title else shown_title(row)


def plain_title(row: OwnList) -> str:
    """The teacher's own name for the list or its original, for a game or room to keep; or ""."""
    title = row.title.removeprefix(_COPY)
    return "" if is_unnamed_copy(row) and title in builtin_lists() else title


def is_unnamed_copy(row: OwnList) -> bool:
    return row.title.startswith(_COPY)


def stored_title_for_copy(original: WordList) -> str:
    return _COPY + (original.id if original.id in builtin_lists() else original.title)
