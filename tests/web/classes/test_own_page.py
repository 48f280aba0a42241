"""What a pupil's own page shows of their rooms."""

import pytest

from tests.support.clock import in_days
from tests.support.practice import play_word, with_card
from tests.support.school_class import SchoolClass


@pytest.fixture
def year4(visitor):
    return SchoolClass(visitor, "Year 4", "Sam", "Kim")


def test_homework_shows_how_far_it_has_got_and_its_pages_lead_back(year4):
    homework = year4.lesson("paced", words=["otter", "vole"], deadline=in_days(2))
    sam = year4.arrive(0, homework)
    sam.win()
    page = sam.follow("#my-page")
    assert (page.text(".so-far"), page.has(".deadline")) == ("1 of 2", True)
    sam.submit(f"#enter-{homework.code}")
    sam.next_word()
    sam.win()
    assert sam.follow("#back-to-my-page").text("#to-do .well-done") == "All done!"


def test_past_work_is_looked_at_and_played_again_missed_words_first(year4):
    lesson = year4.lesson("paced", words=["otter", "vole"], spell="on").start()
    sam = year4.arrive(0, lesson)
    for _ in range(2):
        word = sam.secret()
        sam.guess(word)
        sam.submit("#cover")
        sam.submit("#spell-it", spelling=word.replace("vole", "voal"))
        sam.post(f"{lesson.url}/play")
    lesson.do("close")
    sam.get("/me")
    page = sam.follow("#finished a")
    assert page.texts("#words li") == ["otter", "vole You typed voal."]
    assert with_card(year4, 1).get(page.path).status == 404
    sam.submit("#play-again")
    assert play_word(sam) == ("vole", "guess+spell")
    sam.next_word()
    assert play_word(sam)[0] == "otter"
    assert sam.page.has("#finish")


def test_past_work_keeps_a_word_that_is_in_an_open_test(year4):
    lesson = year4.lesson("paced", words=["otter"]).start()
    sam = year4.arrive(0, lesson)
    sam.miss(6)
    lesson.do("close")
    year4.lesson("paced", words=["otter"], for_marks="on")
    sam.get("/me")
    page = sam.follow("#finished a")
    assert (page.has("#held-back"), "otter" in page.html) == (True, False)
    assert sam.post(page.path).path == "/me"


def test_older_work_is_one_link_away(year4, monkeypatch):
    monkeypatch.setattr("app.services.classes.cards.RECENT_ROOMS", 1)
    for title in ("Space", "Rivers"):
        lesson = year4.lesson("race", title=title).start()
        sam = year4.arrive(0, lesson)
        lesson.do("close")
    assert sam.get("/me").texts("#finished a") == ["Rivers"]
    assert sam.follow("#older").texts("#finished a") == ["Rivers", "Space"]
    assert not sam.page.has("#older")


def test_a_pupils_animal_is_on_their_card_and_the_register(year4):
    on_cards = [it["src"] for it in year4.teacher.page.soup.select("#cards .animal")]
    on_register = [it["src"] for it in year4.teacher.get(year4.url).soup.select("#register img")]
    own = [with_card(year4, number).page.one(".greeting img")["src"] for number in (0, 1)]
    assert on_cards == on_register == own
