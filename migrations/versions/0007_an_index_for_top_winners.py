"""An index for Top winners"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    is_named = sa.text("public_name IS NOT NULL")
    op.drop_index("ix_players_ranked_won", "players")
    op.create_index(
        "ix_players_top_winners",
        "players",
        [sa.text("ranked_won DESC"), "ranked_played", "ranked_wrong", "id"],
        sqlite_where=is_named,
        postgresql_where=is_named,
    )
