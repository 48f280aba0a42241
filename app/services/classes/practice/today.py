"""What one pupil has to practise today: of their class's lists, and what they missed in rooms."""

from typing import NamedTuple

from app.engine.task import Task
from app.services.classes import past_work
from app.services.classes.practice import class_lists, plan, records
from app.services.classes.practice.days import class_of, today_in
from app.services.results.attempts import word_key
from app.services.rooms import open_tests
from app.storage.models import Pupil
from app.words.word_list import Entry, WordList


class Exercise(NamedTuple):
    entry: Entry
    word_list: WordList  # for its language, and how clues and articles are shown
    task: Task


class Today(NamedTuple):
    history: plan.History
    left: list[Exercise]
    words_on_offer: set[str]  # the keys of all that may be practised, today or later

    @property
    def done(self) -> int:
        return len(self.history.done_today)

    @property
    def total(self) -> int:
        return self.done + len(self.left)


def today_for(pupil: Pupil) -> Today:
    school_class = class_of(pupil)
    today, is_secret = today_in(school_class), open_tests.secrecy_check(school_class.owner_id)
    listed = _by_key(class_lists.words_out(school_class))
    missed = _by_key(past_work.missed_in_rooms(pupil))
    history, on_offer = records.history_of(pupil, today), missed | listed

    def is_held_back(key: str) -> bool:
        entry, word_list = on_offer[key]
        return is_secret(word_list.alphabet.code, entry.word)

    def task_for(key: str) -> Task:
        return history.memories[key].task if key in history.memories else Task.GUESS

    left = plan.words_left(list(listed), list(missed), history, today, is_held_back)
    exercises = [Exercise(*on_offer[key], task_for(key)) for key in left]
    return Today(history, exercises, set(on_offer))


def _by_key(words: list[tuple[Entry, WordList]]) -> dict[str, tuple[Entry, WordList]]:
    """Of a word that comes twice, the first."""
    by_key: dict[str, tuple[Entry, WordList]] = {}
    for entry, word_list in words:
        by_key.setdefault(word_key(word_list.alphabet.code, entry.word), (entry, word_list))
    return by_key
