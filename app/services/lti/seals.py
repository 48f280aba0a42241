"""Short-lived values that are signed and handed out, so that a stranger's visit stores nothing."""

from datetime import UTC, timedelta

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer

from app.clock import utc_now


def seal(purpose: str, values: list[str], life: timedelta) -> str:
    return _signer(purpose).dumps([_seconds_now() + int(life.total_seconds()), *values])


def unseal(purpose: str, sealed: str) -> list[str] | None:
    """None if it is forged, too old, or was sealed for another purpose."""
    try:
        ends_at, *values = _signer(purpose).loads(sealed)
    except BadData:
        return None
    return values if _seconds_now() < ends_at else None


def _signer(purpose: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=f"lti {purpose}")


def _seconds_now() -> int:
    return int(utc_now().replace(tzinfo=UTC).timestamp())
