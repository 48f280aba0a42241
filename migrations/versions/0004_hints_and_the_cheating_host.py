"""Hints and the cheating host"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    with op.batch_alter_table("games") as batch_op:
        batch_op.add_column(
            sa.Column("hint_count", sa.Integer(), server_default="0", nullable=False)
        )
        batch_op.add_column(
            sa.Column("is_cheat", sa.Boolean(), server_default=sa.false(), nullable=False)
        )

    with op.batch_alter_table("rooms") as batch_op:
        batch_op.add_column(
            sa.Column("allows_hints", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.add_column(
            sa.Column("is_cheat", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
