from alembic import context

from app.storage.migrating import migration_connection
from app.storage.models import Model

with migration_connection() as connection:
    context.configure(connection=connection, target_metadata=Model.metadata, render_as_batch=True)
    context.run_migrations()
