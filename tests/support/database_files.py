"""What someone who copies SQLite's files could still read in them."""

from pathlib import Path

from app.storage.database import db
from app.storage.urls import is_sqlite


def still_on_disk(app, *texts):
    """Those of the texts that are in the database, its free pages or its write-ahead log."""
    with app.app_context():
        url = db.engine.url
    if not is_sqlite(url):
        return []  # PostgreSQL's files are its server's business
    database = Path(url.database)
    stored = b"".join(it.read_bytes() for it in database.parent.glob(f"{database.name}*")).lower()
    assert b"sqlite format 3" in stored
    return [text for text in texts if text.lower().encode() in stored]
