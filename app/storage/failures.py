"""What an error from the database or the disk means, whichever database it is."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from sqlalchemy import exc

from app.settings import SetupError


class Outage(Enum):
    """Trouble that is not the request's fault. The value tells the operator what to do."""

    FULL = "The disk is full or cannot be written to; free some space, and check the drive."
    BUSY = "The database is locked or overloaded; if this lasts, close whatever else is using it."
    UNREACHABLE = "The database cannot be reached; check that it is running and can be opened."
    READ_ONLY = "The database is read-only; let this server write to it."
    DAMAGED = "The database is damaged; stop the server and restore a backup."


# By how the code begins. See sqlite.org/rescode.html and PostgreSQL's appendix of error codes.
_CODES = {
    Outage.FULL: ("SQLITE_FULL", "SQLITE_IOERR", "53100", "58030", "ENOSPC", "EDQUOT", "EFBIG"),
    Outage.BUSY: ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PROTOCOL", "40", "53", "55P03", "57014"),
    Outage.UNREACHABLE: ("SQLITE_CANTOPEN", "08", "57P"),
    Outage.READ_ONLY: ("SQLITE_READONLY", "25006"),
    Outage.DAMAGED: ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
}
_BROKEN_FOREIGN_KEY = {"SQLITE_CONSTRAINT_FOREIGNKEY", "23503"}


def outage_behind(error: BaseException) -> Outage | None:
    if isinstance(error, exc.TimeoutError):  # every connection in the pool is taken
        return Outage.BUSY
    code = code_of(error)
    # When PostgreSQL does not answer, there is nobody to give a code.
    if isinstance(error, exc.OperationalError) and not code:
        return Outage.UNREACHABLE
    return next((outage for outage, codes in _CODES.items() if code.startswith(codes)), None)


def refers_to_a_deleted_row(error: BaseException) -> bool:
    return code_of(error) in _BROKEN_FOREIGN_KEY


def code_of(error: BaseException) -> str:
    """The standard name of an error. Unlike its message, that never quotes anyone's data."""
    if isinstance(error, OSError):
        return errno.errorcode.get(error.errno or 0, "")
    cause = _from_driver(error)
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""


@contextmanager
def explained(problem: str, advice: str) -> Iterator[None]:
    """Turn a failure of the database or the disk into one sentence for the operator."""
    try:
        yield
    except (exc.DBAPIError, sqlite3.Error, OSError) as error:
        message = getattr(error, "strerror", None) or str(_from_driver(error))
        # PostgreSQL's later lines quote the row.
        first_line = message.partition("\n")[0]
        raise SetupError(f"{problem} ({first_line}); {advice}.") from error


def _from_driver(error: BaseException) -> BaseException:
    return error.orig or error if isinstance(error, exc.DBAPIError) else error
