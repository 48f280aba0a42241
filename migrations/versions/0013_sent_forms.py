"""Forms that have just been sent"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "sent_forms",
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("leads_to", sa.Text(), nullable=True),
        sa.Column("made_the_player", sa.Boolean(), nullable=False),
        sa.Column("ends_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_sent_forms_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("fingerprint", name="pk_sent_forms"),
    )
    op.create_index("ix_sent_forms_ends_at", "sent_forms", ["ends_at"])
    op.create_index("ix_sent_forms_player_id", "sent_forms", ["player_id"])
