"""The language of a class's pages"""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    op.add_column(
        "classes", sa.Column("page_language", sa.Text(), server_default="", nullable=False)
    )
