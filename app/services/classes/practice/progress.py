"""How practice is going: days practised, words mastered, and words that keep being missed."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Select, func, select

from app.services.classes.practice import class_lists, mastery
from app.services.classes.practice.days import today_in
from app.services.results import missed_words
from app.services.rooms import open_tests
from app.storage.database import db
from app.storage.models import AttemptRow, PracticeDay, Pupil, SchoolClass
from app.storage.models.attempts import IS_PRACTICE

MOST_MISSED_WORDS = 10
_DAYS_SHOWN = 7


class Progress(NamedTuple):
    """One pupil's."""

    week: dict[date, bool]  # whether they practised on each of the last seven days
    days: int
    mastered: int


class OftenMissed(NamedTuple):
    word: str
    times: int
    pupils: int


@dataclass(frozen=True)
class ClassProgress:
    last_days: list[date]
    recent_days: dict[int, set[date]]
    day_counts: dict[int, int]
    mastered_counts: dict[int | None, int]

    def of(self, pupil: Pupil) -> Progress:
        return Progress(
            {day: day in self.recent_days.get(pupil.id, ()) for day in self.last_days},
            self.day_counts.get(pupil.id, 0),
            self.mastered_counts.get(pupil.id, 0),
        )


class Report(NamedTuple):
    lists: list[class_lists.GivenList]
    progress: ClassProgress
    missed: list[OftenMissed]


def report_on(school_class: SchoolClass, pupil: Pupil | None = None) -> Report:
    """For the teacher's page of a class, or of one pupil."""
    lists = [] if pupil else class_lists.lists_of(school_class)
    progress = progress_of(school_class, pupil)
    return Report(
        lists, progress, _often_missed(school_class, pupil) if progress.day_counts else []
    )


def progress_of(school_class: SchoolClass, pupil: Pupil | None = None) -> ClassProgress:
    """Of the whole class, or with only one pupil in it."""
    today, pupils = today_in(school_class), _ids_of(school_class, pupil)
    last_days = [today - timedelta(days=ago) for ago in reversed(range(_DAYS_SHOWN))]
    days = select(PracticeDay.pupil_id).where(PracticeDay.pupil_id.in_(pupils))
    counts = db.session.execute(days.add_columns(func.count()).group_by(PracticeDay.pupil_id))
    day_counts: dict[int, int] = dict(counts.all())
    if not day_counts:
        return ClassProgress(last_days, {}, {}, {})
    recent = defaultdict(set)
    lately = days.add_columns(PracticeDay.day).where(PracticeDay.day >= last_days[0])
    for pupil_id, day in db.session.execute(lately).all():
        recent[pupil_id].add(day)
    return ClassProgress(last_days, recent, day_counts, mastery.counts_of(pupils))


def _often_missed(school_class: SchoolClass, pupil: Pupil | None) -> list[OftenMissed]:
    """In practice, and not put right since. The page may be projected, so none is in a test."""
    theirs = AttemptRow.pupil_id.in_(_ids_of(school_class, pupil))
    standing = missed_words.STANDING_MISSES.add_columns(func.max(AttemptRow.word).label("word"))
    misses = db.session.execute(standing.where(theirs, IS_PRACTICE).group_by(AttemptRow.word_key))
    worst = sorted(misses, key=lambda miss: (-miss.times, miss.word_key))
    if not worst:
        return []
    is_secret = open_tests.secrecy_check(school_class.owner_id)
    usable = (miss for miss in worst if not is_secret(*miss.word_key.split(":", 1)))
    return [OftenMissed(it.word, it.times, it.pupils) for it in islice(usable, MOST_MISSED_WORDS)]


def _ids_of(school_class: SchoolClass, pupil: Pupil | None) -> Select[int]:
    on_register = select(Pupil.id).filter_by(class_id=school_class.id, left_at=None)
    return select(Pupil.id).filter_by(id=pupil.id) if pupil else on_register
