"""What the school's policy lets each player do."""

from flask import current_app

from app.policy import Policy
from app.sentences import sentence
from app.services.errors import Forbidden
from app.storage.database import db
from app.storage.models import Account


def policy() -> Policy:
    chosen: Policy = current_app.extensions["policy"]
    return chosen


def is_staff(player_id: int | None) -> bool:
    account = db.session.get(Account, player_id) if player_id else None
    return account is not None and account.is_staff


def is_administrator(player_id: int | None) -> bool:
    account = db.session.get(Account, player_id) if player_id else None
    return account is not None and account.is_admin


def require_teacher(player_id: int | None) -> None:
    """Refuses anyone who may not make rooms, lists and classes. Existing ones keep working."""
    if policy().staff_only and not is_staff(player_id):
        raise Forbidden(
            sentence(
                "On this server only staff can make rooms, lists and classes. Sign in, and if you "
                "teach here, ask whoever runs it to mark your account as staff."
            )
        )
