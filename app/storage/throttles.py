"""Counting tries in the database, so that every server sees the same count."""

from collections import Counter
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from app.clock import utc_now
from app.storage.database import db
from app.storage.models import Throttle
from app.storage.urls import is_sqlite

_CURRENT = select(Throttle.key, Throttle.tries).where(
    Throttle.key.in_(bindparam("keys", expanding=True)), Throttle.ends_at > bindparam("now")
)


def count_try(key: str, period: timedelta) -> tuple[int, datetime]:
    """How many tries this period has seen, this one included, and when the period ends."""
    now = utc_now()
    db.session.execute(delete(Throttle).where(Throttle.ends_at <= now))
    dialect = sqlite if is_sqlite(db.engine.url) else postgresql
    tries, ends_at = db.session.execute(
        dialect.insert(Throttle)
        .values(key=key, tries=1, ends_at=now + period)
        .on_conflict_do_update(index_elements=["key"], set_={"tries": Throttle.tries + 1})
        .returning(Throttle.tries, Throttle.ends_at)
    ).one()
    return tries, ends_at


def tries_so_far(*keys: str) -> Counter[str]:
    """How many tries each key's current period has seen. It takes no lock."""
    tries = db.session.connection().execute(_CURRENT, {"keys": keys, "now": utc_now()})
    return Counter(dict(tries.all()))


def forget_tries(*keys: str) -> None:
    db.session.execute(delete(Throttle).where(Throttle.key.in_(keys)))
