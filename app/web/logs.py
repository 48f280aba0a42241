"""Logs that name a problem, and hold nobody's words, names, addresses or private links.

Those get into a log by two doors: a request's path, and an exception's message.
"""

import logging
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Flask, has_request_context, request
from sqlalchemy.exc import SQLAlchemyError, StatementError

from app.services.school.alerts import alert
from app.storage.failures import Outage, code_of, outage_behind

_PLACE_OR_KIND = re.compile(r'^  File ".*|^[\w.]+Error\b', re.MULTILINE)


def server_logging() -> dict[str, Any]:
    """For `logging.config.dictConfig`. Empty "loggers" replace Granian's own, which use stdout."""
    stderr = {
        "class": "logging.StreamHandler",
        "formatter": "timed",
        "filters": [_drop_granians_exception_messages],
    }
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(message)s"}},
        "handlers": {"stderr": stderr},
        "root": {"handlers": ["stderr"]},
        "loggers": {},
    }


def keep_private(app: Flask) -> None:
    """Filter the logger rather than a handler, so that it holds wherever the lines are sent."""
    app.logger.addFilter(_name_the_route)
    app.logger.addFilter(_drop_exception_messages)


def log_outage(outage: Outage, error: BaseException) -> None:
    alert(outage.value, _kind_of(error))


@contextmanager
def only_logging_outages() -> Iterator[None]:
    """For chores that can wait, and must not spoil a start or a page that has otherwise worked."""
    try:
        yield
    except SQLAlchemyError as error:
        outage = outage_behind(error)
        if outage is None:
            raise
        log_outage(outage, error)


def _name_the_route(record: logging.LogRecord) -> bool:
    """Flask reports an exception with the path; the route's pattern says as much."""
    if record.exc_info and has_request_context():
        route = f"{request.method} {request.url_rule}" if request.url_rule else "an unknown page"
        record.msg, record.args = f"Exception on {route}", ()
    return True


def _drop_granians_exception_messages(record: logging.LogRecord) -> bool:
    """Granian reports a download that failed midway, with its traceback inside the message."""
    if "granian" in record.name:
        sentence, _, trace = record.getMessage().partition("\n")
        record.msg, record.args = "\n".join([sentence, *_PLACE_OR_KIND.findall(trace)]), ()
    return True


def _drop_exception_messages(record: logging.LogRecord) -> bool:
    if record.exc_info and (error := record.exc_info[1]):
        # A formatter prints `exc_text` as it finds it.
        record.exc_info, record.exc_text = None, "\n".join(map(_trace_of, _chain_of(error)))
    return True


def _chain_of(last: BaseException) -> list[BaseException]:
    """The first cause first, as Python prints them."""
    chain = [last]
    while (cause := chain[0].__cause__ or chain[0].__context__) and cause not in chain:
        chain.insert(0, cause)
    return chain


def _trace_of(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    # A statement has placeholders where its values go.
    statement = f" in {error.statement}" if isinstance(error, StatementError) else ""
    return f"Traceback (most recent call last):\n{frames}{_kind_of(error)}{statement}"


def _kind_of(error: BaseException) -> str:
    return f"{type(error).__name__} {code_of(error)}".strip()
