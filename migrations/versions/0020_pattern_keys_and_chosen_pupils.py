"""Spelling patterns as keys, and rooms for several of a class's pupils"""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    for table in ("rooms", "games"):
        op.add_column(table, sa.Column("patterns", sa.Text(), server_default="", nullable=False))
    op.alter_column("rooms", "is_for_one_pupil", new_column_name="is_for_chosen_pupils")
