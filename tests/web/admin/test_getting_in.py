"""Invitations, requests for access, and closed registration."""

import pytest

from tests.support.admin import with_account
from tests.support.visitor import Visitor


@pytest.fixture(autouse=True)
def staff_only(set_policy):
    set_policy(staff_only=True)


def invite(admin, places):
    admin.get("/admin/invitations")
    return admin.submit("#invite", places=places).one("#invitation-1")["href"]


def follow(visitor, link, name):
    visitor.get(link)
    return visitor.submit("#accept-invitation", name=name, password="correct horse")


def close_registration(admin):
    admin.get("/admin")
    admin.submit("#registration")


def test_one_link_makes_staff_of_as_many_as_it_has_places_for(app, admin, visitor, log):
    lee, link = with_account(app, "Lee"), invite(admin, 2)
    close_registration(admin)
    assert "taken" in follow(visitor, link, "lee").text(".error")
    assert follow(visitor, link, "Kim").path == "/teach"
    visitor.post(link)
    assert admin.get("/admin/invitations").text(".taken") == "1 of 2 places taken"
    assert lee.post(link).path == "/teach"
    late = Visitor(app).post(link, name="Sam", password="correct horse")
    assert (late.status, late.text("h1")) == (404, "That link no longer works")
    assert log()[-2:] == ["Became staff by an invitation."] * 2
    assert admin.page.texts(".who")[:2] == ["Lee", "Kim"]


def test_an_invitation_ends_when_it_is_old_or_cancelled(admin, visitor, clock):
    old = invite(admin, 5)
    clock.advance(days=13)
    cancelled = invite(admin, 5)
    admin.submit("#withdraw-1")
    assert [visitor.get(link).status for link in (old, cancelled)] == [200, 404]
    clock.advance(days=1)
    assert visitor.get(old).status == 404


def test_too_many_places_are_refused_and_the_title_is_kept(admin):
    page = admin.post("/admin/invitations", places="501", title="English")
    assert "from 1 to 500" in page.text(".error")
    assert page.one("[name=title]")["value"] == "English"


def test_closed_registration_stops_new_accounts_and_not_old_ones(admin, visitor, log):
    close_registration(admin)
    for url in ("/account/new", "/account/access"):
        page = visitor.post(url, name="Headteacher", password="correct horse")
        assert (page.status, page.has("#registration-closed")) == (422, True)
    assert Visitor(admin.app).sign_in("Ada").text("#account-link") == "Ada"
    admin.submit("#registration")
    assert visitor.register("Kim").status == 200
    assert log() == ["Closed registration.", "Opened registration."]


def test_a_new_teacher_asks_for_access_in_one_form_and_is_approved(admin, visitor, log):
    page = visitor.get("/teach")
    assert (page.status, "Error" in page.html) == (403, False)
    about = "<b>Year 4</b>"
    page = visitor.submit("#ask-for-access", name="Kim", password="password1", about=about)
    assert (page.status, page.one("[name=about]")["value"]) == (422, about)
    assert visitor.submit("#ask-for-access", password="correct horse").has("#asked")
    assert visitor.post("/rooms", words="otter").status == 403
    assert about in admin.get("/admin").text("#requests")
    assert not admin.submit("#approve-1").has("#requests")
    assert visitor.get("/account/access").path == "/teach"
    assert log() == ["Made Kim staff."]


def test_a_declined_request_cannot_be_approved_from_a_stale_page(app, admin):
    kim = with_account(app, "Kim")
    kim.post("/account/access")
    approval = admin.get("/admin").one("#approve-1")["action"]
    admin.submit("#decline-1")
    assert "answered already" in admin.post(approval).html
    assert kim.get("/teach").has("#ask-for-access")
