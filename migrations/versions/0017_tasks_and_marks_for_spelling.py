"""A room's or a game's task, what a mark counts, and mistakes to copy out"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    for table in ("rooms", "games"):
        op.add_column(table, sa.Column("task", sa.Text(), server_default="guess", nullable=False))
    for table, name in (("rooms", "marks_spelling"), ("attempts", "needs_copying")):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False)
        )
    op.execute("UPDATE rooms SET task = 'guess-then-spell' WHERE asks_spelling")
    op.drop_column("rooms", "asks_spelling")
