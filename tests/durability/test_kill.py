"""`kill -9` while a class is guessing."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

from tests.support.databases import environment_of
from tests.support.forked import serving
from tests.support.lesson import Lesson
from tests.support.remote import Remote

NAMES = ["Ada", "Bo", "Cy", "Di", "Eve", "Flo"]
# A word for each kill. Nobody guesses z and there are 26 lives, so no game ends early.
WORDS = ["zebra", "lazy", "maze", "prize"]
LETTERS = "abcdefghijklmnopqrstuvwxy"


def guess_until_cut_off(pupil, answers):
    """Returns the guesses that the server acknowledged."""
    url, acknowledged = pupil.page.one("#guess-form")["action"], []
    with suppress(OSError, HTTPException):
        for letter in LETTERS:
            reply = pupil.client.post(url, data={"guess": letter}, headers={"X-Fragment": "1"})
            assert reply.status_code == 200
            acknowledged.append(letter)
            answers.release()
    return acknowledged


def test_every_acknowledged_guess_outlives_a_kill(fresh_settings):
    def server():
        return serving(fresh_settings["DATA_DIR"], **environment_of(fresh_settings))

    servers, dice, lesson, guessing = Remote(), random.Random(9), None, {}
    for word in WORDS:
        answers = threading.Semaphore(0)
        with ThreadPoolExecutor(len(NAMES)) as pool, server() as url:
            servers.urls = [url]
            lesson = lesson or Lesson(servers, "race", *NAMES, words=WORDS, lives=26)
            lesson.do("start" if word == WORDS[0] else "next")
            for name, pupil in zip(NAMES, lesson.pupils, strict=True):
                guessing[name, word] = pool.submit(guess_until_cut_off, pupil, answers)
            for _ in range(dice.randint(1, 60)):
                assert answers.acquire(timeout=60)

    with server() as url:
        servers.urls = [url]
        saved = {(row["pupil"], row["word"]): row["guesses"].split() for row in lesson.table()}
    for board, future in guessing.items():
        # The guess that was on its way may have been saved, with only its answer lost.
        assert future.result() in (saved[board], saved[board][:-1])
    assert any(len(future.result()) < len(LETTERS) for future in guessing.values())
