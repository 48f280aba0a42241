"""A colleague signs in to a guest's browser, and says that what is there is not theirs."""

import pytest

from tests.support.lesson import Lesson
from tests.support.visitor import Visitor


@pytest.fixture
def room(clock, visitor, stranger):
    visitor.make_list("otter", title="River")
    lesson = Lesson(visitor.app, "paced", teacher=visitor)
    stranger.register("Lee")
    visitor.sign_in("Lee", leave_guest="on")
    assert not has_it_all(visitor, lesson.url)
    return lesson.url


def has_it_all(browser, room):
    titles = browser.get("/lists").texts("#own-lists b")
    return "River" in titles and browser.get(room).has("#room-code")


@pytest.mark.parametrize("ending", ["sign-out", "delete"])
def test_the_guest_is_back_afterwards_and_the_account_is_not(visitor, room, ending):
    visitor.post("/account/password", password="correct horse", new_password="a new one")
    visitor.post(f"/account/{ending}", password="a new one")
    assert has_it_all(visitor, room)
    assert not visitor.get("/account").has("#account-name, [name=leave_guest][checked]")


def test_a_session_that_is_ended_from_elsewhere_brings_the_guest_back(visitor, stranger, room):
    stranger.post("/account/password", password="correct horse", new_password="a new one")
    assert has_it_all(visitor, room)
    # Signing in again, with the form as it is drawn, still takes nothing.
    visitor.sign_in("Lee", "a new one")
    assert stranger.get("/lists").texts("#own-lists b") == []
    visitor.post("/account/sign-out")
    assert has_it_all(visitor, room)


def test_a_form_that_was_drawn_for_the_account_is_not_saved_to_the_guest(visitor, stranger, room):
    tab = visitor.get("/classes/new")
    stranger.post("/account/password", password="correct horse", new_password="a new one")
    assert has_it_all(visitor, room)
    visitor.page = tab
    visitor.submit("#word-box", words="Ada")
    visitor.submit("#carry-on", password="a new one")
    assert stranger.get(visitor.submit("#preview").path).texts("#register a") == ["Ada"]
    visitor.post("/account/sign-out")
    assert has_it_all(visitor, room)


def test_purging_spares_the_guest_until_they_have_had_their_browser_back(app, clock, visitor, room):
    def days_pass(days):
        clock.advance(days=days)
        Visitor(app).play()

    for _ in range(2):
        days_pass(300)
        visitor.get("/")
    visitor.post("/account/sign-out")
    days_pass(1)
    assert has_it_all(visitor, room)
    days_pass(121)
    assert visitor.get(room).status == 404
