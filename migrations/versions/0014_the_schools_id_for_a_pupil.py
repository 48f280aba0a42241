"""The school's id for a pupil"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("pupils", sa.Column("school_id", sa.Text(), server_default="", nullable=False))
