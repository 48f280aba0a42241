"""The lists that a teacher gives her classes to practise, all at once or a group a week."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from random import Random

from sqlalchemy import delete, select
from sqlalchemy.orm import joinedload

from app.sentences import Sentence, plural, sentence
from app.services.classes.practice.days import today_in
from app.services.errors import Refused
from app.services.lists import catalogue, own_lists, titles
from app.services.rooms.seats.reserving import locked_register
from app.services.rooms.timing.deadlines import accept_zone
from app.services.school import quotas
from app.services.voice import ahead
from app.services.voice.clips import Source
from app.storage.database import db, transaction
from app.storage.models import OwnList, PracticeList, SchoolClass
from app.storage.models.practice import Pace
from app.words.builtin import GRADED_LIST_IDS, builtin_lists, builtin_title
from app.words.word_list import Entry, WordList

WORDS_A_WEEK = 10  # of a list that has no groups
_WEEK = timedelta(days=7)
_FURTHEST_START = timedelta(days=366)


@dataclass(frozen=True)
class GivenList:
    """A list as it stands for one class today."""

    row: PracticeList
    today: date

    @property
    def title(self) -> Sentence | str:
        """For the teacher, since it may be the list's first words."""
        own = self.row.own_list
        return titles.private_title(own) if own else builtin_title(self.row.list_id)

    @property
    def size(self) -> int:
        return self.row.own_list.size if self.row.own_list else len(self.word_list.entries)

    @property
    def is_weekly(self) -> bool:
        return self.row.pace == Pace.WEEKLY

    @cached_property
    def word_list(self) -> WordList:
        own = self.row.own_list
        return own_lists.contents_of(own) if own else builtin_lists()[self.row.list_id]

    @cached_property
    def parts(self) -> list[Sequence[Entry]]:
        """What each week brings. A list that is given all at once has one part."""
        entries = _in_teaching_order(self.word_list)
        if not self.is_weekly:
            return [entries]
        by_group: dict[str, list[Entry]] = {}
        for entry in entries:
            by_group.setdefault(entry.group, []).append(entry)
        if len(by_group) > 1:
            return list(by_group.values())
        return [entries[at : at + WORDS_A_WEEK] for at in range(0, len(entries), WORDS_A_WEEK)]

    @property
    def parts_out(self) -> int:
        weeks = (self.today - self.row.starts_on) // _WEEK + 1
        return min(max(weeks, 0), len(self.parts))

    def day_of_part(self, index: int) -> date:
        return self.row.starts_on + index * _WEEK


def lists_of(school_class: SchoolClass) -> list[GivenList]:
    """Oldest first."""
    given = select(PracticeList).filter_by(class_id=school_class.id).order_by(PracticeList.id)
    rows = db.session.scalars(given.options(joinedload(PracticeList.own_list)))
    return [GivenList(row, today_in(school_class)) for row in rows]


def words_out(school_class: SchoolClass) -> list[tuple[Entry, WordList]]:
    """Every word that has been released, this week's first."""
    parts = [
        (given.day_of_part(index), given.row.id, given.parts[index], given.word_list)
        for given in lists_of(school_class)
        for index in range(given.parts_out)
    ]
    parts.sort(key=lambda part: part[:2], reverse=True)
    return [(entry, word_list) for _, _, entries, word_list in parts for entry in entries]


def give_list(
    teacher_id: int | None,
    classes: Sequence[SchoolClass],
    list_id: str,
    pace: Pace = Pace.AT_ONCE,
    starts: str = "",
    time_zone: str = "",
) -> None:
    """To all of these classes, which she teaches, or to none. The list is built in, or her own.

    Giving it again changes its pace or start. With no `time_zone`, each class keeps its own.
    """
    if teacher_id is None or not classes:
        raise Refused("class", sentence("Tick at least one class."))
    quotas.allow_teaching(teacher_id)
    word_list = catalogue.readable_list(teacher_id, list_id)
    own_list_id = db.session.scalar(select(OwnList.id).filter_by(public_id=list_id))
    zone = accept_zone(time_zone) if time_zone else None
    with transaction():
        for school_class in sorted(classes, key=lambda it: it.id):
            with locked_register(school_class.id):
                school_class.time_zone = zone or school_class.time_zone
                _give(school_class, word_list, own_list_id, pace, starts)
    if own_list_id is None:  # her own list's clips were made when she saved it
        first = replace(word_list, entries=tuple(_in_teaching_order(word_list)))
        for owner_id in {it.owner_id for it in classes}:
            ahead.prepare(Source(owner_id), first, with_clues=True)


def stop_list(school_class: SchoolClass, list_id: str) -> None:
    """What pupils have learned of its words is kept, and counts again if it is given again."""
    with transaction():
        removal = delete(PracticeList).filter_by(class_id=school_class.id, list_id=list_id)
        db.session.execute(removal)


def stop_lists_of(teacher_id: int, school_class: SchoolClass) -> None:
    """For one who no longer teaches it, whose edits would still reach it. In a transaction."""
    hers = PracticeList.own_list_id.in_(select(OwnList.id).filter_by(owner_id=teacher_id))
    db.session.execute(delete(PracticeList).filter_by(class_id=school_class.id).where(hers))


def _give(
    school_class: SchoolClass, word_list: WordList, own_list_id: int | None, pace: Pace, starts: str
) -> None:
    given = {it.row.list_id: it for it in lists_of(school_class)}
    earlier = given.pop(word_list.id, None)
    quotas.allow_practice([len(word_list.entries), *(it.size for it in given.values())])
    today = today_in(school_class)
    usual_start = earlier.row.starts_on if earlier and earlier.row.pace == pace else today
    starts_on = _accept_start(starts, today) if starts else usual_start
    row = earlier.row if earlier else PracticeList(class_id=school_class.id, list_id=word_list.id)
    row.own_list_id, row.pace, row.starts_on = own_list_id, pace.value, starts_on
    db.session.add(row)


def _accept_start(typed: str, today: date) -> date:
    """A day in the past lets a class that is in mid-term have its earlier weeks at once."""
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise Refused("starts", sentence("Write the first day as year-month-day.")) from None
    if abs(day - today) > _FURTHEST_START:
        reason = plural(
            "The first day must be within %(num)s day of today.",
            "The first day must be within %(num)s days of today.",
            _FURTHEST_START.days,
        )
        raise Refused("starts", reason)
    return day


def _in_teaching_order(word_list: WordList) -> Sequence[Entry]:
    """The graded lists are alphabetical, and a year of words that start with a would be dull."""
    if word_list.id not in GRADED_LIST_IDS:
        return word_list.entries
    return Random(word_list.id).sample(word_list.entries, len(word_list.entries))
