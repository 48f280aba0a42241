"""A person is a pupil, and their place in a room is a seat

The table `members` becomes `pupils`, and the old `pupils` becomes `seats`. Each is made afresh and
filled, which gives its constraints the right names on both databases.
"""

import secrets
import unicodedata
from collections import defaultdict
from itertools import groupby, pairwise

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_CARD_SYMBOLS = "CDFHJKMNPQRTVWX26789"


def upgrade() -> None:
    op.execute("CREATE TABLE old_seats AS SELECT * FROM pupils")
    for table in ("games", "join_requests", "spellings"):
        with op.batch_alter_table(table) as batch_op:
            batch_op.drop_constraint(f"fk_{table}_pupil_id", type_="foreignkey")
            if table == "games":
                batch_op.drop_constraint("uq_games_pupil_id_word_index_retry_number", "unique")
    op.drop_index("ix_join_requests_pupil_id", "join_requests")
    op.drop_table("pupils")
    _make_pupils()
    _make_seats()
    _point_at_seats()
    _make_sign_ins_and_moves()
    _keep_those_who_left()
    _number_namesakes()


def _reference(table: str, column: str, target: str, on_delete: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=name, ondelete=on_delete)


def _continue_numbering(table: str) -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}")


def _make_pupils() -> None:
    op.create_table(
        "pupils",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("namesake_number", sa.Integer(), server_default="0", nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("extra_lives", sa.Integer(), server_default="0", nullable=False),
        sa.Column("extra_seconds", sa.Integer(), server_default="0", nullable=False),
        sa.Column("left_at", sa.DateTime()),
        _reference("pupils", "class_id", "classes", "CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_pupils"),
        sa.UniqueConstraint("code", name="uq_pupils_code"),
        sa.UniqueConstraint("public_id", name="uq_pupils_public_id"),
    )
    op.create_index("ix_pupils_class_id", "pupils", ["class_id"])
    columns = "id, public_id, class_id, name, code, extra_lives, extra_seconds"
    op.execute(f"INSERT INTO pupils ({columns}) SELECT {columns} FROM members")
    _continue_numbering("pupils")
    op.drop_table("members")


def _make_seats() -> None:
    counts = ("namesake_number", "extra_lives", "extra_seconds", "extra_days", "retries_allowed")
    flags = ("has_joined", "is_removed", "has_left", "is_set_aside")
    op.create_table(
        "seats",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("room_id", sa.Integer(), nullable=False),
        sa.Column("pupil_id", sa.Integer()),
        sa.Column("register_order", sa.Integer()),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("former_name", sa.Text()),
        sa.Column("player_id", sa.Integer()),
        sa.Column("last_player_id", sa.Integer()),
        sa.Column("joined_at", sa.DateTime(), nullable=False),
        sa.Column("seen_at", sa.DateTime()),
        *(sa.Column(it, sa.Boolean(), server_default=sa.false(), nullable=False) for it in flags),
        *(sa.Column(it, sa.Integer(), server_default="0", nullable=False) for it in counts),
        sa.Column("retry_words", sa.JSON(), nullable=False),
        sa.Column("covered_board", sa.Text()),
        sa.Column("team", sa.Integer(), nullable=False),
        sa.Column("vote", sa.Text(), nullable=False),
        sa.Column("vote_turn", sa.Integer(), nullable=False),
        _reference("seats", "room_id", "rooms", "CASCADE"),
        _reference("seats", "pupil_id", "pupils", "SET NULL"),
        _reference("seats", "player_id", "players", "SET NULL"),
        _reference("seats", "last_player_id", "players", "SET NULL"),
        sa.PrimaryKeyConstraint("id", name="pk_seats"),
        sa.UniqueConstraint("public_id", name="uq_seats_public_id"),
        sa.UniqueConstraint("room_id", "player_id", name="uq_seats_room_id_player_id"),
    )
    for column in ("pupil_id", "player_id", "last_player_id"):
        op.create_index(f"ix_seats_{column}", "seats", [column])
    same = """id, public_id, room_id, name, former_name, player_id, joined_at, seen_at, has_joined,
        is_removed, extra_lives, extra_seconds, extra_days, team, vote, vote_turn"""
    op.execute("CREATE INDEX ix_old_seats ON old_seats (room_id, id)")
    # A seat whose pupil was deleted keeps its place in the order, after the seat before it.
    op.execute(f"""
        INSERT INTO seats ({same}, pupil_id, register_order, retry_words)
        SELECT {same}, member_id,
            CASE WHEN is_on_register THEN (
                SELECT coalesce(max(member_id), 0) FROM old_seats AS earlier
                WHERE earlier.room_id = old_seats.room_id AND earlier.id <= old_seats.id
            ) END,
            CASE WHEN CAST(retry_words AS TEXT) <> 'null' THEN retry_words ELSE '[]' END
        FROM old_seats
    """)
    op.execute("UPDATE seats SET retries_allowed = 1 WHERE CAST(retry_words AS TEXT) <> '[]'")
    _continue_numbering("seats")
    op.drop_table("old_seats")


def _point_at_seats() -> None:
    for table in ("games", "join_requests"):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN pupil_id TO seat_id")
    with op.batch_alter_table("games") as batch_op:
        batch_op.create_foreign_key(
            "fk_games_seat_id", "seats", ["seat_id"], ["id"], ondelete="CASCADE"
        )
        batch_op.create_unique_constraint(
            "uq_games_seat_id_word_index_retry_number", ["seat_id", "word_index", "retry_number"]
        )
    with op.batch_alter_table("join_requests") as batch_op:
        batch_op.add_column(
            sa.Column("is_refused", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.create_foreign_key(
            "fk_join_requests_seat_id", "seats", ["seat_id"], ["id"], ondelete="CASCADE"
        )
        batch_op.create_index("ix_join_requests_seat_id", ["seat_id"])


def _make_sign_ins_and_moves() -> None:
    op.create_table(
        "card_sign_ins",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("pupil_id", sa.Integer(), nullable=False),
        _reference("card_sign_ins", "player_id", "players", "CASCADE"),
        _reference("card_sign_ins", "pupil_id", "pupils", "CASCADE"),
        sa.PrimaryKeyConstraint("player_id", name="pk_card_sign_ins"),
    )
    op.create_index("ix_card_sign_ins_pupil_id", "card_sign_ins", ["pupil_id"])
    op.create_table(
        "work_moves",
        sa.Column("seat_id", sa.Integer(), nullable=False),
        sa.Column("set_aside_seat_id", sa.Integer(), nullable=False),
        sa.Column("visitors_player_id", sa.Integer()),
        sa.Column("visitors_extras", sa.JSON(), nullable=False),
        sa.Column("visitors_boards", sa.JSON()),
        _reference("work_moves", "seat_id", "seats", "CASCADE"),
        _reference("work_moves", "set_aside_seat_id", "seats", "CASCADE"),
        _reference("work_moves", "visitors_player_id", "players", "SET NULL"),
        sa.PrimaryKeyConstraint("set_aside_seat_id", name="pk_work_moves"),
    )
    for column in ("seat_id", "visitors_player_id"):
        op.create_index(f"ix_work_moves_{column}", "work_moves", [column])


def _keep_those_who_left() -> None:
    """Their rows were deleted. They get new ones, so that they can come back to their work."""
    connection = op.get_bind()
    orphans = sa.text("""
        SELECT seats.id, room_id, class_id, name FROM seats JOIN rooms ON rooms.id = room_id
        WHERE register_order IS NOT NULL AND pupil_id IS NULL AND class_id IS NOT NULL
        ORDER BY seats.id
    """)
    enrol = sa.text("""
        INSERT INTO pupils (public_id, class_id, name, code, left_at)
        VALUES (:public_id, :class_id, :name, :code, CURRENT_TIMESTAMP) RETURNING id
    """)
    link = sa.text("UPDATE seats SET pupil_id = :pupil_id, has_left = true WHERE id = :id")
    codes = set(connection.scalars(sa.text("SELECT code FROM pupils")))
    pupil_ids: dict[tuple[int, str, int], int] = {}
    namesakes_in_room: dict[tuple[int, str], int] = defaultdict(int)
    for seat in connection.execute(orphans).all():
        namesakes_in_room[seat.room_id, seat.name] += 1
        person = (seat.class_id, seat.name, namesakes_in_room[seat.room_id, seat.name])
        if person not in pupil_ids:
            while (code := "".join(secrets.choice(_CARD_SYMBOLS) for _ in range(8))) in codes:
                pass
            codes.add(code)
            values = {"public_id": secrets.token_hex(8), "code": code, **seat._asdict()}
            pupil_ids[person] = connection.scalars(enrol, values).one()
        connection.execute(link, {"pupil_id": pupil_ids[person], "id": seat.id})


def _number_namesakes() -> None:
    """In the order that reports had them, in which a pupil who has left keeps their old place."""
    in_register_order = """
        SELECT id, class_id AS group_id, name, namesake_number FROM pupils
        ORDER BY class_id, coalesce(
            (SELECT max(register_order) FROM seats WHERE pupil_id = pupils.id), id
        ), id
    """
    _number_within_groups("pupils", in_register_order)
    op.execute("""
        UPDATE seats SET namesake_number = pupils.namesake_number FROM pupils
        WHERE pupils.id = seats.pupil_id AND pupils.name = seats.name AND pupils.namesake_number > 0
    """)
    # A room also has namesakes whose class is deleted, or who have since been renamed in it.
    reported_seats = """
        SELECT id, room_id AS group_id, name, namesake_number FROM seats
        WHERE register_order IS NOT NULL OR NOT is_removed ORDER BY room_id, id
    """
    _number_within_groups("seats", reported_seats)


def _number_within_groups(table: str, query: str) -> None:
    """Numbers each set of namesakes from 1, unless they are already numbered in order."""
    connection, numbered = op.get_bind(), []
    with connection.execute(sa.text(query).execution_options(yield_per=1000)) as rows:
        for _, group in groupby(rows, lambda row: row.group_id):
            by_name = defaultdict(list)
            for row in group:
                by_name[unicodedata.normalize("NFKC", row.name).casefold()].append(row)
            numbered += [
                {"number": number, "id": row.id}
                for namesakes in by_name.values()
                if any(a.namesake_number >= b.namesake_number for a, b in pairwise(namesakes))
                for number, row in enumerate(namesakes, start=1)
            ]
    if numbered:
        update = sa.text(f"UPDATE {table} SET namesake_number = :number WHERE id = :id")
        connection.execute(update, numbered)
