"""A teacher hears her list's words, and mends what the voice says."""

from sqlalchemy import func, select

from app.services.voice.maker import ClipMaker
from app.storage.database import db
from app.storage.models import Clip
from tests.support.media import as_file, open_word, photo, sound


def test_the_editor_and_the_words_page_play_the_respelling_until_there_is_a_recording(
    piper, visitor, stranger
):
    play = visitor.make_list("read").one(".play-word")["href"]
    piper.work()
    assert visitor.client.get(play).text == "The word is: read."
    assert stranger.client.get(play).status_code == 404
    open_word(visitor, "read")
    listen = visitor.submit("#word-media", said_as="red").one("#listen")["src"]
    piper.work()
    assert visitor.client.get(listen).text == visitor.client.get(play).text == "The word is: red."
    visitor.submit("#word-media", sound_file=as_file(sound()))
    assert b"The word" not in visitor.client.get(play).data


def test_a_voice_that_comes_after_the_list_makes_all_of_its_words(voiceless, visitor):
    path = visitor.make_list("otter\nheron\nvole").path
    assert not visitor.page.has(".play-word")
    assert open_word(visitor, "otter").has("#no-sound a[href^='/voices']")
    voiceless.add()
    visitor.client.get(visitor.get(path).soup.select(".play-word")[-1]["href"])
    voiceless.work()
    assert voiceless.said == [f"The word is: {word}." for word in ("vole", "otter", "heron")]


def test_the_maker_is_woken_only_when_it_can_see_the_work(piper, visitor, monkeypatch):
    def count_from_another_connection(_):
        with db.engine.connect() as connection:
            seen.append(connection.scalar(select(func.count()).where(Clip.text.contains("red"))))

    seen = []
    visitor.make_list("read")
    open_word(visitor, "read")
    monkeypatch.setattr(ClipMaker, "wake", count_from_another_connection)
    visitor.submit("#word-media", said_as="red", picture_file=as_file(photo()))
    assert seen == [1, 1]
