"""Accounts with roles, for tests."""

from app.services.accounts.accounts import account_named
from app.services.admin.people import Role, set_role
from tests.support.visitor import Visitor


def give_role(app, name, role):
    with app.app_context():
        set_role(None, account_named(name), Role(role))


def with_account(app, name, role="ordinary"):
    """A browser that is signed in to a new account."""
    visitor = Visitor(app)
    assert visitor.post("/account/new", name=name, password="correct horse").status == 200
    give_role(app, name, role)
    return visitor


def administrator(app, name="Ada"):
    return with_account(app, name, "administrator")
