"""What a term's records and a huge room cost: python -m benchmarks.term

It calls the application through Flask's test client, so the times leave out the network.
"""

import re
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from random import Random
from statistics import median

from flask import Flask
from flask.testing import FlaskClient

from app import create_app
from app.engine.game import Game
from app.services.classes import own_classes, registers
from app.services.rooms import boards, dealing, lifecycle
from app.services.rooms.access import find_room, locked_room
from app.services.rooms.seats.lookup import seats_in_use
from app.storage.database import db
from app.storage.models import Room, Seat
from app.terminal.tables import table
from app.words.builtin import builtin_lists
from app.words.reading.register import Listed

PUPILS, ROOMS, WORDS = 30, 30, 20
BIG_CLASS, LONG_LIST = 500, 20_000
MOST_TIMES_THE_HOME_PAGE = 20
MOST_TIMES_A_SHORT_LIST = 3
MOST_MEGABYTES = 50
dice = Random(1)


def new_room(teacher: FlaskClient, words: list[str], **settings: object) -> Room:
    made = teacher.post("/rooms", data={"words": "\n".join(words), **settings})
    room = find_room(made.location.rpartition("/")[2])
    assert room
    return room


def any_play(game: Game) -> Game:
    """A quarter of the words are lost."""
    game = game.guess("z")
    return game.guess(game.word.text) if dice.random() < 0.75 else game.give_up()


def play_term(teacher: FlaskClient, class_id: str) -> None:
    """Through the services, since 18,000 games would take minutes through the forms."""
    term_words = [
        entry.word for entry in builtin_lists()["en-medium"].entries[: ROOMS * WORDS // 2]
    ]
    for number in range(ROOMS):
        settings = {"class": class_id, "mode": ("paced", "race")[number % 2]}
        room = new_room(teacher, dice.sample(term_words, WORDS), **settings)
        with locked_room(room):
            for seat in (seats := seats_in_use(room)):
                seat.has_joined = True
            dealing.deal(room, list(product(seats, range(WORDS))))
            for stored in boards.open_in(room):
                boards.play(room, stored, any_play)
        lifecycle.close(room, lifecycle.Step())


def seconds_for(act: Callable[[], object]) -> float:
    started = time.perf_counter()
    act()
    return time.perf_counter() - started


def fetch(client: FlaskClient, url: str) -> str:
    response = client.get(url)
    assert response.status_code == 200, url
    return response.text


def longest_wait_beside(app: Flask, teacher: FlaskClient, url: str) -> float:
    """For a pupil's page in a live lesson, while four teachers load `url` again and again."""
    code = teacher.post("/rooms", data={"words": "otter"}).location.rpartition("/")[2]
    pupil = app.test_client()
    own_page = pupil.post("/join", data={"code": code, "name": "Sam"}).location
    fetch(pupil, own_page)
    with ThreadPoolExecutor(4) as pool:
        loads = [pool.submit(fetch, teacher, url) for _ in range(20)]
        waits = [seconds_for(lambda: fetch(pupil, own_page))]
        while not loads[-1].done():
            waits.append(seconds_for(lambda: fetch(pupil, own_page)))
    return max(waits)


def measure_term(app: Flask, teacher: FlaskClient) -> bool:
    with app.app_context():
        names = [Listed(f"Pupil {number}") for number in range(PUPILS)]
        school_class = own_classes.create_class(1, "Year 4", names)
        class_url = f"/classes/{school_class.public_id}"
        pupil_url = f"{class_url}/pupils/{registers.pupils_of(school_class.id)[0].public_id}"
        play_term(teacher, school_class.public_id)
    assert len(re.findall("<progress", fetch(teacher, class_url))) == ROOMS
    pages = {"Home": "/", "The class": class_url, "A pupil": pupil_url, "My rooms": "/rooms"}
    times: dict[str, list[float]] = {name: [] for name in pages}
    for _, (name, url) in product(range(40), pages.items()):
        times[name].append(seconds_for(lambda url=url: fetch(teacher, url)))
    ratios = {name: median(taken) / median(times["Home"]) for name, taken in times.items()}
    rows = [(it, f"{1000 * median(times[it]):.1f} ms", f"{ratios[it]:.1f}×") for it in pages]
    print(table(("Page", "Median", "Against home"), rows))
    wait = longest_wait_beside(app, teacher, class_url)
    print(f"Beside four class pages at once, a pupil waits at most {1000 * wait:.0f} ms.\n")
    return max(ratios["The class"], ratios["A pupil"]) < MOST_TIMES_THE_HOME_PAGE


def full_room(app: Flask, teacher: FlaskClient, word_count: int) -> str:
    words = ["".join(it) for it in islice(product("bcdfghjklmnp", "aeiou", repeat=3), word_count)]
    with app.app_context():
        room = new_room(teacher, words, size_cap=BIG_CLASS)
        with locked_room(room):
            names = (f"Pupil {number}" for number in range(BIG_CLASS))
            db.session.add_all(Seat(room_id=room.id, name=it, has_joined=True) for it in names)
        assert room.word_count == word_count
        return f"/rooms/{room.code}"


def measure_big_room(app: Flask, teacher: FlaskClient) -> bool:
    urls = [full_room(app, teacher, count) for count in (WORDS, LONG_LIST)]
    short, long = (seconds_for(lambda url=url: teacher.post(f"{url}/start")) for url in urls)
    print(f"Start, with {BIG_CLASS} pupils and {LONG_LIST:,} words: {1000 * long:.0f} ms,")
    print(f"which is {long / short:.1f}× the time with {WORDS} words.")
    before, started, lines, size = peak_megabytes(), time.perf_counter(), 0, 0
    for chunk in teacher.get(f"{urls[1]}/report.csv").iter_encoded():
        lines, size = lines + chunk.count(b"\n"), size + len(chunk)
    assert lines == 1 + BIG_CLASS * LONG_LIST
    growth, taken = peak_megabytes() - before, time.perf_counter() - started
    print(f"Its report.csv is {size / 2**20:.0f} MB, takes {taken:.0f} s, and raises the peak")
    print(f"memory by {growth:.0f} MB.")
    return long / short < MOST_TIMES_A_SHORT_LIST and growth < MOST_MEGABYTES


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": folder})
        teacher = app.test_client()
        teacher.post("/games")
        sys.exit(0 if all([measure_term(app, teacher), measure_big_room(app, teacher)]) else 1)


if __name__ == "__main__":
    main()
