import threading
import time

import pytest
from werkzeug import Request, Response
from werkzeug.test import Client, create_environ

from app.pauses import with_pauses
from app.web.turns import Turns
from tests.support.together import all_at_once


def in_turn(app, lesson_turns=1):
    return Turns(app, lesson_turns=lesson_turns, other_turns=1)


def test_only_so_many_requests_run_at_once():
    inside, counts = set(), []

    @Request.application
    def app(_request):
        inside.add(threading.current_thread())
        time.sleep(0.05)
        counts.append(len(inside))
        inside.remove(threading.current_thread())
        return Response()

    limited = Turns(app, lesson_turns=1, other_turns=2)
    all_at_once([Client(limited).get for _ in range(8)])
    assert (len(counts), max(counts) <= 2) == (8, True)


@pytest.mark.parametrize("path", ["/games/1/guess", "/join", "/rooms/BCD2345/play"])
def test_a_pupil_does_not_queue_behind_an_upload_even_one_that_asks_for_a_fragment(path):
    is_uploading, has_guessed = threading.Event(), threading.Event()

    @Request.application
    def app(request):
        if request.path == "/lists/new":
            is_uploading.set()
            return Response(str(has_guessed.wait(10)))
        has_guessed.set()
        return Response("guessed")

    def post(path):
        return Client(limited).post(path, headers={"X-Fragment": "1"}).text

    limited = in_turn(app)
    answers = all_at_once(
        [lambda: post("/lists/new"), lambda: is_uploading.wait(10) and post(path)]
    )
    assert answers == ["True", "guessed"]


def test_a_short_answer_is_gathered_and_closed_and_a_long_one_is_left_to_stream():
    def is_gathered(response):
        closed = []
        response.call_on_close(lambda: closed.append(True))
        chunks = in_turn(response)(create_environ(), lambda *_: None)
        assert isinstance(chunks, list) == bool(closed)
        return bool(closed)

    short, long = (
        [Response("ok"), Response(status=204)],
        [Response(bytes(10**6)), Response(iter("a"))],
    )
    assert [is_gathered(it) for it in short + long] == [True, True, False, False]


@pytest.mark.usefixtures("pause_after_every_item")
@pytest.mark.parametrize("path", ["/lists/new", "/report.csv"])
@pytest.mark.parametrize("lesson_turns", [1, 4])
def test_long_work_waits_for_a_pupil_who_is_joining(monkeypatch, path, lesson_turns):
    monkeypatch.setattr("app.web.turns._LONGEST_PAUSE_SECONDS", 20)
    done, is_joining, has_begun = [], threading.Event(), threading.Event()

    def rows():
        has_begun.set()
        yield "first"
        done.append("second row")
        yield "second"

    @Request.application
    def app(request):
        if request.path == "/join":
            is_joining.set()
            has_begun.wait(10)
            time.sleep(0.1)
            done.append("join")
            return Response()
        return Response(list(with_pauses(rows())) if path == "/lists/new" else rows())

    client = Client(in_turn(app, lesson_turns), use_cookies=False)
    all_at_once(
        [lambda: client.post("/join"), lambda: is_joining.wait(10) and client.get(path).text]
    )
    assert done == ["join", "second row"]


@pytest.mark.usefixtures("pause_after_every_item")
def test_long_work_ends_even_if_a_lesson_is_never_idle():
    is_joining, has_ended = threading.Event(), threading.Event()

    @Request.application
    def app(request):
        if request.path == "/join":
            is_joining.set()
            return Response(str(has_ended.wait(10)))
        list(with_pauses("ab"))
        has_ended.set()
        return Response("read")

    client = Client(in_turn(app), use_cookies=False)
    answers = all_at_once(
        [lambda: client.post("/join").text, lambda: is_joining.wait(10) and client.get("/").text]
    )
    assert answers == ["True", "read"]
