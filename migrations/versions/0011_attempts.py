"""An attempt for each finished game in a room and each spelling, with the marks that they had

Games are replayed under version 1 of the rules. How they became marks is written out here, so that
a later change to marking cannot alter what an old database upgrades to.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

from app.engine.game import Game, Move, MoveKind, Rules, Status
from app.engine.languages import alphabet_for
from app.engine.text import tidy
from app.engine.word import Word

revision = "0011"
down_revision = "0010"

_Row = sa.Row[*tuple[Any, ...]]
_Attempt = dict[str, Any]


def upgrade() -> None:
    for column in (
        sa.Column("rules_version", sa.Integer(), server_default="1", nullable=False),
        sa.Column("is_stopped", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("try_number", sa.Integer(), server_default="1", nullable=False),
        sa.Column("late_seconds", sa.Double(), server_default="0", nullable=False),
    ):
        op.add_column("games", column)
    attempts = _make_table()
    connection, metadata = op.get_bind(), sa.MetaData()
    metadata.reflect(connection, only=["games", "rooms", "room_words", "seats", "spellings"])
    for room in connection.execute(sa.select(metadata.tables["rooms"])).all():
        if rows := list(_Room(metadata, room).attempts()):
            connection.execute(attempts.insert(), rows)
    op.drop_table("spellings")


def _make_table() -> sa.Table:
    columns: dict[type[sa.types.TypeEngine[Any]], tuple[str, ...]] = {
        sa.Integer: ("word_index", "retry_number", "try_number", "wrong_guesses", "hints"),
        sa.Text: ("word_key", "kind", "outcome", "typed"),
        sa.Boolean: ("is_miss", "is_counted", "is_void"),
        sa.Double: ("seconds", "late_seconds"),
        sa.DateTime: ("started_at", "ended_at"),
        sa.JSON: ("guesses",),
    }
    table = op.create_table(
        "attempts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("room_id", sa.Integer(), nullable=False),
        sa.Column("seat_id", sa.Integer()),
        sa.Column("pupil_id", sa.Integer()),
        *(sa.Column(it, kind(), nullable=False) for kind, names in columns.items() for it in names),
        *(
            sa.ForeignKeyConstraint(
                [f"{owner}_id"], [f"{owner}s.id"], name=f"fk_attempts_{owner}_id", ondelete=action
            )
            for owner, action in (("room", "CASCADE"), ("seat", "CASCADE"), ("pupil", "SET NULL"))
        ),
        sa.PrimaryKeyConstraint("id", name="pk_attempts"),
        sa.UniqueConstraint(
            *("seat_id", "word_index", "retry_number", "kind"),
            name="uq_attempts_seat_id_word_index_retry_number_kind",
        ),
    )
    marks = ["room_id", "seat_id", "outcome", "kind", "is_counted", "is_void"]
    missed = [
        "pupil_id",
        "is_miss",
        "word_key",
        "kind",
        "ended_at",
        "is_void",
        "outcome",
        "room_id",
    ]
    op.create_index("ix_attempts_marks", "attempts", marks)
    op.create_index("ix_attempts_missed_words", "attempts", missed)
    return table


class _Room:
    def __init__(self, metadata: sa.MetaData, room: _Row) -> None:
        self.tables, self.room = metadata.tables, room
        self.seats = {seat.id: seat for seat in self._rows("seats")}
        self.games = sorted(self._rows("games"), key=lambda game: game.id)
        self.void = {word.position for word in self._rows("room_words") if word.is_void}
        self.goes: dict[tuple[int | None, int], list[_Attempt]] = {}

    def attempts(self) -> Iterator[_Attempt]:
        for row in self.games:
            self._add_go(row)
        for goes in self.goes.values():
            for attempt in goes:
                yield attempt
                if attempt["seat_id"] is None:
                    yield from self._shares_of(attempt)
        yield from self._spellings()

    def _rows(self, table: str) -> Sequence[_Row]:
        of_room = sa.select(self.tables[table]).filter_by(room_id=self.room.id)
        return op.get_bind().execute(of_room).all()

    def _set(self, table: str, row_id: int, **values: object) -> None:
        op.get_bind().execute(self.tables[table].update().filter_by(id=row_id).values(values))

    def _owned_by(self, seat_id: int | None) -> _Attempt:
        return {"seat_id": seat_id, "pupil_id": self.seats[seat_id].pupil_id if seat_id else None}

    def _add_go(self, row: _Row) -> None:
        earlier = self.goes.setdefault((row.seat_id, row.word_index), [])
        try_number = 1 + sum(go["outcome"] != "not started" for go in earlier)
        game = Game(
            Word(row.word, alphabet_for(row.language), row.shows_articles),
            Rules(row.lives, row.vowel_help, row.first_letter),
            tuple(Move(MoveKind(kind), text) for kind, text in row.moves),
            rules_version=1,
        )
        is_stopped = game.ended_by is MoveKind.STOP
        if is_stopped or try_number > 1:
            self._set("games", row.id, is_stopped=is_stopped, try_number=try_number)
        if row.retry_number:
            self._set("seats", row.seat_id, retries_allowed=1)
        if not game.is_over:
            return
        outcome = game.status.value
        if is_stopped:
            outcome = "unfinished" if game.guesses else "not started"
        was_met = outcome != "not started" or self.room.mode != "paced"
        ended_at = row.moved_at or row.started_at
        seconds = max(0, (ended_at - row.started_at).total_seconds())
        is_counted = not earlier or bool(game.guesses)
        for go in earlier:
            go["is_counted"] &= not is_counted
        earlier.append(
            self._owned_by(row.seat_id)
            | {
                "room_id": self.room.id,
                "word_index": row.word_index,
                "word_key": f"{row.language}:{row.word.lower()}",
                "kind": "guess" if row.seat_id else "shared",
                "retry_number": row.retry_number,
                "try_number": try_number,
                "outcome": outcome,
                "is_miss": was_met and game.status is Status.LOST,
                "wrong_guesses": game.wrong_count,
                "hints": game.hint_count,
                "guesses": [(it.text.replace(" ", ""), game.is_hit(it)) for it in game.guesses],
                "typed": "",
                "seconds": 0 if outcome == "not started" else seconds,
                "late_seconds": 0,
                "started_at": row.started_at,
                "ended_at": ended_at,
                "is_counted": is_counted,
                "is_void": row.word_index in self.void,
            }
        )

    def _shares_of(self, attempt: _Attempt) -> Iterator[_Attempt]:
        """The class's board was each pupil's too, unless it was over before they came."""
        for seat in self.seats.values():
            if seat.has_joined and seat.joined_at <= attempt["ended_at"]:
                yield attempt | self._owned_by(seat.id)

    def _spellings(self) -> Iterator[_Attempt]:
        table = self.tables["spellings"]
        of_room = sa.select(table).where(table.c.pupil_id.in_(self.seats))
        spellings = {
            (it.pupil_id, it.word_index, it.retry_number): it.typed
            for it in op.get_bind().execute(of_room)
        }
        # Oldest first, so that a seat is left with the word that it covered last.
        for row in self.games:
            goes = self.goes[row.seat_id, row.word_index]
            go = next((it for it in goes if it["retry_number"] == row.retry_number), None)
            for seat_id in [row.seat_id] if row.seat_id else self.seats:
                key = (seat_id, row.word_index, row.retry_number)
                if go is None or key not in spellings:
                    continue
                if spellings[key] is None:
                    self._set("seats", seat_id, covered_board=row.public_id)
                else:
                    yield go | self._owned_by(seat_id) | _spelling(spellings[key], row)


def _spelling(typed: str, game: _Row) -> _Attempt:
    is_right = _as_compared(typed, game.language) == _as_compared(game.word, game.language)
    return {
        "kind": "spell",
        "outcome": "won" if is_right else "lost",
        "is_miss": not is_right,
        "typed": typed,
        "is_counted": True,
        **{"wrong_guesses": 0, "hints": 0, "guesses": [], "seconds": 0},
    }


def _as_compared(text: str, language: str) -> str:
    text = re.sub(r" (?=[?!:;])", "", tidy(text).translate(str.maketrans("’‘ʼ‐‑–", "'''---")))
    return (text.replace("I", "ı").replace("İ", "i") if language == "tr" else text).lower()
