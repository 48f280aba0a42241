"""Words' notes and groups, and the rules that a room or a challenge is played under"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("games", sa.Column("note", sa.Text(), server_default="", nullable=False))
    op.add_column("games", sa.Column("chosen_groups", sa.JSON(none_as_null=True), nullable=True))
    for name in ("note", "group_name"):
        op.add_column("room_words", sa.Column(name, sa.Text(), server_default="", nullable=False))
    for table, key in (("rooms", "room_id"), ("challenges", "challenge_id")):
        version = sa.Column("rules_version", sa.Integer(), server_default="1", nullable=False)
        op.add_column(table, version)
        # One that nobody has played yet has no results to stay comparable with.
        played = f"SELECT {key} FROM games WHERE {key} IS NOT NULL"
        op.execute(f"UPDATE {table} SET rules_version = 2 WHERE id NOT IN ({played})")
