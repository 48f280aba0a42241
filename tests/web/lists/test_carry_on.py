"""Typing outlives the session."""

import pytest
from sqlalchemy import func, select

from app.storage.database import db
from app.storage.models import Draft, Player
from tests.support.word_table import type_in

PASSWORD = "correct horse"


def in_the_editor(visitor):
    type_in(visitor.make_list("otter"), "", word="stoat")
    return "#edit-list", {}


def in_a_preview(visitor):
    type_in(visitor.preview_list("otter"), "", word="stoat")
    return "#preview", {}


def in_the_box(visitor):
    visitor.get("/lists/new")
    return "#word-box", {"words": "otter\nstoat"}


def on_the_teach_page(visitor):
    visitor.get("/teach")
    return "#new-room", {"words": "otter\nstoat", "check": "always"}


@pytest.mark.parametrize("start", [in_the_editor, in_a_preview, in_the_box, on_the_teach_page])
def test_signing_in_again_carries_on_with_what_was_typed(app, visitor, start):
    visitor.register("Ms Lee")
    form, typed = start(visitor)
    visitor.in_another_tab().post("/account/sign-out")
    page = visitor.submit(form, **typed)
    assert (page.status, page.text("h1")) == (422, "Sign in to carry on")
    assert "not the password" not in visitor.submit("#carry-on", password="not the password").html
    page = visitor.submit("#carry-on", password=PASSWORD)
    assert (page.text("#account-link"), page.has("[name=word][value=stoat]")) == ("Ms Lee", True)
    with app.app_context():
        assert db.session.scalar(select(func.count(Player.id))) == 1
        assert PASSWORD not in str(db.session.scalars(select(Draft.fields)).all())


def test_her_words_never_go_to_whoever_has_the_browser_now(visitor):
    visitor.register("Ms Lee")
    box = visitor.get("/lists/new")
    visitor.post("/account/sign-out")
    visitor.register("Mr Ali")
    visitor.page = box
    assert visitor.submit("#word-box", words="otter").text("#typing") == "otter"


def test_a_script_whose_account_session_has_ended_makes_no_guest(visitor):
    visitor.register("Ms Lee")
    visitor.in_another_tab().post("/account/sign-out")
    assert "Sign in to carry on" in visitor.post("/lists/new", words="otter").text(".error")


def test_typing_is_given_back_when_its_list_has_gone(visitor):
    page = visitor.make_list("otter")
    type_in(page, "", word="stoat")
    visitor.in_another_tab().post(f"{page.path}/delete")
    page = visitor.submit("#edit-list")
    assert (page.status, page.text("#typing")) == (404, "otter stoat")
