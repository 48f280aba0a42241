"""Rooms and pupils"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.Integer(), nullable=False),
        sa.Column("host_key", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("shows_articles", sa.Boolean(), nullable=False),
        sa.Column("word_count", sa.Integer(), nullable=False),
        sa.Column("lives", sa.Integer(), nullable=False),
        sa.Column("vowel_help", sa.Boolean(), nullable=False),
        sa.Column("first_letter", sa.Boolean(), nullable=False),
        sa.Column("picture", sa.Text(), nullable=False),
        sa.Column("clue_mode", sa.Text(), nullable=False),
        sa.Column("shuffles", sa.Boolean(), nullable=False),
        sa.Column("timer_seconds", sa.Integer(), nullable=True),
        sa.Column("generates_names", sa.Boolean(), nullable=False),
        sa.Column("team_count", sa.Integer(), nullable=False),
        sa.Column("size_cap", sa.Integer(), nullable=False),
        sa.Column("shows_ranking", sa.Boolean(), nullable=False),
        sa.Column("is_locked", sa.Boolean(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("phase", sa.Text(), nullable=False),
        sa.Column("word_index", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=True),
        sa.Column("paused_at", sa.DateTime(), nullable=True),
        sa.Column("closed_at", sa.DateTime(), nullable=True),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("tally", sa.JSON(), nullable=False),
        sa.Column("is_tied", sa.Boolean(), nullable=False),
        sa.Column("team_points", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["players.id"], name="fk_rooms_owner_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_rooms"),
        sa.UniqueConstraint("code", name="uq_rooms_code"),
        sa.UniqueConstraint("host_key", name="uq_rooms_host_key"),
    )
    op.create_index("ix_rooms_owner_id", "rooms", ["owner_id"])

    op.create_table(
        "pupils",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("room_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("is_removed", sa.Boolean(), nullable=False),
        sa.Column("team", sa.Integer(), nullable=False),
        sa.Column("vote", sa.Text(), nullable=False),
        sa.Column("vote_turn", sa.Integer(), nullable=False),
        sa.Column("joined_at", sa.DateTime(), nullable=False),
        sa.Column("seen_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_pupils_player_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name="fk_pupils_room_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_pupils"),
        sa.UniqueConstraint("public_id", name="uq_pupils_public_id"),
        sa.UniqueConstraint("room_id", "player_id", name="uq_pupils_room_id_player_id"),
    )
    op.create_index("ix_pupils_player_id", "pupils", ["player_id"])

    op.create_table(
        "room_hosts",
        sa.Column("room_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_room_hosts_player_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name="fk_room_hosts_room_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room_id", "player_id", name="pk_room_hosts"),
    )
    op.create_index("ix_room_hosts_player_id", "room_hosts", ["player_id"])

    op.create_table(
        "room_words",
        sa.Column("room_id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.Column("clue", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name="fk_room_words_room_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room_id", "position", name="pk_room_words"),
    )
    op.create_table(
        "join_requests",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("room_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("pupil_id", sa.Integer(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_join_requests_player_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupils.id"], name="fk_join_requests_pupil_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name="fk_join_requests_room_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_join_requests"),
        sa.UniqueConstraint("public_id", name="uq_join_requests_public_id"),
        sa.UniqueConstraint("room_id", "player_id", name="uq_join_requests_room_id_player_id"),
    )
    op.create_index("ix_join_requests_player_id", "join_requests", ["player_id"])
    op.create_index("ix_join_requests_pupil_id", "join_requests", ["pupil_id"])

    with op.batch_alter_table("games") as batch_op:
        batch_op.add_column(
            sa.Column("first_letter", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.add_column(sa.Column("room_id", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("pupil_id", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("word_index", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("due_at", sa.DateTime(), nullable=True))
        batch_op.alter_column("player_id", existing_type=sa.INTEGER(), nullable=True)
        batch_op.create_index("ix_games_room_id_word_index", ["room_id", "word_index"])
        batch_op.create_unique_constraint(
            "uq_games_pupil_id_word_index", ["pupil_id", "word_index"]
        )
        batch_op.create_foreign_key(
            "fk_games_pupil_id", "pupils", ["pupil_id"], ["id"], ondelete="CASCADE"
        )
        batch_op.create_foreign_key(
            "fk_games_room_id", "rooms", ["room_id"], ["id"], ondelete="CASCADE"
        )
