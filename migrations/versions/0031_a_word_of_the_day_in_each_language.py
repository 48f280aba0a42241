"""A player has one go at the word of the day in each language"""

from alembic import op

revision = "0031"
down_revision = "0030"


def upgrade() -> None:
    with op.batch_alter_table("games") as batch_op:
        batch_op.drop_constraint("uq_games_day_player_id", "unique")
        batch_op.create_unique_constraint(
            "uq_games_day_player_id_language", ["day", "player_id", "language"]
        )
