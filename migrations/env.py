from contextlib import nullcontext

from alembic import context

from app.storage.database import db
from app.storage.models import Model
from app.storage.upkeep.migrating import migration_connection

# The app hands over a connection that already holds the lock; `flask db` hands over none.
given = context.config.attributes.get("connection")

with nullcontext(given) if given else migration_connection(db.engine) as connection:
    context.configure(connection=connection, target_metadata=Model.metadata, render_as_batch=True)
    context.run_migrations()
