"""The platforms that this server trusts."""

from dataclasses import asdict, dataclass

from sqlalchemy import delete, func, select
from sqlalchemy.exc import IntegrityError

from app.sentences import plural, sentence
from app.services.admin import log
from app.services.errors import NotFound, Refused
from app.services.lti.addresses import origin_of
from app.storage.database import db, transaction
from app.storage.models import Account, Course, Platform

LONGEST_ID = 255  # as the standard has it


@dataclass(frozen=True)
class Details:
    issuer: str
    client_id: str
    auth_url: str
    token_url: str
    jwks_url: str


@dataclass(frozen=True)
class OwnAddresses:
    """What a platform needs to be told."""

    login: str
    launch: str
    jwks: str
    logo: str


def all_platforms() -> list[Platform]:
    return list(db.session.scalars(select(Platform).order_by(Platform.id)))


def course_counts() -> dict[int, int]:
    """By the platform's id."""
    counts = select(Course.platform_id, func.count()).group_by(Course.platform_id)
    return dict(db.session.execute(counts).all())


def platform_with(public_id: str) -> Platform:
    platform = db.session.scalar(select(Platform).filter_by(public_id=public_id))
    if platform is None:
        raise NotFound
    return platform


def find_platform(issuer: str, client_id: str) -> Platform | None:
    """A platform may leave out the client id, which is enough while its issuer has only one."""
    found = [
        it for it in all_platforms() if it.issuer == issuer and client_id in {"", it.client_id}
    ]
    return found[0] if len(found) == 1 else None


def trust(
    by: Account | None, details: Details, deployment: str | None, invitation: str | None = None
) -> None:
    """One that is trusted already takes the new addresses, and gains the deployment.

    An `invitation` only ever adds a platform, and only one.
    """
    _require_fit(details, deployment)
    known = None if invitation else find_platform(details.issuer, details.client_id)
    platform = known or Platform(deployments=[], invitation=invitation)
    try:
        with transaction():
            for name, value in asdict(details).items():
                setattr(platform, name, value)
            if deployment:
                _add_deployment(platform, deployment)
            db.session.add(platform)
            log.record(by, "trusted platform", issuer=platform.issuer)
    except IntegrityError:
        raise Refused("issuer", sentence("That platform has been added already.")) from None


def allow_deployment(by: Account | None, platform: Platform, deployment: str) -> None:
    _require_id("deployment", deployment)
    with transaction():
        _add_deployment(platform, deployment)
        log.record(by, "trusted platform", issuer=platform.issuer)


def remove(by: Account | None, platform: Platform) -> None:
    """Its classes, accounts and marks stay, as if they had been made here."""
    with transaction():
        log.record(by, "removed platform", issuer=platform.issuer)
        db.session.execute(delete(Platform).filter_by(id=platform.id))


def _add_deployment(platform: Platform, deployment: str) -> None:
    platform.deployments = sorted({*platform.deployments, deployment})
    if platform.refused_deployment == deployment:
        platform.refused_deployment = None


def _require_fit(details: Details, deployment: str | None) -> None:
    for field in ("issuer", "auth_url", "token_url", "jwks_url"):
        if not origin_of(address := getattr(details, field)):
            reason = sentence(
                "“%(address)s” will not do: a platform’s address must be https, "
                "or on this computer.",
                address=address[:LONGEST_ID],
            )
            raise Refused(field, reason)
    _require_id("client_id", details.client_id)
    if deployment is not None:
        _require_id("deployment", deployment)


def _require_id(field: str, text: str) -> None:
    if not (0 < len(text) <= LONGEST_ID and text.isprintable()):
        reason = plural(
            "A client or deployment id needs 1 to %(num)s ordinary character.",
            "A client or deployment id needs 1 to %(num)s ordinary characters.",
            LONGEST_ID,
        )
        raise Refused(field, reason)
