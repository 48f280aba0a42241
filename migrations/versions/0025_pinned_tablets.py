"""Tablets that are pinned to a class"""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.create_table(
        "tablets",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("passcode_hash", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("touched_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_tablets_class_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_tablets_player_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_tablets"),
        sa.UniqueConstraint("public_id", name="uq_tablets_public_id"),
        sa.UniqueConstraint("token_hash", name="uq_tablets_token_hash"),
    )
    op.create_index("ix_tablets_class_id", "tablets", ["class_id"])
    op.create_index("ix_tablets_player_id", "tablets", ["player_id"])
    op.create_table(
        "pinning_codes",
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("ends_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_pinning_codes_class_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("class_id", name="pk_pinning_codes"),
        sa.UniqueConstraint("code", name="uq_pinning_codes_code"),
    )
    op.add_column(
        "card_sign_ins",
        sa.Column("is_by_name", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
