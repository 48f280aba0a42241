"""Who an account is at a school's OpenID Connect provider"""

import sqlalchemy as sa
from alembic import op

revision = "0028"
down_revision = "0027"


def upgrade() -> None:
    op.create_table(
        "identities",
        sa.Column(
            "player_id",
            sa.Integer(),
            sa.ForeignKey("accounts.player_id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("issuer", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("was_staff", sa.Boolean(), nullable=False),
        sa.UniqueConstraint("issuer", "subject"),
    )
