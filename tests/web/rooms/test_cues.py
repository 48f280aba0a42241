"""What a word is spelled from: its sound, clue or picture, none of which shows its letters."""

import re

import pytest

from tests.support.lesson import Lesson
from tests.support.voices import PretendPiper

SPELL = {"task": "spell", "shuffle": "off"}


@pytest.fixture
def piper(app, monkeypatch, tmp_path):
    return PretendPiper(monkeypatch).serve(app, tmp_path)


@pytest.mark.parametrize(("words", "say"), [("chip", ""), ("chip", "on"), ("chip: Chip", "")])
def test_a_word_with_no_cue_is_pointed_out_before_the_room_opens(piper, visitor, words, say):
    visitor.get("/teach")
    refused = visitor.submit("#new-room", words=words, task="spell", say=say, check="")
    assert "spell it from: chip. Add clues" in refused.text(".error")
    assert visitor.submit("#new-room", read_aloud="on", check="").has("#room-code")


def test_a_script_opens_the_room_at_once_and_the_host_is_told(visitor):
    host_page = visitor.post("/rooms", mode="race", words="chip", task="spell")
    assert "1 word has no sound" in host_page.text("#to-read-aloud")
    assert "chip" not in host_page.html
    assert "chip" in visitor.get(host_page.one("#to-read-aloud a")["href"]).text("#read-aloud")


def test_sound_is_a_cue_once_the_word_may_be_heard(piper, visitor):
    piper.add()
    visitor.get("/teach")
    refused = visitor.submit("#new-room", words="chip", task="spell")
    assert "Tick “Let the word be heard”" in refused.text(".error")
    opened = visitor.submit("#new-room", say="on")
    assert opened.has("#room-code")
    assert not opened.has("#to-read-aloud")


def test_a_word_is_spelled_from_its_sound_in_the_room_and_in_practice(app, piper):
    piper.add()
    sam = Lesson(app, "paced", "Sam", words=["chip"], say="on", **SPELL).start().pupils[0]

    def heard():
        assert sam.page.has("#spell-it")
        assert "chip" not in sam.page.html
        url = sam.page.one("audio#say")["src"]
        sam.client.get(url)
        piper.work()
        return sam.client.get(url).data

    assert heard() == b"The word is: chip."
    sam.submit("#spell-it", spelling="ship")
    sam.submit("#copy-it", spelling="chip")
    sam.submit("#practise")
    assert heard() == b"The word is: chip."


@pytest.mark.parametrize("mode", ["paced", "race", "together"])
def test_no_page_tells_the_word_or_its_length_even_if_its_clue_uses_it(app, piper, mode):
    seen = []
    for word, other in (("ox", "crème brûlée"), ("crème brûlée", "ox")):
        words = [f"{it}: I like {it.upper()} best" for it in (word, other)]
        lesson = Lesson(app, mode, "Sam", words=words, say="on", check="", **SPELL).start()
        page = lesson.pupils[0].page
        assert page.text("#clue") == "I like _____ best"
        assert word.upper() not in page.html + lesson.host_page().html
        seen.append(
            re.sub(rf"[0-9a-f]{{16}}|{lesson.code}|animal on-.*?svg", "", str(page.one("#spell")))
        )
    assert seen[0] == seen[1]
