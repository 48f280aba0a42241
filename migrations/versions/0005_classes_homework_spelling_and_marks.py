"""Classes, homework, spelling and marks"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["players.id"], name="fk_classes_owner_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_classes"),
        sa.UniqueConstraint("public_id", name="uq_classes_public_id"),
    )
    op.create_index("ix_classes_owner_id", "classes", ["owner_id"])

    op.create_table(
        "members",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("extra_lives", sa.Integer(), nullable=False),
        sa.Column("extra_seconds", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_members_class_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_members"),
        sa.UniqueConstraint("code", name="uq_members_code"),
        sa.UniqueConstraint("public_id", name="uq_members_public_id"),
    )
    op.create_index("ix_members_class_id", "members", ["class_id"])

    op.create_table(
        "spellings",
        sa.Column("pupil_id", sa.Integer(), nullable=False),
        sa.Column("word_index", sa.Integer(), nullable=False),
        sa.Column("typed", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupils.id"], name="fk_spellings_pupil_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pupil_id", "word_index", name="pk_spellings"),
    )
    with op.batch_alter_table("games") as batch_op:
        batch_op.add_column(
            sa.Column("retry_number", sa.Integer(), server_default="0", nullable=False)
        )
        batch_op.drop_constraint("uq_games_pupil_id_word_index", type_="unique")
        batch_op.create_unique_constraint(
            "uq_games_pupil_id_word_index_retry_number", ["pupil_id", "word_index", "retry_number"]
        )

    with op.batch_alter_table("pupils") as batch_op:
        batch_op.add_column(sa.Column("member_id", sa.Integer(), nullable=True))
        batch_op.add_column(
            sa.Column("is_on_register", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.add_column(
            sa.Column("has_joined", sa.Boolean(), server_default=sa.true(), nullable=False)
        )
        batch_op.add_column(
            sa.Column("extra_lives", sa.Integer(), server_default="0", nullable=False)
        )
        batch_op.add_column(
            sa.Column("extra_seconds", sa.Integer(), server_default="0", nullable=False)
        )
        batch_op.add_column(
            sa.Column("extra_days", sa.Integer(), server_default="0", nullable=False)
        )
        batch_op.add_column(sa.Column("retry_words", sa.JSON(), nullable=True))
        batch_op.create_index("ix_pupils_member_id", ["member_id"])
        batch_op.create_foreign_key(
            "fk_pupils_member_id", "members", ["member_id"], ["id"], ondelete="SET NULL"
        )

    with op.batch_alter_table("room_words") as batch_op:
        batch_op.add_column(
            sa.Column("is_void", sa.Boolean(), server_default=sa.false(), nullable=False)
        )

    with op.batch_alter_table("rooms") as batch_op:
        batch_op.add_column(
            sa.Column("asks_spelling", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.add_column(
            sa.Column("is_for_marks", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.add_column(sa.Column("class_id", sa.Integer(), nullable=True))
        batch_op.add_column(
            sa.Column("is_for_one_pupil", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.add_column(sa.Column("time_zone", sa.Text(), server_default="UTC", nullable=False))
        batch_op.add_column(sa.Column("deadline_at", sa.DateTime(), nullable=True))
        batch_op.add_column(sa.Column("closes_at", sa.DateTime(), nullable=True))
        batch_op.create_index("ix_rooms_class_id", ["class_id"])
        batch_op.create_foreign_key(
            "fk_rooms_class_id", "classes", ["class_id"], ["id"], ondelete="SET NULL"
        )
