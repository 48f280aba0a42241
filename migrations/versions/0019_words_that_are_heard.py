"""Rooms, challenges and games whose words can be heard, and the clips of them"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

_SOURCES = {
    "owner_id": "players",
    "room_id": "rooms",
    "list_id": "word_lists",
    "draft_id": "drafts",
    "challenge_id": "challenges",
    "game_id": "games",
}


def upgrade() -> None:
    for table in ("rooms", "challenges", "games"):
        op.add_column(
            table, sa.Column("says_words", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
    op.create_table(
        "clips",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("voice", sa.Text(), nullable=False),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
        sa.Column("is_urgent", sa.Boolean(), nullable=False),
        *(sa.Column(column, sa.Integer(), nullable=True) for column in _SOURCES),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("sound", sa.LargeBinary(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_clips"),
        *(
            sa.ForeignKeyConstraint(
                [column], [f"{table}.id"], name=f"fk_clips_{column}", ondelete="CASCADE"
            )
            for column, table in _SOURCES.items()
        ),
    )
    for column in _SOURCES:
        op.create_index(f"ix_clips_{column}", "clips", [column])
    op.create_index("ix_clips_size_is_urgent_asked_at", "clips", ["size", "is_urgent", "asked_at"])
