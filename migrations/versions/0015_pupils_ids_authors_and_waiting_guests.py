"""The school's id for a pupil, whose words a game has, and guests who are waiting"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_FIND_AUTHORS = """
UPDATE games SET author_id = coalesce(
    (SELECT owner_id FROM word_lists WHERE practice_id = games.list_id),
    (SELECT owner_id FROM rooms JOIN seats ON seats.room_id = rooms.id
     WHERE seats.public_id = replace(games.list_id, 'missed-', '')),
    -- A link that has been stopped is forgotten, but the game has its list's title.
    (SELECT CASE WHEN min(owner_id) = max(owner_id) THEN min(owner_id) END
     FROM word_lists WHERE title = games.title AND title != '')
)
WHERE (list_id NOT LIKE '%-%' OR list_id LIKE 'missed-%')
AND list_id NOT IN (SELECT public_id FROM word_lists)
"""


def upgrade() -> None:
    op.add_column("pupils", sa.Column("school_id", sa.Text(), server_default="", nullable=False))
    op.add_column("players", sa.Column("kept_until", sa.DateTime(), nullable=True))
    with op.batch_alter_table("games") as batch_op:
        batch_op.add_column(sa.Column("author_id", sa.Integer(), nullable=True))
        batch_op.create_foreign_key(
            "fk_games_author_id", "players", ["author_id"], ["id"], ondelete="SET NULL"
        )
    op.execute(_FIND_AUTHORS)
    has_author = sa.text("author_id IS NOT NULL")
    op.create_index(
        "ix_games_author_id",
        "games",
        ["author_id"],
        sqlite_where=has_author,
        postgresql_where=has_author,
    )
