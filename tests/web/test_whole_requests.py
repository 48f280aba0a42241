import errno
import io
import threading
import time

from werkzeug import Request, Response
from werkzeug.test import Client, create_environ

from app.web.whole_requests import WholeRequests
from tests.support.together import all_at_once


def test_only_so_many_requests_run_at_once():
    inside, counts = set(), []

    @Request.application
    def app(_request):
        inside.add(threading.current_thread())
        time.sleep(0.05)
        counts.append(len(inside))
        inside.remove(threading.current_thread())
        return Response()

    limited = WholeRequests(app, turns=2, max_bytes=100)
    all_at_once([Client(limited).get for _ in range(8)])
    assert (len(counts), max(counts) <= 2) == (8, True)


def test_a_guess_does_not_queue_behind_an_upload_even_one_that_asks_for_a_fragment():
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

    limited = WholeRequests(app, turns=1, max_bytes=100)
    answers = all_at_once(
        [lambda: post("/lists/new"), lambda: is_uploading.wait(10) and post("/games/1/guess")]
    )
    assert answers == ["True", "guessed"]


def test_a_body_of_unknown_length_is_read_only_until_it_is_too_long(app):
    body = io.BytesIO(b"lives=" + bytes(2_000_000))
    reply = Client(WholeRequests(app, turns=1, max_bytes=200_000)).post(
        "/games",
        content_type="application/x-www-form-urlencoded",
        environ_overrides={"wsgi.input": body, "HTTP_TRANSFER_ENCODING": "chunked"},
    )
    assert (reply.status_code, body.tell() < 300_000) == (413, True)


def test_a_body_that_the_disk_has_no_room_for_gets_the_friendly_page(app, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.SpooledTemporaryFile.write", no_room)
    client = Client(WholeRequests(app, turns=1, max_bytes=200_000))
    reply = client.post("/games", data={"lives": "3"})
    assert (reply.status_code, "no room" in reply.text) == (503, True)


def test_a_short_answer_is_gathered_and_closed_and_a_long_one_is_left_to_stream():
    def is_gathered(response):
        closed = []
        response.call_on_close(lambda: closed.append(True))
        chunks = WholeRequests(response, turns=1, max_bytes=1)(create_environ(), lambda *_: None)
        assert isinstance(chunks, list) == bool(closed)
        return bool(closed)

    short, long = (
        [Response("ok"), Response(status=204)],
        [Response(bytes(10**6)), Response(iter("a"))],
    )
    assert [is_gathered(it) for it in short + long] == [True, True, False, False]
