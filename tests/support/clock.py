import time
from datetime import timedelta

from app.clock import utc_now


class Clock:
    """Stands still until it is moved, but for a tick at each reading to keep events in order."""

    def __init__(self):
        self.seconds = time.time()

    def __call__(self):
        self.seconds += 1e-5
        return self.seconds

    def set(self, moment):
        self.seconds = moment.timestamp()

    def advance(self, **span):
        self.seconds += timedelta(**span).total_seconds()


def in_days(days):
    """As a deadline is typed, counting from the application's clock."""
    return f"{utc_now() + timedelta(days=days):%Y-%m-%dT%H:%M}"
