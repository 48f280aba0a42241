"""Making clips, keeping them, and letting them go."""

import io
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from app.services.voice import hearing
from app.storage.database import db
from app.storage.models import Clip
from tests.support.lesson import Lesson
from tests.support.visitor import Visitor
from tests.support.voices import real_voice


def clips_in(app):
    with app.app_context():
        return db.session.query(Clip).order_by(Clip.asked_at).all()


def fetch(visitor):
    return visitor.client.get(visitor.page.one("audio#say")["src"])


def test_a_teachers_words_are_made_once_in_order_and_keep_no_text(app, piper):
    teacher = Lesson(app, "race", words=["otter", "heron"], say="on").teacher
    piper.work()
    Lesson(app, "paced", words=["heron", "vole"], teacher=teacher)
    piper.work()
    assert piper.said == [f"The word is: {word}." for word in ("otter", "heron", "vole")]
    assert {clip.text for clip in clips_in(app)} == {""}


def test_a_clip_that_is_not_ready_says_so_and_jumps_the_queue(app, piper, visitor):
    Lesson(app, "race", say="on")
    visitor.play_word("otter", say="on")
    waiting = fetch(visitor)
    assert (waiting.status_code, waiting.headers["Retry-After"]) == (503, "2")
    piper.work()
    assert fetch(visitor).text == piper.said[0] == "The word is: otter."


def test_while_one_request_waits_for_a_clip_no_other_does(app, piper, monkeypatch):
    ana, ben = Lesson(app, "race", "Ana", "Ben", words=["otter"], say="on").start().pupils
    is_waiting, is_made = threading.Event(), threading.Event()

    def pause(_):
        assert not is_waiting.is_set()
        is_waiting.set()
        is_made.wait(30)

    monkeypatch.setattr("app.services.voice.hearing.WAIT_SECONDS", 60)
    monkeypatch.setattr(hearing, "time", SimpleNamespace(monotonic=time.monotonic, sleep=pause))
    with ThreadPoolExecutor() as threads:
        anas = threads.submit(fetch, ana)
        assert is_waiting.wait(30)
        assert fetch(ben).status_code == 503
        assert ben.guess("t").mask == "_tt__"
        piper.work()
        is_made.set()
    assert anas.result().text == "The word is: otter."


def test_a_built_in_words_clip_is_made_as_it_is_dealt(piper, visitor):
    visitor.post("/games", list="en-animals", say="on")
    piper.work()
    assert fetch(visitor).text == f"The word is: {visitor.secret()}."


def test_a_voice_that_comes_after_the_room_makes_all_of_its_words(app, voiceless):
    lesson = Lesson(app, "race", "Ana", say="on").start()
    voiceless.add()
    lesson.catch_up()
    fetch(lesson.pupils[0])
    voiceless.work()
    assert len(voiceless.said) == 3
    assert not lesson.host_page().has("#no-voice")


def test_a_translated_clue_waits_until_the_words_voice_has_finished(piper, visitor):
    piper.add("fr_FR-siwis-medium")
    visitor.post("/rooms", mode="race", words="chien\tdog\nloutre\totter", say="on", language="fr")
    piper.work()
    assert piper.said == ["Le mot est : chien.", "Le mot est : loutre.", "dog.", "otter."]
    assert piper.loaded == ["fr_FR-siwis-medium", "en_US-ljspeech-medium"]


def test_a_damaged_voice_holds_up_no_other_and_logs_no_word(piper, visitor, caplog):
    piper.add("fr_FR-siwis-medium", b"damaged")
    visitor.post("/rooms", mode="race", words="chien\nloutre", language="fr")
    visitor.play_word("otter", say="on")
    piper.work()
    assert fetch(visitor).status_code == 200
    assert "could not speak" in caplog.text
    assert "chien" not in caplog.text


def test_clips_go_with_the_last_list_or_room_that_asked_for_them(app, piper, visitor):
    url = visitor.make_list("otter\nheron").path
    piper.work()
    assert len(clips_in(app)) == 2
    visitor.post(f"{url}/delete")
    assert clips_in(app) == []
    lesson = Lesson.shown_on(visitor, visitor.post("/rooms", list="en-animals", count="3"))
    assert len(clips_in(app)) == 3
    visitor.post(f"{lesson.url}/delete")
    assert clips_in(app) == []


def test_the_oldest_clips_make_way(app, piper, visitor, monkeypatch):
    for word in ("otter", "heron", "stoat"):
        visitor.set_challenge(word)
        piper.work()
    monkeypatch.setattr("app.services.voice.clips.MOST_BYTES", 2 * len("The word is: otter."))
    monkeypatch.setattr("app.services.voice.clips._USUAL_BYTES", 1)
    visitor.set_challenge("newt")
    piper.work()
    assert [clip.sound for clip in clips_in(app)] == [b"The word is: stoat.", b"The word is: newt."]


def test_the_real_voice_speaks_as_soon_as_a_room_is_made(start_app, tmp_path, monkeypatch):
    shutil.copytree(real_voice().parent, tmp_path / "voices/en")
    monkeypatch.setattr("app.services.voice.maker.LINGER_SECONDS", 0)
    app = start_app({"TESTING": True, "DATA_DIR": tmp_path})
    page = (teacher := Visitor(app)).post("/rooms", mode="race", words="elephant", say="on")
    ana = Lesson.shown_on(teacher, page).start().join("Ana")
    give_up_at = time.monotonic() + 120
    while (response := fetch(ana)).status_code == 503:
        assert time.monotonic() < give_up_at
    samples, rate = pytest.importorskip("soundfile").read(io.BytesIO(response.data))
    assert 1 < len(samples) / rate < 4
    assert samples.std() > 0.02
    assert b"elephant" not in response.data
