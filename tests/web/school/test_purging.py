from datetime import UTC, datetime

import pytest
from sqlalchemy import select

from app.storage.database import db
from tests.support.lesson import Lesson
from tests.support.visitor import Visitor


@pytest.fixture(autouse=True)
def new_year(clock):
    clock.set(datetime(2027, 1, 1, 12, tzinfo=UTC))


def days_pass(app, clock, days):
    """And then somebody, anybody, plays."""
    clock.advance(days=days)
    Visitor(app).play()


def test_an_abandoned_guest_is_purged_but_not_one_who_returns_or_has_an_account(app, clock):
    gone, back, member = (Visitor(app) for _ in range(3))
    boards = [player.play().path for player in (gone, back, member)]
    member.register("Lee")
    clock.advance(days=100)
    back.get("/")
    days_pass(app, clock, 21)
    statuses = [it.get(path).status for it, path in zip((gone, back, member), boards, strict=True)]
    assert statuses == [404, 200, 200]


@pytest.mark.parametrize(
    ("account", "days", "date"), [(None, 120, "1 May 2027"), ("Lee", 400, "5 Feb 2028")]
)
def test_a_report_lasts_until_the_date_that_it_shows(app, clock, set_policy, account, days, date):
    set_policy(guest_days=10)
    lesson = Lesson(app, "race", "Sam").start()
    lesson.pupils[0].win()
    if account:
        lesson.teacher.register(account)
    assert f"deleted on {date}" in lesson.host_page("/report").text("#deletion")
    days_pass(app, clock, days - 1)
    assert lesson.results()["Sam", "bokonon"] == "won"
    days_pass(app, clock, 2)
    assert lesson.host_page("/report").status == 404


def test_a_pupil_who_joins_does_not_wait_for_a_purge(app, visitor, clock):
    lesson, path = Lesson(app, "race"), visitor.preview_list("otter").path
    clock.advance(days=2)
    assert lesson.join("Sam").page.has("#pupil-name")
    assert visitor.get(path).status == 200  # and this visit purges it
    assert visitor.get(path).status == 404


def test_an_unsaved_upload_goes_after_a_day(app, visitor, clock):
    path = visitor.preview_list("otter").path
    days_pass(app, clock, 2)
    assert visitor.get(path).status == 404


def test_no_address_or_browser_name_is_stored(app, visitor):
    visitor.client.environ_base |= {"REMOTE_ADDR": "203.0.113.9", "HTTP_USER_AGENT": "Telltale"}
    visitor.play()
    visitor.register("Lee")
    visitor.submit("#sign-out")
    visitor.sign_in("Lee", "a wrong one")
    Lesson(app, "race").join("Sam", visitor)
    with app.app_context():
        stored = str([db.session.execute(select(it)).all() for it in db.metadata.sorted_tables])
    assert "Sam" in stored
    assert not any(trace in stored for trace in ("203.0.113.9", "Telltale", "correct horse"))


def test_the_privacy_page_gives_this_servers_periods(visitor, set_policy):
    set_policy(guest_days=7, guest_room_days=30)
    visitor.get("/")
    table = visitor.follow("a[href='/privacy']").text("#kept")
    assert all(period in table for period in ("7 days after", "30 days after", "400 days if"))


def test_a_purge_is_logged_with_its_counts(app, clock, caplog):
    Lesson(app, "race", "Sam", "Kim")
    days_pass(app, clock, 121)
    assert "Deleted 1 room and 2 guests" in caplog.text


def test_a_stranger_with_the_code_cannot_put_off_a_rooms_deletion(app, clock, stranger):
    lesson = Lesson(app, "race", "Sam")
    deletion = lesson.host_page("/report").text("#deletion")
    clock.advance(days=30)
    stranger.post(f"{lesson.url}/leave")
    assert lesson.host_page("/report").text("#deletion") == deletion
