"""Pages that keep themselves up to date.

The script asks for its page again with `X-Fragment: 1` and, in `X-Have`, the stamp of what it is
showing. It gets the part that changes, or a 204 if that would be the same.
"""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from flask import Response, make_response, render_template, request

from app.clock import utc_now


@dataclass(frozen=True)
class Timer:
    seconds_left: int
    ends_at_ms: int | None  # none while it is paused


def wants_fragment() -> bool:
    return request.headers.get("X-Fragment") == "1"


def has_stamp(stamp: str) -> bool:
    return request.headers.get("X-Have") == stamp


def no_news() -> Response:
    return Response(status=204)


def render_stage(page: str, stage: str, stamp: str = "", /, **context: Any) -> Response:
    """The `stage` template, inside `page` unless only a fragment is wanted.

    Without a stamp that is cheaper to work out, the fragment's own hash serves as one.
    """
    now_ms = _milliseconds(utc_now())
    if not wants_fragment():
        html = render_template(page, stage=stage, now_ms=now_ms, **context)
        return make_response(html)
    fragment = render_template(stage, **context).encode()
    stamp = stamp or hashlib.sha256(fragment).hexdigest()[:16]
    if has_stamp(stamp):
        return no_news()
    return Response(fragment, headers={"X-Stamp": stamp, "X-Now": str(now_ms)})


def timer_until(due_at: datetime | None, paused_at: datetime | None) -> Timer | None:
    if due_at is None:
        return None
    seconds_left = max(0, round((due_at - (paused_at or utc_now())).total_seconds()))
    return Timer(seconds_left, None if paused_at else _milliseconds(due_at))


def _milliseconds(moment: datetime) -> int:
    return round(moment.replace(tzinfo=UTC).timestamp() * 1000)
