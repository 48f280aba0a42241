"""Administrators, their log, invitations, and requests to teach"""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    _extend_accounts()
    op.create_table(
        "admin_actions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("done_at", sa.DateTime(), nullable=False),
        sa.Column("done_by", sa.Text(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("details", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_admin_actions"),
    )
    op.create_index("ix_admin_actions_done_at", "admin_actions", ["done_at"])
    op.create_table(
        "invitations",
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("places", sa.Integer(), nullable=False),
        sa.Column("taken", sa.Integer(), nullable=False),
        sa.Column("ends_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("public_id", name="pk_invitations"),
    )
    op.create_table(
        "server_state",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("is_registration_closed", sa.Boolean(), nullable=False),
        sa.Column("backed_up_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_server_state"),
    )


def _extend_accounts() -> None:
    for column in (
        sa.Column("public_id", sa.Text(), server_default="", nullable=False),
        sa.Column("is_admin", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("asked_at", sa.DateTime(), nullable=True),
        sa.Column("request_note", sa.Text(), server_default="", nullable=False),
        sa.Column("reset_hash", sa.Text(), nullable=True),
        sa.Column("reset_ends_at", sa.DateTime(), nullable=True),
    ):
        op.add_column("accounts", column)
    connection = op.get_bind()
    name_it = sa.text("UPDATE accounts SET public_id = :public_id WHERE player_id = :player_id")
    for player_id in connection.scalars(sa.text("SELECT player_id FROM accounts")).all():
        connection.execute(name_it, {"public_id": secrets.token_hex(8), "player_id": player_id})
    op.create_index("ix_accounts_public_id", "accounts", ["public_id"], unique=True)
