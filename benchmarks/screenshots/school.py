"""A teacher and a class whose past work is the same on every run."""

from datetime import UTC, datetime, timedelta
from random import Random
from string import ascii_lowercase

from flask import Flask

from app.clock import clock_set_to
from tests.support.admin import with_account
from tests.support.lesson import Lesson
from tests.support.practice import give_list, practise, with_card
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor

TODAY = datetime(2027, 3, 10, 10, tzinfo=UTC)
NAMES = "Amara Ben Chen Finn Isla Kwame Leo Mia Noah Omar Priya Zoë"
LIVES = 3
TOPICS = {
    "Weather": ["cloud", "lightning"],
    "Space": ["planet", "comet", "eclipse"],
    "Rivers": ["otter", "heron", "current", "estuary"],
}


class School:
    def __init__(self, app: Flask) -> None:
        self.app, self.chance = app, Random(4)
        with clock_set_to(TODAY - timedelta(weeks=len(TOPICS))):
            self.teacher = with_account(app, "Teacher")
            self.year4 = SchoolClass(self.teacher, "Year 4", *NAMES.split())
            self.pupils = [with_card(self.year4, at) for at in range(len(self.year4.cards))]
        self.past = {}
        for week, title in enumerate(TOPICS, start=-len(TOPICS)):
            with clock_set_to(TODAY + timedelta(weeks=week, days=1)):
                self.past[title] = self._teach(title)
        self._practise()

    def lesson(self, mode: str, words: list[str], **settings: str) -> Lesson:
        """In its lobby, with the whole class."""
        self.teacher.get("/teach")
        fields = {"mode": mode, "words": "\n".join(words), "class": self.year4.url[-16:]}
        if self.teacher.submit("#new-room", **fields | settings).has("#preview"):
            self.teacher.submit("#preview")
        lesson = Lesson.shown_on(self.teacher, self.teacher.page)
        lesson.pupils += [lesson.join("", pupil) for pupil in self.pupils]
        return lesson

    def guess(self, pupil: Visitor, hits: int, misses: int) -> None:
        letters = sorted(set(pupil.secret()))
        absent = [it for it in ascii_lowercase if it not in letters]
        for guess in self.chance.sample(absent, misses) + self.chance.sample(letters, hits):
            _send(pupil, guess)

    def _teach(self, title: str) -> Lesson:
        words = TOPICS[title]
        lesson = self.lesson("race", words, title=title, lives=str(LIVES)).start()
        for word in words:
            for pupil in lesson.pupils:
                # Longer words cost more misses.
                self.guess(pupil, hits=0, misses=min(LIVES, self.chance.randrange(len(word) - 2)))
                _send(pupil, word)
            lesson.do("next")
        return lesson

    def _practise(self) -> None:
        with clock_set_to(TODAY - timedelta(days=5)):
            give_list(self.year4, "\n".join(TOPICS["Rivers"]))
        for days_ago, how_many in ((3, 1), (1, 2)):
            with clock_set_to(TODAY - timedelta(days=days_ago)):
                for pupil in self.pupils[:how_many]:
                    practise(pupil, misspell=["estuary"])


def _send(pupil: Visitor, guess: str) -> None:
    """Without fetching the board again, which would take most of the time."""
    pupil.client.post(pupil.page.one("#guess-form")["action"], data={"guess": guess})
