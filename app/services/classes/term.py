"""How a class, or one of its pupils, has done from room to room."""

from dataclasses import dataclass, replace
from statistics import mean

from sqlalchemy import select

from app.engine.languages import alphabet_for
from app.services.errors import Refused
from app.services.public_text import MAX_TITLE_LENGTH
from app.services.rooms import creating, marks
from app.services.rooms.marks import Mark
from app.services.rooms.results import Outcome, Result
from app.services.rooms.secrecy import holds_answers_back
from app.services.rooms.settings import settings_of
from app.storage.database import db
from app.storage.models import Member, Room, SchoolClass
from app.storage.models.rooms import Mode, Phase
from app.words.word_list import Entry, WordList

ROOMS_LOOKED_AT = 30
REVISION_LENGTH = 15


@dataclass(frozen=True)
class Point:
    room: Room
    percent: int | None  # none if absent


@dataclass(frozen=True)
class MissedWord:
    entry: Entry
    room: Room
    times: int
    pupils: int


@dataclass(frozen=True)
class Term:
    """A class's marks in each of its rooms, oldest first. Together rooms mark nobody's own work."""

    rooms: list[tuple[Room, list[Mark]]]

    def of_member(self, member: Member) -> "Term":
        own = (
            (room, [it for it in all_marks if it.member_id == member.id])
            for room, all_marks in self.rooms
        )
        return Term([(room, own_marks) for room, own_marks in own if own_marks])

    @property
    def points(self) -> list[Point]:
        """The mean of those present."""
        return [Point(room, _mean([it.percent for it in found])) for room, found in self.rooms]

    @property
    def average(self) -> int | None:
        """Of closed rooms only, so that homework which is not yet due pulls nobody down."""
        return _mean([it.percent for it in self.points if it.room.phase == Phase.CLOSED])

    @property
    def missed_words(self) -> list[MissedWord]:
        """Words that a pupil missed the last time that they met them, most often missed first."""
        history: dict[tuple[str, str], dict[int | None, list[bool]]] = {}
        latest: dict[tuple[str, str], tuple[Entry, Room]] = {}
        # A word whose answer is being held back must not come up for revision.
        for room, all_marks in (it for it in self.rooms if not holds_answers_back(it[0])):
            for mark, result in ((it, result) for it in all_marks for result in it.of.counted):
                if result.needs_revising or result.outcome is Outcome.WON:
                    key = _key_of(room, result)
                    history.setdefault(key, {}).setdefault(mark.member_id, []).append(
                        result.needs_revising
                    )
                    latest[key] = Entry(result.word.word, result.word.clue), room
        missed = []
        for key, by_pupil in history.items():
            if still_missing := [tries for tries in by_pupil.values() if tries[-1]]:
                missed.append(
                    MissedWord(*latest[key], sum(map(sum, still_missing)), len(still_missing))
                )
        return sorted(missed, key=lambda it: (-it.times, it.entry.word))


def term_of(school_class: SchoolClass) -> Term:
    played = select(Room).filter_by(class_id=school_class.id)
    played = played.where(Room.phase != Phase.LOBBY, Room.mode != Mode.TOGETHER)
    rooms = db.session.scalars(played.order_by(Room.id.desc()).limit(ROOMS_LOOKED_AT)).all()
    return Term(
        [(room, [it for it in marks.marks_for(room) if it.member_id]) for room in reversed(rooms)]
    )


def revision_room(school_class: SchoolClass, member: Member | None) -> Room:
    """For the class, or for one pupil. A room has one language: that of the most missed word."""
    term = term_of(school_class)
    missed = (term.of_member(member) if member else term).missed_words
    if not missed:
        raise Refused("words", "There are no missed words to revise.")
    model = missed[0].room
    entries = [it.entry for it in missed if it.room.language == model.language][:REVISION_LENGTH]
    title = f"Revision for {member.name if member else school_class.name}"[:MAX_TITLE_LENGTH]
    word_list = WordList(
        "", title, alphabet_for(model.language), tuple(entries), shows_articles=model.shows_articles
    )
    settings = replace(
        settings_of(model),
        title=title,
        mode=Mode.PACED,
        shuffles=None,
        timer_seconds=None,
        is_for_marks=False,
        school_class=school_class,
        only_member=member,
    )
    return creating.create_room(school_class.owner_id, settings, word_list)


def _key_of(room: Room, result: Result) -> tuple[str, str]:
    return room.language, result.word.word.lower()


def _mean(percents: list[int | None]) -> int | None:
    present = [percent for percent in percents if percent is not None]
    return round(mean(present)) if present else None
