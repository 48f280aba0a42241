"""What the class sees: the track, the reveal, the podium, and nothing private a tap away."""

import pytest

from app.services.rooms.track import FINISH
from tests.support.lesson import Lesson
from tests.support.statements import recording_statements

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")


def strides(lesson):
    runners = lesson.host_page().soup.select("#track li")
    return {runner.bdi.text: int(runner["data-stride"]) for runner in runners}


def test_a_pupil_has_the_same_animal_on_their_phone_and_on_the_projector(app):
    lesson = Lesson(app, "race", "Ann", "Ben")
    ben = lesson.pupils[1]
    own = ben.page.one("#my-animal img")["src"]
    in_lobby = [it["src"] for it in lesson.host_page().soup.select("#names img")]
    assert in_lobby[0] != own == in_lobby[1]
    lesson.start()
    assert ben.win().one("h1 img")["src"] == own
    assert lesson.do("close").one("#podium img")["src"] == own


def test_a_stride_is_the_same_whichever_letter_was_found(app):
    lesson = Lesson(app, "race", *NAMES[:5], words=["bokonon"], first_letter="on").start()
    for pupil, guesses in zip(lesson.pupils, ("o", "k", "zok", "z"), strict=False):
        pupil.guess(*guesses)
    assert strides(lesson) == {"Ann": 4, "Ben": 4, "Cy": 8, "Di": 0, "Ed": 0}


@pytest.mark.parametrize("size", [3, 6])
def test_the_last_is_never_alone_and_nobody_goes_backwards(app, clock, size):
    lesson = Lesson(app, "race", *NAMES[:size], words=["ox"]).start()
    before = strides(lesson)
    for pupil in lesson.pupils:
        for letter in "ox":
            assert min(before.values()) < FINISH
            clock.advance(seconds=1)
            pupil.guess(letter)
            now = strides(lesson)
            assert list(now.values()).count(min(now.values())) >= 2
            assert all(now[name] >= before[name] for name in now)
            before = now
        assert now["Ann"] == FINISH
    assert set(now.values()) == {FINISH}


@pytest.mark.parametrize(("mode", "settings"), [("race", {"hide_ranking": "on"}), ("paced", {})])
def test_with_no_ranking_the_class_moves_as_one(app, mode, settings):
    lesson = Lesson(app, mode, *NAMES[:3], words=["ox"], **settings).start()
    lesson.pupils[0].win()
    runners = lesson.host_page().soup.select("#track li")
    assert [int(it["data-stride"]) for it in runners] == [FINISH // 3] * 3


def test_the_track_does_not_tell_whether_a_spelling_was_right(app):
    lesson = Lesson(app, "race", *NAMES[:4], words=["ox - pulls a cart"], task="spell").start()
    for pupil, spelling in zip(lesson.pupils, ("ox", "oks"), strict=False):
        pupil.submit("#spell-it", spelling=spelling)
    assert strides(lesson) == {"Ann": FINISH, "Ben": FINISH, "Cy": 0, "Di": 0}


@pytest.mark.parametrize(("pupils", "named"), [(2, 1), (3, 1), (4, 2), (5, 3)])
def test_no_ranking_podium_or_phone_says_who_was_last(app, pupils, named):
    lesson = Lesson(app, "race", *NAMES[:pupils]).start()
    for misses, pupil in enumerate(lesson.pupils):
        pupil.win(misses=misses)
    assert lesson.do("reveal").texts("#ranking bdi") == list(NAMES[:named])
    told = ["in place" in pupil.page.text("#points") for pupil in lesson.pupils]
    assert told == [True] * named + [False] * (pupils - named)
    page = lesson.do("close")
    assert page.texts("#podium bdi") == list(NAMES[:named])
    assert len(page.soup.select("#crowd img")) == (pupils - named if pupils > 2 else 0)


def test_the_reveal_has_the_words_picture_unless_a_clue_may_mean_another(app):
    lesson = Lesson(app, "race", "Ann", words=["otter - fishes", "otter's", "bat"])
    lesson.start()
    assert not lesson.do("reveal").has("#revealed .picture-clue")
    lesson.do("next")
    assert not lesson.do("next").has(".picture-clue")
    address = lesson.do("reveal").one("#revealed .picture-clue")["src"]
    assert lesson.teacher.client.get(address).mimetype == "image/svg+xml"


def test_every_way_off_the_projector_asks_first(app):
    lesson = Lesson(app, "race", "Ann")
    lesson.join("Ann", ask="on")
    for page in (lesson.host_page(), lesson.do("start"), lesson.do("close")):
        ways = page.soup.select("a[href]:not([href*='?following'], [href='?hear'])")
        assert ways
        assert [it["href"] for it in ways if not it.find_parent("details")] == []


@pytest.mark.parametrize("mode", ["race", "paced", "together"])
def test_the_projector_hears_of_each_change_and_otherwise_reads_no_board(app, mode):
    lesson = Lesson(app, mode, *NAMES[:3], words=["ox"])
    ann = lesson.pupils[0]

    def poll(stamp=""):
        return lesson.teacher.client.get(lesson.url, headers={"X-Fragment": "1", "X-Have": stamp})

    changes = (
        lambda: lesson.join("Di"),
        lambda: lesson.for_pupil("Di", "rename", name="Diana"),
        lambda: lesson.join("Ann", ask="on"),
        lambda: lesson.do("start"),
        lambda: ann.guess("o", "x"),
        lambda: lesson.for_pupil("Ben", "remove"),
        lambda: lesson.do("pause"),
        lambda: lesson.do("close"),
    )
    shown = poll()
    for change in changes:
        change()
        shown = poll(shown.headers["X-Stamp"])
        assert shown.status_code == 200
        with recording_statements(app) as statements:
            assert poll(shown.headers["X-Stamp"]).status_code == 204
        assert not any("games.moves" in sql for sql, _ in statements)
