import pytest

from tests.support.admin import with_account
from tests.support.databases import every_row
from tests.support.visitor import Visitor


@pytest.fixture
def lee(app):
    return with_account(app, "Lee")


def password_link(admin, owner):
    admin.get(owner.admin_url)
    return admin.submit("#make-password-link").one("#password-link")["href"]


def test_a_role_takes_effect_at_once(admin, lee, log):
    admin.get(lee.admin_url)
    for role, status in [("administrator", 200), ("staff", 404)]:
        admin.submit("#set-role", role=role)
        assert lee.get("/admin").status == status
    assert log() == ["Made Lee an administrator.", "Made Lee staff."]


@pytest.mark.parametrize("action", ["role", "delete", "password-link"])
def test_an_administrator_cannot_do_it_to_their_own_account(admin, action):
    assert admin.post(f"{admin.admin_url}/{action}", role="ordinary").status == 422
    assert admin.get("/admin").status == 200


def test_a_search_takes_its_text_literally(app, admin, lee):
    with_account(app, "100% Kim")
    assert admin.get("/admin/accounts?name=%25").texts("#accounts a") == ["100% Kim"]
    assert admin.get("/admin/accounts?name=LE").texts("#accounts a") == ["Lee"]


def test_a_password_link_works_once_and_signs_other_browsers_out(admin, lee, visitor, app_settings):
    link = password_link(admin, lee)
    assert not admin.reload().has("#password-link")
    assert link[-20:] not in repr(every_row(app_settings))
    visitor.get(link)
    assert visitor.submit("#choose-password", password="12345678").status == 422
    assert lee.get("/account").has("#account-name")
    assert visitor.submit("#choose-password", password="a new one").text("#account-name") == "Lee"
    assert not lee.get("/account").has("#account-name")
    assert lee.post(link, password="and another").status == 404
    assert lee.sign_in("Lee", "a new one").text("#account-link") == "Lee"


def test_a_password_link_ends_with_a_newer_link_a_new_password_or_age(app, admin, lee, clock):
    first, second = password_link(admin, lee), password_link(admin, lee)
    assert [Visitor(app).get(link).status for link in (first, second)] == [404, 200]
    lee.post("/account/password", password="correct horse", new_password="a new one")
    assert Visitor(app).get(second).status == 404
    third = password_link(admin, lee)
    clock.advance(days=2)
    assert Visitor(app).get(third).status == 404


def test_the_log_outlasts_an_account_but_not_a_school_year(admin, lee, log, clock):
    admin.get(f"{lee.admin_url}/delete")
    assert admin.submit("#remove-account").texts("#accounts a") == ["Ada"]
    assert log() == ["Removed the account Lee."]
    clock.advance(days=401)
    admin.get("/")
    assert not admin.get("/admin/log").has("#log")


def test_the_log_has_pages(admin, monkeypatch):
    monkeypatch.setattr("app.services.admin.log.PAGE_SIZE", 1)
    admin.post("/admin/registration", closed="on")
    assert admin.get("/admin/log").texts(".what") == ["Closed registration."]
    assert admin.follow("#older").texts(".what") == ["Made Ada an administrator."]
    assert not admin.page.has("#older")
