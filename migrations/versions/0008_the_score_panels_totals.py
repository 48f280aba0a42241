"""The score panel's totals, kept on the player's row"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("players", sa.Column("totals_game_id", sa.Integer()))
    op.add_column("players", sa.Column("totals", sa.JSON()))
