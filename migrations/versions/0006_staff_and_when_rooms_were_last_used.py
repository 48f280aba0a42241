"""Staff, when rooms were last used, former names, and spellings on a retry"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    with op.batch_alter_table("accounts") as batch_op:
        batch_op.add_column(
            sa.Column("is_staff", sa.Boolean(), server_default=sa.false(), nullable=False)
        )

    op.add_column("pupils", sa.Column("former_name", sa.Text()))
    op.add_column(
        "spellings", sa.Column("retry_number", sa.Integer(), server_default="0", nullable=False)
    )
    op.create_index("ix_players_active_at", "players", ["active_at"])

    op.add_column("rooms", sa.Column("active_at", sa.DateTime()))
    op.execute("UPDATE rooms SET active_at = coalesce(closed_at, created_at)")
    with op.batch_alter_table("rooms") as batch_op:
        batch_op.alter_column("active_at", existing_type=sa.DateTime(), nullable=False)
        batch_op.create_index("ix_rooms_active_at", ["active_at"])
