"""An animal for each pupil and seat"""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    for table in ("pupils", "seats"):
        column = sa.Column("animal_number", sa.Integer(), server_default="0", nullable=False)
        op.add_column(table, column)
    op.execute(
        """UPDATE pupils SET animal_number = (
            SELECT count(*) FROM pupils AS earlier
            WHERE earlier.class_id = pupils.class_id AND earlier.id < pupils.id)"""
    )
    op.execute(
        """UPDATE seats SET animal_number = (
            SELECT animal_number FROM pupils WHERE pupils.id = seats.pupil_id)
        WHERE pupil_id IS NOT NULL"""
    )
    # Those who typed a name come after the room's pupils.
    op.execute(
        """UPDATE seats SET animal_number = (
            SELECT coalesce(max(other.animal_number) + 1, 0) FROM seats AS other
            WHERE other.room_id = seats.room_id AND other.pupil_id IS NOT NULL
        ) + (
            SELECT count(*) FROM seats AS other
            WHERE other.room_id = seats.room_id AND other.pupil_id IS NULL AND other.id < seats.id)
        WHERE pupil_id IS NULL"""
    )
