"""Two classes over three weeks, with marks checked against a tally that the story keeps itself."""

from datetime import UTC, datetime

import pytest

from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor

LOSE = 6


class Tally:
    def __init__(self, names, words):
        self.names, self.words, self.played = names, list(words), {}

    def play(self, number, pupil, misses_for):
        """Work through a paced room for as long as `misses_for` has something for the word."""
        own = self.played.setdefault(number, {})
        while pupil.page.outcome == "playing" and (word := pupil.secret()) in misses_for:
            own[word] = misses_for[word]
            page = pupil.miss(LOSE) if own[word] == LOSE else pupil.win(own[word])
            if page.has("#next-word"):
                pupil.next_word()

    def rows(self):
        return [self.row(number, name) for number, name in enumerate(self.names)]

    def row(self, number, name):
        out_of = len(self.words)
        if number not in self.played:
            return [name, "", str(out_of), "", "", "", "absent"]
        misses = [count for word, count in self.played[number].items() if word in self.words]
        solved = sum(count < LOSE for count in misses)
        counts = (solved, out_of, int(100 * solved / out_of + 0.5), sum(misses), 0)
        return [name, *map(str, counts), "present"]


def marks_of(lesson):
    return [list(row.values())[:7] for row in lesson.table("marks")]


@pytest.mark.long
def test_three_weeks_of_two_classes(app, visitor, clock):
    clock.set(datetime(2027, 1, 11, 14, tzinfo=UTC))
    owls, larks = ["Zed", "Sam (1)", "Ada", "Sam (2)"], ["Kim", "Lee"]
    owl_class, lark_class = (
        SchoolClass(visitor, "Owls", "Zed", "Sam", "Ada", "Sam"),
        SchoolClass(visitor, "Larks", *larks),
    )

    # Week 1: a test in class. Ada is absent, and one word turns out to be unfair.
    words = ["otter", "heron", "vole", "rhythm"]
    test = owl_class.lesson("paced", words=words, title="River", for_marks="on", shuffle="off")
    week1 = Tally(owls, words)
    test.start()
    week1.play(0, owl_class.arrive(0, test), {"otter": 0, "heron": 1, "vole": 2, "rhythm": LOSE})
    week1.play(1, owl_class.arrive(1, test), dict.fromkeys(words, LOSE))
    week1.play(3, owl_class.arrive(3, test), {"otter": 3, "heron": LOSE, "vole": 0, "rhythm": 1})
    test.do("close")
    assert marks_of(test) == week1.rows()
    test.host_page("/marks")
    visitor.submit("#void-3")
    week1.words.remove("rhythm")
    assert marks_of(test) == week1.rows()

    # The same test for the other class, without the voided word.
    visitor.get("/rooms")
    page = visitor.submit(f"#again-{test.code}", **{"class": lark_class.url[-16:]})
    again = Lesson.shown_on(visitor, page).start()
    larks_week1 = Tally(larks, week1.words)
    larks_week1.play(1, lark_class.arrive(1, again), {"otter": 1, "heron": 1, "vole": LOSE})
    again.do("close")
    assert marks_of(again) == larks_week1.rows()

    # Week 2: Ada sits the test that she missed, and there is homework.
    clock.advance(days=7)
    test.host_page("/marks")
    visitor.submit("#retry-3")
    ada = Visitor(app)
    ada.post("/join", code=owl_class.cards[2])
    week1.play(2, ada, {"otter": 0, "heron": 0, "vole": 4})
    assert marks_of(test) == week1.rows()

    words = ["heron", "stoat", "newt"]
    due = {"deadline": "2027-01-22T17:00", "time_zone": "America/New_York"}
    homework = owl_class.lesson("paced", words=words, title="Pond", shuffle="off", **due)
    week2 = Tally(owls, words)
    week2.play(0, owl_class.arrive(0, homework), {"heron": 0})
    late = owl_class.arrive(1, homework)
    week2.play(1, late, {"heron": LOSE})
    week2.play(3, owl_class.arrive(3, homework), {"heron": 2, "stoat": 0, "newt": 0})
    clock.set(datetime(2027, 1, 22, 21, 55, tzinfo=UTC))
    week2.play(0, owl_class.arrive(0, homework), {"stoat": 1, "newt": 0})  # on a new device
    clock.advance(minutes=10)
    assert late.guess("stoat").outcome == "lost"
    assert marks_of(homework) == week2.rows()
    assert visitor.get("/rooms").texts(".completion")[0] == "2 of 4 finished"

    # Week 3: look back, and revise.
    clock.advance(days=3)
    page = visitor.get(owl_class.url)
    assert page.texts("#chart b") == ["67%", "67%"]
    assert page.rows("#missed") == [["heron", "2", "1"], ["otter", "1", "1"], ["vole", "1", "1"]]
    revision = Lesson.shown_on(visitor, visitor.submit("#revise")).start()
    week3 = Tally(owls, ["heron", "otter", "vole"])
    week3.play(1, owl_class.arrive(1, revision), {"heron": 0, "otter": 1, "vole": LOSE})
    revision.do("close")
    assert marks_of(revision) == week3.rows()

    page = owl_class.pupil_page(1)
    assert (page.texts("#chart b"), page.rows("#missed")) == (["0%", "0%", "67%"], [["vole", "2"]])
    for_sam = Lesson.shown_on(visitor, visitor.submit("#revise"))
    assert [(row["pupil"], row["word"]) for row in for_sam.table()] == [("Sam (1)", "vole")]
    assert owl_class.pupil_page(2).texts("#chart b") == ["100%", "absent", "absent"]
