import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.cli import hangman
from app.services.lti.addresses import origin_of
from app.services.lti.claims import SPEC
from app.services.lti.failures import PlatformFailure
from app.services.lti.wire.connection import Session
from app.services.lti.wire.dynamic_registration import _Registration
from tests.support.admin import administrator
from tests.support.command import ROOT
from tests.support.course import Course


@pytest.fixture
def untrusted(app, platform):
    return Course(app, platform, is_trusted=False)


@pytest.fixture
def admin(app):
    browser = administrator(app)
    browser.get("/admin/platforms")
    return browser


def test_a_platform_is_added_by_hand_and_removed(untrusted, admin, platform, stranger):
    wrong = admin.submit("#add-platform", **platform.details | {"jwks_url": "http://lms.example"})
    assert (wrong.status, wrong.one("[aria-invalid]")["name"]) == (422, "jwks_url")
    admin.submit("#add-platform", jwks_url=platform.details["jwks_url"])
    teacher = untrusted.class_page()
    assert teacher.get("/admin/platforms").status == 404
    admin.submit("form[id^=remove-]")
    assert stranger.get(platform.login_url({"user_id": "t"})).status == 403
    assert "Year 8" in teacher.get("/classes").html


def test_a_platform_registers_itself_once_and_its_deployment_is_allowed(
    untrusted, admin, platform, stranger
):
    invitation = admin.page.text("#registration-url")
    query = f"?openid_configuration={platform.url}/registration&registration_token="
    assert stranger.get(f"{invitation[:-3]}{query}once").status == 403
    assert platform.requests == []
    assert "401" in stranger.get(f"{invitation}{query}wrong").text(".error")
    assert stranger.get(f"{invitation}{query}once").has("#registered")
    assert stranger.get(f"{invitation}{query}once").status == 403
    (told,) = platform.registered
    assert told["redirect_uris"] == ["http://localhost/lti/launch"]
    assert "email" not in told[f"{SPEC}lti-tool-configuration"]["claims"]
    assert "deployment-1" in untrusted.class_page().page.text(".error")
    admin.reload()
    admin.submit("form[id^=allow-]")
    assert untrusted.register() == ["Ana", "Ben", "Cy"]
    admin.submit("form[id^=remove-]")
    assert stranger.get(f"{invitation}{query}once").status == 403


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("https://Moodle.example.org/a?b=c", "https://moodle.example.org"),
        ("http://localhost:8080/keys", "http://localhost:8080"),
        ("http://[::1]:80", "http://[::1]:80"),
        ("http://moodle.example.org", None),
        ("http://127.0.0.1.example.org", None),
        ("http://localhost@example.org", None),
        ("https://a.example; script-src *", None),
        ("https://[:]/", None),
        ("javascript:alert(1)", None),
    ],
)
def test_an_address_is_https_or_on_this_computer(address, origin):
    assert origin_of(address) == origin


def test_a_platform_elsewhere_cannot_name_this_computer(untrusted, platform):
    with pytest.raises(PlatformFailure), Session("https://lms.example") as session:
        session.get(f"{platform.url}/keys")
    assert platform.requests == []


def test_nor_can_it_register_an_address_there(platform):
    answer = {"issuer": "https://lms.example", "jwks_uri": f"{platform.url}/keys"}
    answer |= dict.fromkeys(["authorization_endpoint", "token_endpoint"], "https://lms.example/a")
    with pytest.raises(PlatformFailure):
        _Registration(None, "https://lms.example", "").complete_registration(
            answer, {"client_id": "7"}
        )


def test_the_public_key_is_made_once_and_holds_no_secret(visitor):
    (key,) = visitor.client.get("/lti/jwks").json["keys"]
    assert set(key) == {"kty", "n", "e", "kid", "alg", "use"}
    assert visitor.client.get("/lti/jwks").json["keys"] == [key]


def test_the_command_adds_lists_and_removes(platform, tmp_path):
    def run(*words, **options):
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        environment = {"HANGMAN_DATA_DIR": str(tmp_path)}
        return CliRunner(env=environment).invoke(hangman, ["lti", *words, *flags])

    run("add", **platform.details)
    run("add", **platform.details | {"deployment": "second"})
    assert "must be https" in run("add", **platform.details | {"auth_url": "http://x.org"}).output
    assert run("list").output == f"{platform.url}\tclient-7\tdeployment-1\tsecond\n"
    run("remove", issuer=platform.url)
    assert run("list").output == ""


def test_with_no_platform_nothing_is_loaded_or_started(tmp_path):
    script = (
        "import sys, threading, app;"
        "app.create_app({'DATA_DIR': sys.argv[1]}).test_client().get('/');"
        "print({'pylti1p3', 'jwt', 'requests'} & set(sys.modules), threading.active_count())"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=ROOT, text=True)
    assert printed == "set() 1\n"
