"""The one row that says what is true of the whole server."""

from sqlalchemy.dialects import postgresql, sqlite

from app.storage.database import db
from app.storage.models import ServerState
from app.storage.urls import is_sqlite

_ID = 1


def server_state() -> ServerState:
    """Until something is changed there is no row, and this gives the defaults."""
    return db.session.get(ServerState, _ID) or ServerState(is_registration_closed=False)


def change_server_state(**values: object) -> None:
    dialect = sqlite if is_sqlite(db.engine.url) else postgresql
    first = dialect.insert(ServerState).values(id=_ID, **values)
    db.session.execute(first.on_conflict_do_update(index_elements=["id"], set_=values))
