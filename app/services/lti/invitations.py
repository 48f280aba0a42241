"""An address that lets one platform register itself. It is signed, and stored only once used."""

import secrets
from datetime import timedelta

from sqlalchemy import select

from app.sentences import sentence
from app.services.errors import Forbidden
from app.services.lti import platforms, seals
from app.services.lti.addresses import origin_of
from app.services.lti.failures import PlatformFailure, reason_for
from app.services.lti.platforms import OwnAddresses
from app.services.school.permissions import is_administrator
from app.storage.database import db, transaction
from app.storage.models import Account
from app.storage.throttles import count_try, tries_so_far

_LIFE = timedelta(days=1)


def invite(by: Account) -> str:
    return seals.seal("invitation", [secrets.token_hex(8), by.public_id], _LIFE)


def accept(invitation: str, own: OwnAddresses, configuration_url: str, token: str) -> None:
    key, inviter = seals.unseal("invitation", invitation) or ("", "")
    by = db.session.scalar(select(Account).filter_by(public_id=inviter))
    uses = f"registration {key}"  # counted apart from the platform, which may be removed
    if by is None or not is_administrator(by.player_id) or tries_so_far(uses):
        raise Forbidden(
            sentence("This address has been used, or is too old. Make a new one in Hangman.")
        )
    if not origin_of(configuration_url):
        raise Forbidden(
            sentence("Paste this address into your learning platform, which must use https.")
        )
    from app.services.lti.wire.dynamic_registration import register

    try:
        details, deployment = register(own, configuration_url, token)
    except PlatformFailure as failure:
        raise Forbidden(reason_for(failure.code)) from failure
    platforms.trust(by, details, deployment, invitation=key)
    with transaction():
        count_try(uses, _LIFE)
