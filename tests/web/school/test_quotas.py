import pytest
from sqlalchemy import func, select

from app.services.school import quotas
from app.storage import size
from app.storage.database import db
from app.storage.models import Player
from tests.support.admin import give_role
from tests.support.lesson import Lesson
from tests.support.visitor import Visitor

MEGABYTE = 1024 * 1024


@pytest.mark.parametrize(
    ("quota", "make"),
    [
        ("MOST_GAMES_A_DAY", lambda it: it.play()),
        ("MOST_CHALLENGES", lambda it: it.post("/challenges", word="otter")),
        ("MOST_LISTS", lambda it: it.make_list("otter")),
        ("MOST_ROOMS", lambda it: it.post("/rooms", words="otter")),
        ("MOST_WORDS", lambda it: it.post("/rooms", words="otter")),
    ],
)
def test_one_players_quota_stops_only_that_player(visitor, stranger, monkeypatch, quota, make):
    monkeypatch.setattr(quotas, quota, 2)
    assert [make(visitor).status for _ in range(3)] == [200, 200, 422]
    assert " 2 " in visitor.page.text(".error")
    assert make(stranger).status == 200


def test_the_limit_is_on_the_databases_real_size(app, visitor, set_policy):
    with app.app_context():
        megabytes = size.bytes_used() // MEGABYTE + 1
    set_policy(max_database_mb=megabytes)
    # Hexadecimal hashes, so that PostgreSQL cannot compress them away.
    lines = (f"w{n}\t" + "".join(f"{hash((n, k)):x}" for k in range(25)) for n in range(400))
    words = "\n".join(lines)
    pages = (visitor.post("/rooms", words=words) for _ in range(200))
    assert "server is full" in next(page for page in pages if page.status != 200).html


@pytest.mark.parametrize("measure", [("bytes_used", 4100), ("bytes_free_on_disk", 150)])
def test_a_full_server_starts_nothing_but_leaves_lessons_and_staff_alone(
    app, visitor, monkeypatch, measure
):
    lesson = Lesson(app, "paced", "Sam").start()
    visitor.register("Lee")
    give_role(app, "Lee", "staff")
    monkeypatch.setattr(size, measure[0], lambda: measure[1] * MEGABYTE)

    page = Visitor(app).post("/rooms", words="otter")
    assert (page.status, page.one("textarea").text.strip()) == (422, "otter")
    assert "server is full" in Visitor(app).play().text(".error")
    lesson.pupils[0].win()
    assert lesson.pupils[0].next_word().outcome == lesson.join("Late").page.outcome == "playing"
    assert visitor.post("/rooms", words="otter").has("#room-code")


def test_past_the_reserve_nothing_is_added_but_open_boards_take_guesses(app, monkeypatch):
    lesson = Lesson(app, "paced", "Sam").start()
    monkeypatch.setattr(size, "bytes_used", lambda: 5100 * MEGABYTE)
    assert lesson.join("Late").page.status == 403
    assert lesson.pupils[0].win().outcome == "won"


def test_a_refused_form_leaves_no_guest_behind(app):
    for url in ("/join", "/challenges", "/winners", "/account/new", f"/c/{'0' * 16}"):
        assert Visitor(app).post(url).status in {404, 422}
    with app.app_context():
        assert db.session.scalar(select(func.count(Player.id))) == 0


@pytest.mark.parametrize(
    ("measure", "megabytes", "advice"),
    [("bytes_used", 4100, "HANGMAN_MAX_DATABASE_MB"), ("bytes_free_on_disk", 150, "free some")],
)
def test_the_log_says_why_the_server_is_full(
    app, visitor, monkeypatch, caplog, measure, megabytes, advice
):
    monkeypatch.setitem(app.extensions, "alerts", {})
    monkeypatch.setattr(size, measure, lambda: megabytes * MEGABYTE)
    assert [visitor.play().status for _ in range(2)] == [422, 422]
    assert caplog.text.count(advice) == 1
