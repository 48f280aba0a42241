import socket
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest
from joserfc.jwk import KeySet

from app.openid_settings import load_openid_settings
from app.settings import SetupError
from app.storage.database import db
from app.storage.models import ServerState
from tests.support.admin import give_role
from tests.support.openid import (
    answer_of_provider,
    link_school_account,
    provider_for,
    running_provider,
    sign_in_at_school,
)
from tests.support.school_class import new_teacher
from tests.support.visitor import Visitor

STAFF = "roles=Teacher, hd=staff.school.example"
SETTINGS = {
    "OPENID_ISSUER": "https://id.school.example",
    "OPENID_CLIENT_ID": "hangman",
    "OPENID_CLIENT_SECRET": "secret",
}

pytestmark = pytest.mark.filterwarnings("ignore:::oidc_provider_mock", "ignore:::authlib")


@pytest.fixture(scope="module")
def issuer():
    with running_provider() as address:
        yield address


@pytest.fixture
def provider(app, issuer, monkeypatch, set_policy):
    set_policy(staff_only=True)
    monkeypatch.setitem(app.extensions, "openid", provider_for(app, issuer, STAFF))
    return app.extensions["openid"]


def name_on(page):
    return page.text("#account-link")


def may_teach(visitor):
    return visitor.client.get("/lists/new").status_code == 200


def test_with_no_settings_there_is_no_sign_of_it(visitor):
    assert not visitor.get("/account").has("#openid")
    assert visitor.post("/account/openid").status == 403


def test_the_settings_switch_it_on_and_ask_for_no_address(start_app, tmp_path, issuer):
    visitor = Visitor(start_app({**SETTINGS, "OPENID_ISSUER": issuer, "DATA_DIR": tmp_path}))
    visitor.get("/account")
    page = visitor.submit("#openid")
    asked = parse_qs(urlsplit(page.one("#to-provider")["href"]).query)
    assert (asked["scope"], asked["code_challenge_method"]) == (["openid profile"], ["S256"])
    assert name_on(visitor.get(answer_of_provider(page, "1", name="Sam Lee"))) == "Sam Lee"


@pytest.mark.parametrize(
    ("changed", "advice"),
    [
        ({"OPENID_CLIENT_SECRET": ""}, "Set HANGMAN_OPENID_CLIENT_SECRET"),
        ({"OPENID_ISSUER": "http://id.school.example"}, "https://"),
        ({"OPENID_ISSUER": "https://id.school.example/.well-known/x"}, "has no /.well-known/"),
        ({"OPENID_STAFF": "teachers"}, "a claim and its value"),
        ({"OPENID_STAFF": "email=head@school.example"}, "cannot rely on email"),
    ],
)
def test_a_wrong_setting_says_what_to_do(changed, advice):
    with pytest.raises(SetupError, match=advice):
        load_openid_settings(SETTINGS | changed)


def test_a_person_is_an_issuer_and_a_subject(app, provider, issuer, visitor, monkeypatch):
    game = visitor.play().path
    alike = {"name": "Sam Lee", "email": "sam@school.example"}
    assert name_on(sign_in_at_school(visitor, "1", **alike)) == "Sam Lee"
    assert name_on(sign_in_at_school(Visitor(app), "2", **alike)) == "Sam Lee 2"
    at_home = Visitor(app)
    assert name_on(sign_in_at_school(at_home, "1", name="Sam Ng")) == "Sam Lee"
    assert at_home.get(game).status == 200
    assert Visitor(app).sign_in("Sam Lee", "").status == 422
    other = provider_for(app, issuer.replace("localhost", "127.0.0.1"))
    monkeypatch.setitem(app.extensions, "openid", other)
    assert name_on(sign_in_at_school(Visitor(app), "1", **alike)) == "Sam Lee 3"


@pytest.mark.parametrize(
    ("claims", "is_staff"),
    [
        ({"roles": ["Governor", "Teacher"]}, True),
        ({"hd": "staff.school.example"}, True),
        ({"hd": "not.staff.school.example", "roles": "Teachers' pet"}, False),
    ],
)
def test_staff_rights_follow_a_claim(provider, visitor, claims, is_staff):
    sign_in_at_school(visitor, "1", **claims)
    assert may_teach(visitor) == is_staff


def test_rights_end_with_the_claim_but_an_administrators_choice_stands(app, provider, visitor):
    sign_in_at_school(visitor, "1", name="Sam", roles=["Teacher"])
    sign_in_at_school(visitor, "1")
    assert not may_teach(visitor)
    give_role(app, "Sam", "staff")
    sign_in_at_school(visitor, "1")
    assert may_teach(visitor)


def test_closed_registration_admits_only_staff(app, provider, visitor):
    with app.app_context():
        db.session.add(ServerState(id=1, is_registration_closed=True))
        db.session.commit()
    assert name_on(sign_in_at_school(visitor, "1", name="Kim")) == "Sign in"
    assert name_on(sign_in_at_school(visitor, "2", name="Sam", roles=["Teacher"])) == "Sam"


def test_its_owner_links_and_unlinks_an_account_with_a_password(app, provider, visitor):
    owner = new_teacher(app)
    name = name_on(owner.get("/account"))
    assert owner.submit("#link-openid", own_password="wrong").status == 422
    assert link_school_account(owner, "1", roles=["Teacher"]).has("#linked")
    assert name_on(sign_in_at_school(visitor, "1", roles=["Teacher"])) == name
    assert "already opens" in link_school_account(new_teacher(app), "1").text(".error")
    assert may_teach(owner)
    owner.get("/account")
    assert not owner.submit("#unlink-openid", own_password="correct horse").has("#linked")
    assert not may_teach(owner)
    assert name_on(sign_in_at_school(visitor, "1", name="Sam")) == "Sam"


def test_an_account_with_no_password_is_deleted_by_typing_its_name(app, provider, visitor):
    sign_in_at_school(visitor, "1", name="Sam")
    assert not visitor.get("/account").has("#change-password, #unlink-openid")
    visitor.get("/account/delete")
    assert visitor.submit("#delete-account", name="Kim").status == 422
    assert visitor.submit("#delete-account", name="sam").has(".notice")
    assert name_on(sign_in_at_school(visitor, "1", name="Kim")) == "Kim"


def test_an_answer_works_once_and_only_in_the_browser_that_asked(provider, visitor, stranger):
    answer = answer_of_provider(visitor.post("/account/openid"), "1", name="Sam")
    old_cookie = visitor.in_another_tab()
    stranger.post("/account/openid")
    assert "another browser" in stranger.get(answer).text(".error")
    assert name_on(visitor.get(answer)) == "Sam"
    assert (old_cookie.get(answer).status, name_on(old_cookie.page)) == (422, "Sign in")


def test_a_token_signed_with_another_key_is_refused(provider, visitor, monkeypatch):
    keys = KeySet.generate_key_set("RSA", 2048, count=1).as_dict()
    monkeypatch.setattr(provider._client, "fetch_jwk_set", lambda force=False: keys)
    assert "cannot be used" in sign_in_at_school(visitor, "1").text(".error")


@pytest.mark.parametrize("setting", ["issuer", "client_id"])
def test_so_is_one_from_another_issuer_or_for_another_client(provider, visitor, setting):
    provider.settings = replace(provider.settings, **{setting: "https://other.example"})
    assert "cannot be used" in sign_in_at_school(visitor, "1").text(".error")


@pytest.mark.parametrize("endpoint", ["authorization_endpoint", "token_endpoint", "jwks_uri"])
def test_a_provider_that_gives_an_http_address_is_not_used(provider, visitor, endpoint):
    provider._client.load_server_metadata()[endpoint] = "http://id.school.example"
    assert "cannot be used" in visitor.post("/account/openid").text(".error")


def test_sign_ins_that_are_never_finished_do_not_fill_the_cookie(provider, visitor):
    for _ in range(10):
        visitor.client.post("/account/openid")
    assert len(visitor.client.get_cookie("hangman").value) < 1000


def test_cancelling_or_a_provider_that_is_down_is_explained(app, provider, visitor, monkeypatch):
    assert "cancelled" in sign_in_at_school(visitor, "1", action="deny").text(".error")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        down = provider_for(app, f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        monkeypatch.setitem(app.extensions, "openid", down)
        assert "cannot be reached" in visitor.post("/account/openid").text(".error")
