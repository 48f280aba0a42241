"""Accounts with roles, for tests."""

import itertools

from app.services.accounts import sessions
from app.services.accounts.accounts import account_named, save_new, unsaved_account
from app.services.admin.people import Role, set_role
from tests.support.visitor import Visitor

_NUMBERS = itertools.count()


def give_role(app, name, role):
    with app.app_context():
        set_role(None, account_named(name), Role(role))


def with_account(app, name="", role="ordinary"):
    """A browser that is signed in to a new account, even if registration is closed."""
    name, token = name or f"Staff {next(_NUMBERS)}", sessions.new_token()
    with app.app_context():
        account = unsaved_account(sessions.start_guest_session(token), name, "correct horse")
        signed_in = save_new(account)
        set_role(None, account, Role(role))
    visitor = Visitor(app)
    with visitor.client.session_transaction() as session:
        session.update(token=signed_in.session_token, known_device_tokens=[signed_in.device_token])
    visitor.name, visitor.account_id = name, account.public_id
    visitor.admin_url = f"/admin/accounts/{account.public_id}"
    return visitor


def administrator(app, name="Ada"):
    return with_account(app, name, "administrator")
