"""Rooms' titles without prose, their clocks, and their void words"""

from collections import defaultdict

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_REVISION, _MISSED = "Revision for ", ": missed words"


def upgrade() -> None:
    for column in (
        sa.Column("purpose", sa.Text(), server_default="lesson", nullable=False),
        sa.Column("first_words", sa.Text(), server_default="", nullable=False),
        sa.Column("title_number", sa.Integer(), server_default="1", nullable=False),
        sa.Column("builtin_list_id", sa.Text()),
        sa.Column("has_register", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("void_positions", sa.JSON(), server_default="[]", nullable=False),
        sa.Column("next_deadline_at", sa.DateTime()),
        sa.Column("last_word_index", sa.Integer()),
        sa.Column("word_opened_at", sa.DateTime()),
        sa.Column("heard_at", sa.DateTime()),
        sa.Column("times_closed", sa.Integer(), server_default="0", nullable=False),
        sa.Column("open_only_for", sa.JSON()),
        sa.Column("skips_empty_teams", sa.Boolean(), server_default=sa.false(), nullable=False),
    ):
        op.add_column("rooms", column)
    op.execute("""
        UPDATE rooms SET
            has_register = class_id IS NOT NULL OR EXISTS (
                SELECT 1 FROM seats WHERE room_id = rooms.id AND register_order IS NOT NULL
            ),
            next_deadline_at = CASE WHEN phase <> 'closed' THEN deadline_at END,
            last_word_index = CASE WHEN word_index > 0 THEN word_index - 1 END,
            skips_empty_teams = 1 < (
                SELECT count(DISTINCT team) FROM seats WHERE room_id = rooms.id AND has_joined
            )
    """)
    _move_void_words()
    _take_prose_out_of_titles()
    # It held English sentences, and is made again from the draft's text when it is missing.
    op.execute("UPDATE drafts SET reading = NULL")


def _move_void_words() -> None:
    connection, void = op.get_bind(), defaultdict(list)
    for word in connection.execute(sa.text("SELECT * FROM room_words WHERE is_void")):
        void[word.room_id].append(word.position)
    rooms = sa.table("rooms", sa.column("id"), sa.column("void_positions", sa.JSON()))
    for room_id, positions in void.items():
        connection.execute(rooms.update().filter_by(id=room_id).values(void_positions=positions))
    with op.batch_alter_table("room_words") as batch_op:
        batch_op.drop_column("is_void")


def _take_prose_out_of_titles() -> None:
    """These rooms show the titles that they had, and are now known to be revision."""
    connection = op.get_bind()
    change = sa.text("UPDATE rooms SET title = :title, purpose = :purpose WHERE id = :id")
    rooms = """
        SELECT rooms.id, title, mode, is_for_marks, is_for_one_pupil, name
        FROM rooms LEFT JOIN classes ON classes.id = class_id
    """
    for room in connection.execute(sa.text(rooms)).all():
        # A teacher could type such a title too, but revision was never a race or a test.
        could_be_revision = room.mode == "paced" and not room.is_for_marks
        if room.title.endswith(_MISSED):
            title, purpose = room.title.removesuffix(_MISSED), "missed words"
        elif room.is_for_one_pupil or (
            could_be_revision and room.title == f"{_REVISION}{room.name}"
        ):
            title, purpose = room.title.removeprefix(_REVISION), "revision"
        else:
            continue
        connection.execute(change, {"title": title, "purpose": purpose, "id": room.id})
