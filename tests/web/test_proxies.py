"""Behind a reverse proxy that ends TLS and serves the game under a path prefix."""

import re
from html import unescape

import pytest
from werkzeug.test import Client

from app.web.links import qr_code
from tests.support.lesson import WORDS
from tests.support.visitor import Visitor

SITE = "https://school.example"
FORWARDED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "school.example",
    "X-Forwarded-Prefix": "/hangman",
}
ADDRESS = re.compile(r'(?: (?:href|src|action|formaction|data-url)="|; url=)([^"#?][^"]*)"')


class Proxy:
    """Does what the nginx recipe does, and fails the test for a request that misses the prefix."""

    def __init__(self, app):
        self.app = app

    def test_client(self):
        return Client(self)

    def __call__(self, environ, start_response):
        assert environ["PATH_INFO"].startswith("/hangman/")
        inward = {
            "PATH_INFO": environ["PATH_INFO"].removeprefix("/hangman"),
            "HTTP_HOST": "127.0.0.1:8000",
            "wsgi.url_scheme": "http",
            **{f"HTTP_{name.upper().replace('-', '_')}": it for name, it in FORWARDED.items()},
        }
        return self.app(environ | inward, start_response)


@pytest.fixture
def proxy(app, start_app, app_settings):
    return Proxy(start_app(app_settings | {"BEHIND_PROXY": "on"}))


def open_room(teacher):
    teacher.get(f"{SITE}/hangman/teach")
    return teacher.submit("#new-room", mode="race", words="\n".join(WORDS))


def test_forwarded_headers_are_ignored_unless_the_setting_is_on(app):
    client = app.test_client()
    reply = client.post("/challenges", data={"word": "otter"}, headers=FORWARDED)
    assert reply.location.startswith("/challenges/")
    assert "Secure" not in reply.headers["Set-Cookie"]
    assert "school.example" not in client.get(reply.location, headers=FORWARDED).text
    assert client.post("/games", headers=FORWARDED | {"Origin": SITE}).status_code == 403


def test_the_cookie_is_secure_and_stays_under_the_prefix(proxy):
    cookie = proxy.test_client().post("/hangman/games").headers["Set-Cookie"]
    assert {"Secure", "Path=/hangman"} <= set(cookie.split("; "))


@pytest.mark.parametrize(
    ("origin", "status"),
    [(SITE, 303), ("https://other.example", 403), ("http://127.0.0.1:8000", 403)],
)
def test_the_forgery_check_goes_by_the_public_name(proxy, origin, status):
    reply = proxy.test_client().post("/hangman/games", headers={"Origin": origin})
    assert reply.status_code == status


def test_shared_links_and_the_qr_code_have_the_public_address(proxy):
    teacher = Visitor(proxy)
    lobby = open_room(teacher)
    assert qr_code(f"{SITE}/hangman/join?code={lobby.text('#room-code')}") in lobby.html
    challenge = teacher.post("/hangman/challenges", word="otter")
    assert challenge.one("#challenge-link")["href"].startswith(f"{SITE}/hangman/c/")


def test_every_address_on_every_page_stays_under_the_prefix(proxy):
    visitor = Visitor(proxy)
    code = open_room(visitor).text("#room-code")
    visitor.post("/hangman/join", code=code, name="Sam")
    visitor.post(f"/hangman/rooms/{code}/start")
    visitor.post("/hangman/challenges", word="otter")
    visitor.post("/hangman/games")
    seen, waiting = set(), {"/hangman/", f"/hangman/rooms/{code}/play"}
    while waiting and len(seen) < 200:
        seen.add(url := min(waiting, key=len))
        with visitor.client.get(url, follow_redirects=True) as reply:
            html = reply.text if reply.mimetype == "text/html" else ""
        found = {unescape(it).removeprefix(SITE).partition("?")[0] for it in ADDRESS.findall(html)}
        if url.startswith("/hangman/help"):  # the manual links to other projects
            found = {it for it in found if not it.startswith("https://")}
        assert [it for it in found if not it.startswith("/hangman/")] == [], url
        waiting = (waiting | found) - seen
    assert {f"/hangman/rooms/{code}/report.csv", "/hangman/lists/new"} <= seen


def test_a_proxy_that_is_not_believed_is_logged_once(start_app, tmp_path, caplog):
    client = start_app({"DATA_DIR": tmp_path}).test_client()
    client.get("/")
    assert caplog.messages == []
    for _ in range(2):
        client.get("/", headers={"X-Forwarded-Host": "school.example"})
    assert caplog.text.count("HANGMAN_BEHIND_PROXY=on") == 1
