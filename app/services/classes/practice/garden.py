"""A pupil's words as plants: each grows as it needs less help, and flowers when it is mastered."""

from typing import NamedTuple

from app.engine.task import Task
from app.services.classes.practice import mastery
from app.services.classes.practice.days import class_of
from app.services.classes.practice.plan import History
from app.services.rooms import open_tests
from app.storage.models import Pupil


class Flower(NamedTuple):
    language: str
    word: str  # empty while it is in an open test, or it could be looked up here


class Garden(NamedTuple):
    flowers: list[Flower]  # the latest first
    # What each other word asks next, tallest first. They have no names: some are today's.
    growing: list[Task]


def garden_of(pupil: Pupil, history: History) -> Garden:
    mastered = mastery.words_of(pupil)
    is_secret = open_tests.secrecy_check(class_of(pupil).owner_id)
    named = (Flower(key.partition(":")[0], word) for key, word in mastered.items())
    planted = {*history.begun, *history.done_today} - set(mastered)
    tasks = [history.memories[key].task for key in planted]
    return Garden(
        [it._replace(word="") if is_secret(*it) else it for it in named],
        sorted(tasks, key=list(Task).index, reverse=True),
    )
