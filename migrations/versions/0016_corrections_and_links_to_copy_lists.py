"""Corrections to previews and lists, and links to copy lists"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("word_lists", sa.Column("copy_id", sa.Text(), nullable=True))
    op.create_index("ix_word_lists_copy_id", "word_lists", ["copy_id"], unique=True)
    op.add_column(
        "word_lists", sa.Column("first_words", sa.Text(), server_default="", nullable=False)
    )
    op.add_column("word_lists", sa.Column("unsaved", sa.JSON(), nullable=True))
    op.add_column("drafts", sa.Column("corrections", sa.JSON(), nullable=True))
    op.add_column("drafts", sa.Column("saved_list", sa.Text(), nullable=True))
    op.add_column("drafts", sa.Column("saved_version", sa.Integer(), nullable=True))
