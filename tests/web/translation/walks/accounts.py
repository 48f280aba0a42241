from app.services.accounts.passwords import TRIES_ALLOWED
from tests.support.visitor import Visitor


def walk(proofreader):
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
