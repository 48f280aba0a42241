"""What one pupil needs help with: mistakes that they repeat, counted against their chances.

Everything is counted in words, so "3 times of 3" is three of the three words that have ch.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.engine.spelling.mistakes import Kind, Mistake, Topic, read_spelling
from app.engine.spelling.orthography import Orthography
from app.sentences import Sentence, plural, sentence

_LEAST_TIMES = 2  # once is a slip
# Of their chances. The very same mistake is telling even when it is rare.
_LEAST_SHARE_OF_ONE_MISTAKE, _LEAST_SHARE_OF_ANY = 0.2, 0.5

# What to teach, and what the pupil did.
_WORDING = {
    Kind.DOUBLE_MISSED: (sentence("Double letters"), sentence("missed a double letter")),
    Kind.DOUBLE_ADDED: (sentence("Single letters"), sentence("doubled a single letter")),
    Kind.SILENT_E_MISSED: (sentence("Silent e"), sentence("missed a silent e")),
    Kind.SILENT_E_ADDED: (sentence("Extra e"), sentence("added a silent e")),
    Kind.ACCENT_MISSED: (sentence("Accents"), sentence("missed or mistook an accent")),
    Kind.ACCENT_ADDED: (sentence("Extra accents"), sentence("added an accent")),
    Kind.SIGN_MISSED: (sentence("Spaces and signs"), sentence("missed a space or punctuation")),
    Kind.SWAPPED: (sentence("Letter order"), sentence("swapped two letters")),
    Kind.LEFT_OUT: (sentence("Missing letters"), sentence("left out a letter")),
    Kind.ADDED: (sentence("Extra letters"), sentence("added a letter")),
}


class Try(NamedTuple):
    """How a pupil did at one word."""

    word: str
    orthography: Orthography
    group: str
    typed: str  # empty if they only guessed it
    is_missed: bool


class Score(NamedTuple):
    wrong: int
    chances: int

    def is_at_least(self, share: float) -> bool:
        return self.wrong >= max(_LEAST_TIMES, share * self.chances)


class Need(NamedTuple):
    topic: Topic
    said: Sentence
    tries: list[Try]  # that show it


@dataclass(frozen=True)
class Profile:
    missed: list[Try]
    tried: int
    scores: dict[Topic, Score]  # of every topic that they had a chance at
    needs: list[Need]  # most often seen first

    @property
    def needs_help(self) -> bool:
        overall = Score(len(self.missed), self.tried)
        return bool(self.needs) or overall.is_at_least(_LEAST_SHARE_OF_ANY)

    @property
    def topics(self) -> list[Topic]:
        """Those to teach them."""
        groups = [need for need in self.needs if need.topic.kind is Kind.GROUP]
        return list(dict.fromkeys(need.topic for need in self.needs_to_tell + groups))

    @property
    def urgency(self) -> tuple[float, int]:
        return len(self.missed) / max(self.tried, 1), len(self.missed)

    @property
    def overall(self) -> Sentence:
        return plural(
            "missed %(missed)s of %(num)s word",
            "missed %(missed)s of %(num)s words",
            self.tried,
            missed=len(self.missed),
        )

    @property
    def reasons(self) -> list[Sentence]:
        """Why they need help: at least one, the most telling first."""
        return [need.said for need in self.needs_to_tell] or [self.overall]

    @property
    def needs_to_tell(self) -> list[Need]:
        """Without a vague need whose words a more exact one has explained already."""
        exact = {it for need in self.needs if not _is_vague(need.topic) for it in need.tries}
        return [it for it in self.needs if not (_is_vague(it.topic) and exact >= set(it.tries))]


def profile_of(tries: Sequence[Try]) -> Profile:
    chances = Counter[Topic]()
    made: dict[Topic, dict[Mistake, list[Try]]] = defaultdict(lambda: defaultdict(list))
    for it in tries:
        if it.typed:
            reading = read_spelling(it.typed, it.word, it.orthography)
            chances.update(reading.chances)
            for mistake in reading.mistakes:
                made[mistake.topic][mistake].append(it)
        if it.group:
            chances[group := Topic(Kind.GROUP, it.group)] += 1
            if it.is_missed:
                made[group][Mistake(group)].append(it)
    scores = {topic: Score(0, count) for topic, count in chances.items()}
    needs = []
    for topic, mistakes in made.items():
        wrong = list(dict.fromkeys(it for _, found in sorted(mistakes.items()) for it in found))
        scores[topic] = Score(len(wrong), chances[topic])
        needs += _needs_in(topic, mistakes, wrong, chances[topic])
    needs.sort(key=lambda need: (_is_vague(need.topic), -len(need.tries), need.topic))
    return Profile([it for it in tries if it.is_missed], len(tries), scores, needs)


def title_of(topic: Topic) -> Sentence | str:
    return topic.name or _WORDING[topic.kind][0]


def _needs_in(
    topic: Topic, mistakes: dict[Mistake, list[Try]], wrong: list[Try], chances: int
) -> list[Need]:
    """Each mistake that was repeated. With none, the topic itself, if it often went wrong."""
    is_often_wrong = Score(len(wrong), chances).is_at_least(_LEAST_SHARE_OF_ANY)
    if topic.kind is Kind.GROUP:
        said = plural(
            "missed %(missed)s of %(num)s word in “%(group)s”",
            "missed %(missed)s of %(num)s words in “%(group)s”",
            chances,
            missed=len(wrong),
            group=topic.name,
        )
        return [Need(topic, said, wrong)] if is_often_wrong else []
    repeated = [
        Need(topic, _counted(_described(mistake), len(tries), chances), tries)
        for mistake, tries in sorted(mistakes.items())
        if Score(len(tries), chances).is_at_least(_LEAST_SHARE_OF_ONE_MISTAKE)
    ]
    if repeated or not is_often_wrong:
        return repeated
    misspelled = sentence("misspelled %(pattern)s", pattern=topic.name)
    what = misspelled if topic.name else _WORDING[topic.kind][1]
    return [Need(topic, _counted(what, len(wrong), chances), wrong)]


def _described(mistake: Mistake) -> Sentence:
    (kind, wanted), typed = mistake
    if wanted and typed:
        return sentence("wrote %(typed)s for %(wanted)s", typed=typed, wanted=wanted)
    if wanted:
        return sentence("left out %(letters)s", letters=wanted)
    return sentence("added an extra %(letters)s", letters=typed) if typed else _WORDING[kind][1]


def _counted(what: Sentence, times: int, chances: int) -> Sentence:
    return plural(
        "%(mistake)s, %(num)s time of %(chances)s",
        "%(mistake)s, %(num)s times of %(chances)s",
        times,
        mistake=what,
        chances=chances,
    )


def _is_vague(topic: Topic) -> bool:
    return topic.kind in {Kind.GROUP, Kind.LEFT_OUT}
