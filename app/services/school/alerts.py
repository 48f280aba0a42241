"""Telling the operator about a problem that every request may meet."""

from datetime import datetime, timedelta

from flask import current_app

from app.clock import utc_now

_REPEAT_AFTER = timedelta(minutes=1)


def alert(problem: str, detail: str = "") -> None:
    """Logs a problem at most once a minute. Never pass it anything that a visitor sent."""
    logged_at: dict[str, datetime] = current_app.extensions.setdefault("alerts", {})
    now = utc_now()
    if problem not in logged_at or now - logged_at[problem] >= _REPEAT_AFTER:
        logged_at[problem] = now
        current_app.logger.error("%s%s", problem, detail and f" [{detail}]")
