"""The level that a game was dealt at"""

import sqlalchemy as sa
from alembic import op

revision = "0029"
down_revision = "0028"


def upgrade() -> None:
    for column in ("level", "chosen_lives"):
        op.add_column("games", sa.Column(column, sa.Integer()))
