from app.services.accounts.passwords import TRIES_ALLOWED
from tests.support import openid
from tests.support.visitor import Visitor


def walk(proofreader):
    _with_a_password(proofreader)
    with openid.running_provider() as issuer:
        proofreader.app.extensions["openid"] = openid.provider_for(proofreader.app, issuer)
        _with_a_school_account(proofreader.app)


def _with_a_school_account(app):
    owner, newcomer = Visitor(app), Visitor(app)
    owner.register("Sam")
    assert openid.link_school_account(owner, "1").has("#linked")
    assert owner.submit("#unlink-openid", own_password="correct horse").has(".notice")
    assert newcomer.get("/account/openid/callback").has("#openid .error")
    assert openid.sign_in_at_school(newcomer, "2", action="deny").status == 422
    openid.sign_in_at_school(newcomer, "2", name="Kim")
    newcomer.get("/account/delete")
    assert newcomer.submit("#delete-account").status == 422


def _with_a_password(proofreader):
    owner, guest = Visitor(proofreader.app), Visitor(proofreader.app)
    for name in ("", "Sam" * 11, "Dick Head"):
        assert owner.register(name).status == 422
    assert owner.register("Sam", "short").status == 422
    assert owner.register("Sam").has(".notice")
    assert owner.post("/account/new", name="Kim", password="correct horse").status == 422

    guest.play()
    assert guest.register("Sam").status == 422
    assert guest.sign_in("Kim").status == 422
    for _ in range(TRIES_ALLOWED + 1):
        assert guest.sign_in("Sam", "wrong").status == 422

    owner.get("/account")
    assert (
        owner.submit("#change-password", password="wrong", new_password="a new one").status == 422
    )
    owner.submit("#change-password", password="correct horse", new_password="a new one")
    assert owner.submit("#sign-out").has(".notice")
    owner.sign_in("Sam", "a new one")
    owner.get("/account/delete")
    assert owner.submit("#delete-account", password="wrong").status == 422
    assert owner.submit("#delete-account", password="a new one").has(".notice")
