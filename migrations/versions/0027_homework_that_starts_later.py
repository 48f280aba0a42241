"""Homework that starts later"""

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("opens_at", sa.DateTime(), nullable=True))
