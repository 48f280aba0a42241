"""Words' own pictures, recordings and respellings"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

_NEW_COLUMNS = {
    "games": ("clue_picture", "recording", "said_as"),
    "room_words": ("picture", "recording", "said_as"),
}


def upgrade() -> None:
    for table, names in _NEW_COLUMNS.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.Text(), server_default="", nullable=False))
    op.create_table(
        "uploads",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.Integer(), nullable=False),
        sa.Column("content_type", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["players.id"], name="fk_uploads_owner_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", "owner_id", name="pk_uploads"),
    )
    op.create_index("ix_uploads_owner_id", "uploads", ["owner_id"])
