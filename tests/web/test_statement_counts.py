"""The commonest requests run a known number of statements, however much the school has played."""

import pytest

from app.storage.database import db
from tests.support.lesson import Lesson
from tests.support.statements import recording_statements
from tests.support.visitor import Visitor

FRAGMENT = {"X-Fragment": "1"}
NAMES = ["Ada", "Ben", "Cy", "Di", "Eve"]
WORDS = ["bokonon", "wampeter", "karass", "foma", "duprass"]

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture(params=[1, 3], ids=["little use", "more use"])
def amount(request):
    return request.param


def statements_for(visitor, url, headers=None, **fields):
    with recording_statements(visitor.app) as recorded:
        method = "POST" if fields else "GET"
        response = visitor.client.open(url, method=method, headers=headers, data=fields)
    assert response.status_code in {200, 204}
    return recorded


def statements_for_a_guess(visitor):
    url = visitor.page.one("#guess-form")["action"]
    return statements_for(visitor, url, FRAGMENT, guess="q")


def writes_among(statements):
    return [sql for sql, _ in statements if not sql.startswith("SELECT")]


def winner(app, name, games):
    visitor = Visitor(app)
    for _ in range(games):
        visitor.play()
        visitor.win()
    visitor.post("/winners", name=name)
    return visitor


def lesson_under_way(app, mode, amount):
    """With that many pupils, who have each played that many words."""
    lesson = Lesson(app, mode, *NAMES[:amount], words=WORDS).start()
    for _ in range(amount):
        for pupil in lesson.pupils:
            pupil.guess("z" if mode == "together" else pupil.secret())
            if mode == "paced":
                pupil.next_word()
        lesson.do("next")
    return lesson


def test_a_guess_is_two_reads_and_one_write(app, amount):
    player = winner(app, "Ada", games=amount)
    player.play()
    statements = statements_for_a_guess(player)
    assert (len(statements), len(writes_among(statements))) == (3, 1)


@pytest.mark.parametrize(("url", "count"), [("/", 11), ("/winners", 8)])
def test_the_home_page_and_top_winners_only_read(app, amount, url, count):
    players = [winner(app, name, games=amount) for name in NAMES[:amount]]
    statements = statements_for(players[-1], url)
    assert (len(statements), writes_among(statements)) == (count, [])


def test_a_newcomers_home_page_needs_no_database(visitor):
    assert statements_for(visitor, "/") == []


@pytest.mark.parametrize("mode", ["race", "paced", "together"])
def test_a_poll_with_no_news_is_one_read(app, amount, mode):
    lesson = lesson_under_way(app, mode, amount)
    pupil, url = lesson.pupils[0], f"{lesson.url}/play"
    stamp = pupil.client.get(url, headers=FRAGMENT).headers["X-Stamp"]
    statements = statements_for(pupil, url, FRAGMENT | {"X-Have": stamp})
    assert (len(statements), writes_among(statements)) == (1, [])


@pytest.mark.parametrize(("mode", "count"), [("race", 5), ("paced", 5), ("together", 6)])
def test_a_pupils_guess(app, amount, mode, count):
    lesson = lesson_under_way(app, mode, amount)
    assert len(statements_for_a_guess(lesson.pupils[0])) == count


@pytest.mark.parametrize("mode", ["race", "paced", "together"])
def test_a_rooms_pages_only_read(app, amount, mode):
    lesson = lesson_under_way(app, mode, amount)
    found = {
        "pupil": statements_for(lesson.pupils[0], f"{lesson.url}/play"),
        "host": statements_for(lesson.teacher, lesson.url, FRAGMENT),
        "pupils": statements_for(lesson.teacher, f"{lesson.url}/pupils", FRAGMENT),
        "report": statements_for(lesson.teacher, f"{lesson.url}/report"),
    }
    assert [write for it in found.values() for write in writes_among(it)] == []
    host, report = {"race": (10, 11), "paced": (7, 10), "together": (8, 17)}[mode]
    counts = {page: len(statements) for page, statements in found.items()}
    assert counts == {"pupil": 6, "host": host, "pupils": 8, "report": report}


def test_none_of_them_reads_or_sorts_every_game_or_player(start_app, tmp_path):
    """SQLite's plan says SCAN for a whole table, and does not depend on how full it is."""
    app = start_app({"DATA_DIR": tmp_path})
    player, lesson = winner(app, "Ada", games=1), lesson_under_way(app, "race", 1)
    player.play()
    statements = statements_for_a_guess(player) + statements_for_a_guess(lesson.pupils[0])
    statements += statements_for(player, "/")
    for tab in ("", "/pupils", "/report"):
        statements += statements_for(lesson.teacher, lesson.url + tab)
    winners = plan_of(app, statements_for(player, "/winners"))
    scans = {step for step in plan_of(app, statements) + winners if "SCAN" in step}
    assert scans <= {"SCAN CONSTANT ROW"}  # which reads no table
    assert [step for step in winners if "ORDER BY" in step] == []


def plan_of(app, statements):
    with app.app_context():
        explain = db.session.connection().exec_driver_sql
        plans = (explain(f"EXPLAIN QUERY PLAN {sql}", values) for sql, values in statements)
        return [step.detail for plan in plans for step in plan]


def test_a_word_is_chosen_from_its_list_before_the_write_lock_is_taken(visitor):
    list_id = visitor.make_list("otter").path[-16:]
    with recording_statements(visitor.app) as statements:
        visitor.client.post("/games", data={"list": list_id})
    sqls = [sql for sql, _ in statements]
    last_read = max(at for at, sql in enumerate(sqls) if "word_lists.entries" in sql)
    assert writes_among(statements[:last_read]) == []
