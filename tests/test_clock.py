from datetime import UTC, datetime, timedelta, timezone

import pytest

from app import clock_set_to
from app.clock import utc_now


def test_the_clock_is_set_for_the_block_only_even_if_it_fails():
    in_sydney = datetime(2130, 1, 7, 9, tzinfo=timezone(timedelta(hours=11)))
    with clock_set_to(in_sydney):
        with pytest.raises(KeyError), clock_set_to(datetime(2001, 2, 3, tzinfo=UTC)):
            raise KeyError
        assert f"{utc_now():%Y-%m-%d %H}" == "2130-01-06 22"
    assert utc_now().year < 2130


def test_a_moment_needs_a_time_zone():
    moment = datetime.fromisoformat("2130-01-07 09:00")
    with pytest.raises(ValueError, match="time zone"), clock_set_to(moment):
        pass
