"""The SQL that a request runs."""

from contextlib import contextmanager

from sqlalchemy import event

from app.storage.database import db


@contextmanager
def recording_statements(app):
    """Yields a list that fills with (SQL, parameters)."""
    with app.app_context():
        engine = db.engine
    recorded = []

    def record(_connection, _cursor, sql, parameters, _context, _is_many):
        recorded.append((sql, parameters))

    event.listen(engine, "before_cursor_execute", record)
    try:
        yield recorded
    finally:
        event.remove(engine, "before_cursor_execute", record)
