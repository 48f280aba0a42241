"""Chooses the tests to run again on PostgreSQL: all that can, or a sample that CI has time for.

A run on SQLite notes which statements each test sends. The sample is a few tests that between
them send every one.
"""

import re
import zlib

import pytest
from sqlalchemy import Engine, event

_CACHE_KEY = "hangman/sample_for_postgres"
_COST_OF_STARTING = 50  # in statements
_REPEATED_VALUES = re.compile(r"\?(, \?)+|(\(\?(, \?)*\), )+")

_sent = []
_sent_by, _cost_of = {}, {}


def pytest_addoption(parser):
    parser.addoption(
        "--postgres",
        choices=["all", "sample"],
        help="run the tests that use the `app` fixture on a throwaway PostgreSQL",
    )


@event.listens_for(Engine, "before_cursor_execute")
def _note_statement(_connection, _cursor, sql, *_):
    _sent.append(sql)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if call.when == "call" and _can_run_there(item):
        shapes = {_REPEATED_VALUES.sub("?", sql) for sql in set(_sent)}
        report.cost = len(_sent)
        report.statements = [zlib.crc32(shape.encode()) for shape in shapes]
    if call.when == "teardown":
        _sent.clear()
    return report


def pytest_runtest_logreport(report):
    if hasattr(report, "statements"):
        _sent_by[report.nodeid] = set(report.statements)
        _cost_of[report.nodeid] = report.cost + _COST_OF_STARTING


def pytest_terminal_summary(config):
    if _sent_by and not config.getoption("postgres") and hasattr(config, "cache"):
        config.cache.set(_CACHE_KEY, few_that_cover(_sent_by, _cost_of))


def pytest_collection_modifyitems(config, items):
    if not (which := config.getoption("postgres")):
        return
    chosen = set(filter(_can_run_there, items))
    if which == "sample":
        sample = set(config.cache.get(_CACHE_KEY, []))
        chosen = {it for it in chosen if it.nodeid in sample}
    config.hook.pytest_deselected(items=[it for it in items if it not in chosen])
    items[:] = [it for it in items if it in chosen]


def few_that_cover(sent_by, cost_of):
    """Takes the test that adds the most statements for its cost, until none adds any."""
    chosen, missing = [], set().union(*sent_by.values())
    while missing:
        chosen.append(max(sorted(sent_by), key=lambda it: len(sent_by[it] & missing) / cost_of[it]))
        missing -= sent_by[chosen[-1]]
    return chosen


def _can_run_there(item):
    return "app_settings" in item.fixturenames and not item.get_closest_marker("long")
