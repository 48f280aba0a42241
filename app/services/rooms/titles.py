"""What a room is called. Only the teacher's own text is stored, so the rest can be translated."""

from collections.abc import Sequence

from sqlalchemy import func, select

from app.sentences import Sentence, sentence
from app.services.rooms.answer_visibility import holds_answers_back
from app.services.rooms.timing.deadlines import in_zone
from app.storage.database import db
from app.storage.models import Room
from app.storage.models.rooms import Purpose
from app.words.builtin import builtin_title
from app.words.word_list import Entry

_FIRST_WORDS, _LONGEST_FIRST_WORDS = 3, 50


def public_title(room: Room) -> Sentence | str:
    """For pupils and the projector, so it never has the room's words in it."""
    made_at = in_zone(room.created_at, room.time_zone)
    return _numbered(room, _name_of(room) or sentence("Words of %(time)s", time=made_at))


def private_title(room: Room) -> Sentence | str:
    """For the host's own pages, where a room that she did not name goes by its first words."""
    name = _name_of(room)
    is_named = name and room.purpose != Purpose.REVISION
    if is_named or not room.first_words or holds_answers_back(room):
        return public_title(room)
    with_words = sentence("%(title)s: %(words)s", title=name, words=room.first_words)
    return _numbered(room, with_words if name else room.first_words)


def column_title(room: Room) -> str:
    """For a spreadsheet, so in English. The day sorts it, and the code tells it from any other."""
    day = in_zone(room.created_at, room.time_zone).date()
    is_named = _name_of(room) or (room.first_words and not holds_answers_back(room))
    return f"{day} {private_title(room)} ({room.code})" if is_named else f"{day} ({room.code})"


def first_words(entries: Sequence[Entry]) -> str:
    listed = ", ".join(entry.word for entry in entries[:_FIRST_WORDS])
    is_cut = len(entries) > _FIRST_WORDS or len(listed) > _LONGEST_FIRST_WORDS
    return listed[:_LONGEST_FIRST_WORDS] + ("…" if is_cut else "")


def next_number(room: Room) -> int:
    """For a new room: 2 or more if its class has one whose title would look the same."""
    alike = select(func.max(Room.title_number)).filter_by(
        owner_id=room.owner_id,
        class_id=room.class_id,
        title=room.title,
        purpose=room.purpose,
        builtin_list_id=room.builtin_list_id,
    )
    if not _name_of(room):
        alike = alike.filter_by(first_words=room.first_words)
    return 1 + (db.session.scalar(alike) or 0)


def _name_of(room: Room) -> Sentence | str:
    title = room.title or builtin_title(room.builtin_list_id or "")
    if room.purpose == Purpose.REVISION:
        return sentence("Revision for %(name)s", name=title) if title else sentence("Revision")
    if room.purpose == Purpose.MISSED_WORDS:
        named = sentence("%(title)s: missed words", title=title)
        return named if title else sentence("Missed words")
    return title


def _numbered(room: Room, title: Sentence | str) -> Sentence | str:
    numbered = sentence("%(title)s (%(number)s)", title=title, number=room.title_number)
    return numbered if room.title_number > 1 else title
