"""Lists that classes practise, and pupils' boards and attempts outside any room"""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    zone = sa.Column("time_zone", sa.Text(), server_default="UTC", nullable=False)
    op.add_column("classes", zone)
    _make_tables()
    _let_games_be_practice()
    _let_attempts_be_practice()


def _make_tables() -> None:
    op.create_table(
        "practice_lists",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("class_id", sa.Integer(), _part_of("classes"), nullable=False),
        sa.Column("list_id", sa.Text(), nullable=False),
        sa.Column("own_list_id", sa.Integer(), _part_of("word_lists"), index=True),
        sa.Column("pace", sa.Text(), nullable=False),
        sa.Column("starts_on", sa.Date(), nullable=False),
        sa.UniqueConstraint("class_id", "list_id"),
    )
    op.create_table(
        "practice_days",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("pupil_id", sa.Integer(), _part_of("pupils"), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.UniqueConstraint("pupil_id", "day"),
    )


def _let_games_be_practice() -> None:
    owners = {"pupil_id": "pupils", "replayed_seat_id": "seats"}
    with op.batch_alter_table("games") as batch_op:
        batch_op.add_column(sa.Column("practice_total", sa.Integer()))
        for column, table in owners.items():
            batch_op.add_column(sa.Column(column, sa.Integer()))
            batch_op.create_foreign_key(
                f"fk_games_{column}", table, [column], ["id"], ondelete="CASCADE"
            )
    for column in owners:
        _index_some(f"ix_games_{column}", "games", [column], sa.column(column).is_not(None))


def _let_attempts_be_practice() -> None:
    day = "practice_day_id"
    with op.batch_alter_table("attempts") as batch_op:
        batch_op.alter_column("room_id", existing_type=sa.Integer(), nullable=True)
        batch_op.add_column(sa.Column(day, sa.Integer()))
        batch_op.add_column(sa.Column("word", sa.Text(), server_default="", nullable=False))
        batch_op.add_column(
            sa.Column("masters_word", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.create_foreign_key(
            f"fk_attempts_{day}", "practice_days", [day], ["id"], ondelete="CASCADE"
        )
    _index_some(f"ix_attempts_{day}", "attempts", [day], sa.column(day).is_not(None))
    masters_word = sa.column("masters_word") == sa.true()
    _index_some(
        "ix_attempts_mastered", "attempts", ["pupil_id", "word_key", "ended_at"], masters_word
    )


def _part_of(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")


def _index_some(name: str, table: str, columns: list[str], rows: sa.ColumnElement[bool]) -> None:
    op.create_index(name, table, columns, sqlite_where=rows, postgresql_where=rows)
