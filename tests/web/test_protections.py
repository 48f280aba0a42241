import pytest
from sqlalchemy import text

from app.storage.database import db
from tests.support.page import Page
from tests.support.visitor import Visitor


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 303),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "https://behind-a-proxy.example"}, 303),
        ({"Origin": "http://localhost"}, 303),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://["}, 403),
    ],
)
def test_a_form_from_another_site_is_refused(visitor, headers, status):
    assert visitor.client.post("/games", headers=headers).status_code == status


def test_a_forged_guess_changes_nothing(visitor):
    url = visitor.play_word("otter").one("#guess-form")["action"]
    visitor.client.post(url, data={"guess": "z"}, headers={"Origin": "http://elsewhere.example"})
    assert visitor.reload().wrong == 0


@pytest.mark.parametrize("url", ["/", "/nowhere"])
def test_pages_may_load_nothing_inline_or_from_elsewhere(visitor, url):
    policy = visitor.get(url).response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert {rule.split(maxsplit=1)[1] for rule in policy.split("; ")} == {"'none'", "'self'"}


@pytest.mark.parametrize(("scheme", "secure"), [("http", False), ("https", True)])
def test_the_cookie_is_secure_only_under_https(visitor, scheme, secure):
    visitor.client.post(f"{scheme}://localhost/games")
    cookie = visitor.client.get_cookie("hangman")
    assert (cookie.secure, cookie.http_only, cookie.same_site) == (secure, True, "Lax")
    assert cookie.expires


def test_looking_around_sets_no_cookie(visitor):
    for url in ("/", "/winners", "/daily", "/challenges"):
        assert "Set-Cookie" not in visitor.get(url).response.headers


def test_a_damaged_cookie_is_a_new_visitor(visitor):
    visitor.client.set_cookie("hangman", "nonsense.nonsense.nonsense")
    assert visitor.play().outcome == "playing"


def test_a_missing_page_and_an_oversized_form_get_friendly_pages(visitor):
    missing, oversized = visitor.get("/games/1"), visitor.post("/challenges", word="a" * 100_000)
    assert (missing.status, missing.text("h1")) == (404, "We can’t find that page")
    assert (oversized.status, oversized.text("h1")) == (413, "That was too much to send")


def test_a_broken_database_fails_the_health_check_and_gets_a_friendly_page(
    start_app, tmp_path, caplog
):
    app = start_app({"DATA_DIR": tmp_path})
    visitor = Visitor(app)
    assert visitor.client.get("/healthz").status_code == 200
    visitor.play()
    with app.app_context():
        db.session.execute(text("ALTER TABLE players RENAME TO gone"))
    assert visitor.client.get("/healthz").status_code == 503
    page = Page(visitor.client.get("/winners"))
    assert (page.status, page.text("h1")) == (500, "Something went wrong on our side")
    assert "players" not in page.html
    assert "FROM players" in caplog.text


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("teacher_pc:8000", "http://teacher_pc:8000", 303),
        ("Teacher_PC:80", "http://teacher_pc", 303),
        ("teacher_pc:8000", "http://teacher-pc:8000", 403),
        ("teacher_pc:8000", "null", 403),
        ("no name", "null", 403),
    ],
)
def test_a_computers_name_may_have_an_underscore(visitor, host, origin, status):
    reply = visitor.client.post("/games", headers={"Host": host, "Origin": origin})
    assert reply.status_code == status


def test_shared_links_keep_an_underscore_in_the_computers_name(visitor):
    reply = visitor.client.post(
        "http://teacher_pc:8000/challenges", data={"word": "otter"}, follow_redirects=True
    )
    assert Page(reply).one("#challenge-link")["href"].startswith("http://teacher_pc:8000/c/")
