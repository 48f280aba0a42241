"""Who in a room needs help, and with what."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.engine.spelling.check import right_spellings
from app.engine.spelling.mistakes import Kind, Topic, topics_in
from app.engine.spelling.needs import Profile, Score, profile_of, title_of
from app.sentences import Sentence
from app.services.results.reports import Row, Work
from app.services.results.tries import orthography_of, try_at
from app.services.rooms import words
from app.storage.models import Room
from app.words.word_list import Entry

_MOST_TOPICS = 10  # of patterns, and as many again of groups
_MOST_WORDS_TO_PRACTISE = 15


class Learner(NamedTuple):
    row: Row
    number: int  # their place in the report, from 1
    profile: Profile


class TeachingPoint(NamedTuple):
    """Something to teach, and to whom."""

    topic: Topic
    learners: list[Learner]

    @property
    def title(self) -> Sentence | str:
        return title_of(self.topic)


@dataclass(frozen=True)
class RoomHelp:
    learners: list[Learner]  # all with work of their own, most in need first
    topics: list[TeachingPoint]  # all that anyone needs, and every group; most needed first

    @property
    def in_need(self) -> list[Learner]:
        return [it for it in self.learners if it.profile.needs_help]

    @property
    def patterns(self) -> list[TeachingPoint]:
        return [it for it in self.topics if it.topic.kind is not Kind.GROUP][:_MOST_TOPICS]

    @property
    def groups(self) -> list[TeachingPoint]:
        """Without one that only repeats the pattern that it is named for."""
        patterns = [self._column(it.topic) for it in self.patterns]
        groups = (it for it in self.topics if it.topic.kind is Kind.GROUP)
        return [it for it in groups if self._column(it.topic) not in patterns][:_MOST_TOPICS]

    def _column(self, topic: Topic) -> tuple[str, list[Score | None]]:
        return topic.name, [it.profile.scores.get(topic) for it in self.learners]

    @property
    def columns(self) -> list[TeachingPoint]:
        return self.patterns + self.groups

    @property
    def to_teach(self) -> list[TeachingPoint]:
        """Without a group whose every miss is explained by a pattern."""
        told = {need.topic for it in self.learners for need in it.profile.needs_to_tell}
        points = (it for it in self.columns if it.topic in told)
        return sorted(points, key=lambda it: -len(it.learners))


def in_room(room: Room, everyone: Sequence[Work], entries: words.Entries) -> RoomHelp:
    """From what was read for the report, so it asks the database nothing."""
    orthography, void = orthography_of(room.language, entries.values()), set(room.void_positions)
    learners = []
    for number, work in enumerate(everyone, start=1):
        counted = ((entries[at], result) for at, result in work.results.items() if at not in void)
        tries = [it for entry, result in counted if (it := try_at(entry, result, orthography))]
        if tries and work.row.seat and work.row.seat.is_in_use:
            learners.append(Learner(work.row, number, profile_of(tries)))
    learners.sort(key=lambda it: (it.profile.needs_help, it.profile.urgency), reverse=True)
    groups = (Topic(Kind.GROUP, entry.group) for entry in entries.values() if entry.group)
    met = {topic for learner in learners for topic in learner.profile.scores}
    needed_by: dict[Topic, list[Learner]] = {group: [] for group in groups if group in met}
    for learner in learners:
        for topic in learner.profile.topics:
            needed_by.setdefault(topic, []).append(learner)
    topics = sorted(map(TeachingPoint._make, needed_by.items()), key=lambda it: -len(it.learners))
    return RoomHelp(learners, topics)


def positions_to_practise(room: Room, point: TeachingPoint) -> set[int]:
    """The words that showed the need, and then the room's others that have the same in them."""
    topic = point.topic
    needs = (need for it in point.learners for need in it.profile.needs if need.topic == topic)
    shown_by = [it for need in needs for it in need.tries]
    times_wrong, orthography = Counter(it.word for it in shown_by), shown_by[0].orthography

    def has_topic(entry: Entry) -> bool:
        if topic.kind is Kind.GROUP:
            return entry.group == topic.name
        played = right_spellings(entry.word, orthography.alphabet)[0]
        is_alike = not topic.is_in_any_word and topic in topics_in(played, orthography)
        return is_alike or entry.word in times_wrong

    entries = words.every_entry(room)
    fitting = [at for at, it in entries.items() if at not in room.void_positions and has_topic(it)]
    fitting.sort(key=lambda at: -times_wrong[entries[at].word])
    return set(fitting[:_MOST_WORDS_TO_PRACTISE])
