"""What the school's policy lets each player do."""

from flask import current_app

from app.policy import Policy
from app.sentences import sentence
from app.services.errors import Forbidden
from app.storage.database import db
from app.storage.models import Account


class NotStaff(Forbidden):
    """The website answers this with a way to ask for access."""


def policy() -> Policy:
    chosen: Policy = current_app.extensions["policy"]
    return chosen


def is_staff(player_id: int | None) -> bool:
    account = db.session.get(Account, player_id) if player_id else None
    return account is not None and account.is_staff


def is_administrator(player_id: int | None) -> bool:
    account = db.session.get(Account, player_id) if player_id else None
    return account is not None and account.is_admin


def may_teach(player_id: int | None) -> bool:
    return not policy().staff_only or is_staff(player_id)


def require_teacher(player_id: int | None) -> None:
    """Refuses anyone who may not make rooms, lists and classes. Existing ones keep working."""
    if not may_teach(player_id):
        raise NotStaff(sentence("On this server only staff can make rooms, lists and classes."))
