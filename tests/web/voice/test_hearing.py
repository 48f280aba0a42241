"""Who hears what. The pretend voice's sound is its text."""

from dataclasses import replace

import pytest

from app.services.lists import own_lists
from app.storage.database import db, transaction
from app.storage.models import OwnList, Upload
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


def src(visitor, audio="#say"):
    return visitor.page.one(f"audio{audio}")["src"]


def heard(visitor, audio="#say"):
    response = visitor.client.get(src(visitor, audio))
    assert response.status_code == 200
    return response.text


def say_url(visitor):
    return visitor.page.one("#guess-form")["action"].replace("/guess", "/say")


def test_only_its_player_hears_a_hidden_word_and_nothing_else_tells_it(app, piper, stranger):
    lesson = Lesson(app, "race", "Ana", "Ben", words=["grey / gray\ta dull ___"], say="on").start()
    piper.work()
    ana, ben = lesson.pupils
    assert (heard(ana), heard(ana, "#say-clue")) == ("The word is: grey.", "a dull.")
    assert "grey" not in ana.page.response.text
    assert src(ana) != src(ben)
    for other in (ben, stranger, lesson.teacher):
        assert other.client.get(src(ana)).status_code == 404
    headers = ana.client.get(src(ana)).headers
    assert (headers["Content-Type"], headers["Cache-Control"]) == ("audio/mpeg", "no-store")
    assert not {"ETag", "Last-Modified", "Content-Disposition"} & set(headers.keys())
    assert heard(lesson.teacher) == "The word is: grey."
    assert ana.client.get(src(lesson.teacher)).status_code == 404


def test_safari_gets_the_ranges_that_it_asks_for(piper, visitor):
    visitor.play_word("otter", say="on")
    piper.work()
    first = visitor.client.get(src(visitor), headers={"Range": "bytes=0-1"})
    assert (first.status_code, first.text) == (206, "Th")
    assert first.headers["Content-Range"] == "bytes 0-1/19"
    assert visitor.client.get(src(visitor), headers={"Range": "bytes=99-"}).status_code == 416


def test_without_a_script_the_button_loads_the_page_with_the_word_playing(piper, visitor):
    page = visitor.play_word("otter", clue="It swims", say="on")
    assert not page.has("audio[autoplay]")
    page = visitor.get(page.path + page.one("#hear-button")["href"])
    assert page.one("audio[autoplay][controls]")["id"] == "say"


def test_otherwise_a_word_is_heard_only_once_it_is_shown(app, piper):
    lesson = Lesson(app, "race", "Ana", "Ben", words=["otter\tIt swims"]).start()
    piper.work()
    ana, url = lesson.pupils[0], say_url(lesson.pupils[0])
    for page in (ana.page, ana.submit("#give-up"), lesson.teacher.page):
        assert not page.has("#hear")
    assert ana.client.get(url).status_code == 404
    lesson.press("#go")
    assert heard(ana) == heard(lesson.teacher) == "The word is: otter."
    assert ana.client.get(f"{url}?clue").status_code == 404


@pytest.mark.parametrize("mode", ["race", "together"])
def test_the_last_word_is_heard_on_the_projector(app, piper, mode):
    lesson = Lesson(app, mode, "Ana", words=["otter"]).start()
    piper.work()
    assert lesson.do("next").text("#answer") == "otter"
    assert heard(lesson.teacher) == "The word is: otter."


@pytest.mark.parametrize("mode", ["race", "paced"])
@pytest.mark.parametrize("task", ["spell", "guess-then-spell"])
@pytest.mark.parametrize("for_marks", [{}, {"for_marks": "on"}])
def test_a_word_to_spell_is_heard_whenever_it_is_shown(app, piper, mode, task, for_marks):
    school_class = SchoolClass(Visitor(app), "4B", "Ana")
    lesson = school_class.lesson(mode, words=["otter\tIt swims"], task=task, **for_marks).start()
    ana = school_class.arrive(0, lesson)
    piper.work()
    times_shown = []

    def check():
        page = ana.get(f"{lesson.url}/play")
        assert page.has("#say") == page.has("#answer")
        if page.has("#answer"):
            times_shown.append(heard(ana))
        return page

    if check().has("#guess-form"):
        ana.miss(6)
    if check().has("#cover"):
        ana.submit("#cover")
    if check().has("#spell-it"):
        ana.submit("#spell-it", spelling="oter")
    check()
    lesson.do("close")
    check()
    assert set(times_shown) == {"The word is: otter."}


def test_a_clue_on_request_is_not_heard_until_it_is_asked_for(app, piper):
    words = ["otter\tIt swims"]
    ana = Lesson(app, "paced", "Ana", words=words, say="on", clues="on-request").start().pupils[0]
    piper.work()
    assert ana.client.get(f"{src(ana)}?clue").status_code == 404
    assert not ana.page.has("#say-clue")
    ana.submit("#ask-for-clue")
    assert heard(ana, "#say-clue") == "It swims."


def test_in_together_the_teacher_plays_it(app, piper):
    lesson = Lesson(app, "together", "Ana", say="on").start()
    piper.work()
    assert heard(lesson.teacher) == "The word is: bokonon."
    assert not lesson.pupils[0].page.has("#hear")
    assert lesson.teacher.client.get(f"{lesson.url}/say/{'9' * 30}").status_code == 404


@pytest.mark.parametrize("url", ["/games", "/rooms"])
def test_the_cheating_host_has_no_word_to_say(visitor, url):
    page = visitor.post(url, mode="together", list="en-easy", opponent="cheat", say="on")
    assert page.status == 422
    assert "keeps changing its word" in page.text(".error")


def test_the_cheating_hosts_last_word_is_the_one_that_is_heard(piper, visitor):
    page = visitor.post("/rooms", mode="together", list="en-easy", opponent="cheat")
    lesson = Lesson.shown_on(visitor, page).start()
    visitor.guess("e", "a")
    assert visitor.client.get(f"{lesson.url}/say/0").status_code == 404
    answer = lesson.press("#reveal").text("#answer")
    visitor.client.get(src(visitor))
    piper.work()
    assert piper.said == [heard(visitor)] == [f"The word is: {answer}."]


def test_practice_uses_the_respelling_or_the_recording_and_keeps_saying(
    app, piper, visitor, stranger
):
    visitor.make_list("read\nwind")
    upload_id = "upload-" + "1" * 32
    link = visitor.submit("#sharing").one("#practice-link")["href"]
    with app.app_context():
        row = db.session.query(OwnList).one()
        with transaction():
            sound = {"content": b"my own voice", "content_type": "audio/mpeg"}
            db.session.add(Upload(id=upload_id, owner_id=row.owner_id, **sound))
        read, wind = own_lists.contents_of(row).entries
        entries = [replace(read, said_as="red"), replace(wind, recording=upload_id)]
        own_lists.replace_list(row, own_lists.settings_of(row), entries)
    piper.work()
    stranger.get(link)
    stranger.press("#listen-and-play")
    first = heard(stranger)
    stranger.win()
    stranger.next_word()
    assert {first, heard(stranger)} == {"The word is: red.", "my own voice"}
    assert piper.said == ["The word is: red."]


def test_with_no_voice_the_device_is_given_only_what_is_on_the_screen(app, voiceless):
    lesson = Lesson(app, "paced", "Ana", words=["otter\tIt swims"], say="on").start()
    ana = lesson.pupils[0]
    assert lesson.host_page().has("#no-voice #add-voice")
    assert "otter" not in ana.page.response.text
    assert ana.client.get(say_url(ana)).status_code == 404
    texts = [it["data-text"] for it in ana.win().soup.select("#hear[hidden] .sound")]
    assert texts == ["otter", "It swims."]
