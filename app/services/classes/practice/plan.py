"""Choosing a day's words.

A day is never longer than WORDS_A_DAY, however many are due. New words stop while too many are
waiting, so days off leave a backlog that cannot grow and that practice works off.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from datetime import date
from itertools import chain, islice, zip_longest
from typing import NamedTuple
from zlib import crc32

from app.services.classes.practice.memory import Memory

WORDS_A_DAY = 10
# So that this week's words are met this week, even by a pupil with a full day of old ones.
_FEWEST_NEW = 3
_MOST_DUE_FOR_NEW = 15


class History(NamedTuple):
    """One pupil's. Words go by their keys."""

    memories: Mapping[str, Memory]  # from every attempt, in rooms too
    begun: Set[str]  # in daily practice, before today
    done_today: Set[str]


def words_left(
    listed: Sequence[str],
    missed_in_rooms: Sequence[str],
    history: History,
    today: date,
    is_held_back: Callable[[str], bool],
) -> list[str]:
    """The rest of today's practice, in order: due words, then new ones."""
    due = due_words(chain(listed, missed_in_rooms), history, today)
    due = [key for key in due if not is_held_back(key)]
    old_done = len(history.done_today & history.begun)
    new_done = len(history.done_today) - old_done
    places = max(WORDS_A_DAY - len(history.done_today), 0)
    new_places = min(max(_new_words_beside(len(due) + old_done) - new_done, 0), places)
    fresh = _new_words(listed, missed_in_rooms, history, today)
    new = list(islice((key for key in fresh if not is_held_back(key)), new_places))
    return due[: places - len(new)] + new


def due_words(keys: Iterable[str], history: History, today: date) -> list[str]:
    """Missed words first, and then those that have waited longest."""
    memories = history.memories
    waiting = (history.begun - history.done_today) & set(keys)
    due = (key for key in waiting if memories[key].due_on <= today)
    # Ties are mixed, as alphabetical order would hint at the first letter.
    mixed = sorted(due, key=lambda key: crc32(f"{key} {today}".encode()))
    return sorted(mixed, key=lambda key: (not memories[key].is_missed, memories[key].due_on))


def _new_words_beside(due_count: int) -> int:
    return 0 if due_count > _MOST_DUE_FOR_NEW else max(WORDS_A_DAY - due_count, _FEWEST_NEW)


def _new_words(
    listed: Sequence[str], missed_in_rooms: Sequence[str], history: History, today: date
) -> Iterator[str]:
    """A word that was missed in a room, then a listed one, in turns."""
    memories, taken = history.memories, {*history.begun, *history.done_today}

    def is_resting(key: str) -> bool:
        return key in memories and memories[key].is_known and memories[key].due_on > today

    missed = (key for key in missed_in_rooms if key in memories and memories[key].is_missed)
    unmet = (key for key in listed if key not in taken and not is_resting(key))
    for key in chain.from_iterable(zip_longest(missed, unmet)):
        if key and key not in taken:
            taken.add(key)
            yield key
