import errno
import io

from werkzeug.test import Client

from app.web.whole_requests import WholeRequests


def test_a_body_of_unknown_length_is_read_only_until_it_is_too_long(app):
    body = io.BytesIO(b"lives=" + bytes(2_000_000))
    reply = Client(WholeRequests(app, max_bytes=200_000)).post(
        "/games",
        content_type="application/x-www-form-urlencoded",
        environ_overrides={"wsgi.input": body, "HTTP_TRANSFER_ENCODING": "chunked"},
    )
    assert (reply.status_code, body.tell() < 300_000) == (413, True)


def test_a_body_that_the_disk_has_no_room_for_gets_the_friendly_page(app, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.SpooledTemporaryFile.write", no_room)
    client = Client(WholeRequests(app, max_bytes=200_000))
    reply = client.post("/games", data={"lives": "3"})
    assert (reply.status_code, "no room" in reply.text) == (503, True)
