"""An attempt for each finished game in a room and each spelling, with the marks that they had

Guesses are read under version 1 of the rules. How they became marks is written out here, so that
a later change to marking cannot alter what an old database upgrades to.

Rows pass through Python a batch at a time, and only where SQL cannot do the work.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, islice
from typing import Any

import sqlalchemy as sa
from alembic import op

from app.engine.game import Game, Move, MoveKind, Rules
from app.engine.languages import alphabet_for
from app.engine.text import tidy
from app.engine.word import Word

revision = "0011"
down_revision = "0010"

_Row = sa.Row[*tuple[Any, ...]]
_Values = dict[str, Any]

_ROWS_AT_A_TIME = 1000
# What a spelling, or a pupil's share of the class's board, takes from the go that it follows.
_OF_THE_GO = """room_id, word_index, word_key, retry_number, try_number, late_seconds, started_at,
    ended_at, is_void"""
_OF_THE_RESULT = "kind, outcome, is_miss, is_counted, wrong_guesses, hints, guesses, typed, seconds"


def upgrade() -> None:
    for column in (
        sa.Column("rules_version", sa.Integer(), server_default="1", nullable=False),
        sa.Column("is_stopped", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("try_number", sa.Integer(), server_default="1", nullable=False),
        sa.Column("late_seconds", sa.Double(), server_default="0", nullable=False),
    ):
        op.add_column("games", column)
    _write(_make_table().insert(), _goes())
    _share_the_classes_boards()
    _note_stops_and_retries()
    _keep_spellings()
    _mark_misspellings()
    _keep_words_covered()
    op.drop_table("spellings")
    marks = "room_id seat_id outcome kind is_counted is_void"
    missed = "pupil_id is_miss word_key kind ended_at is_void outcome room_id"
    op.create_index("ix_attempts_marks", "attempts", marks.split())
    op.create_index("ix_attempts_missed_words", "attempts", missed.split())


def _make_table() -> sa.Table:
    columns: dict[type[sa.types.TypeEngine[Any]], tuple[str, ...]] = {
        sa.Integer: ("word_index", "retry_number", "try_number", "wrong_guesses", "hints"),
        sa.Text: ("word_key", "kind", "outcome", "typed"),
        sa.Boolean: ("is_miss", "is_counted", "is_void"),
        sa.Double: ("seconds", "late_seconds"),
        sa.DateTime: ("started_at", "ended_at"),
        sa.JSON: ("guesses",),
    }
    return op.create_table(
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


def _read(query: sa.Executable) -> Iterator[_Row]:
    with op.get_bind().execute(query.execution_options(yield_per=_ROWS_AT_A_TIME)) as rows:
        yield from rows


def _write(statement: sa.Executable, rows: Iterator[_Values]) -> None:
    while batch := list(islice(rows, _ROWS_AT_A_TIME)):
        op.get_bind().execute(statement, batch)


def _goes() -> Iterator[_Values]:
    finished = sa.text("""
        SELECT games.room_id, seat_id, pupil_id, games.word_index, retry_number, games.word,
            games.language, games.shows_articles, moves, status, wrong_count, hint_count,
            started_at, moved_at, mode, is_void
        FROM games JOIN rooms ON rooms.id = games.room_id
        LEFT JOIN seats ON seats.id = seat_id
        LEFT JOIN room_words ON room_words.room_id = rooms.id AND position = games.word_index
        WHERE status <> 'playing'
        ORDER BY games.room_id, seat_id, games.word_index, retry_number
    """).columns(moves=sa.JSON, started_at=sa.DateTime, moved_at=sa.DateTime)
    for _, rows in groupby(_read(finished), lambda it: (it.room_id, it.seat_id, it.word_index)):
        yield from _goes_at_one_word(rows)


def _goes_at_one_word(rows: Iterable[_Row]) -> list[_Values]:
    """A retry replaced the go before it, unless it ended without a guess."""
    goes: list[_Values] = []
    for row in rows:
        go = _go_of(row)
        go["try_number"] = 1 + sum(it["outcome"] != "not started" for it in goes)
        go["is_counted"] = not goes or bool(go["guesses"])
        for earlier in goes if go["is_counted"] else []:
            earlier["is_counted"] = False
        goes.append(go)
    return goes


def _go_of(row: _Row) -> _Values:
    game = Game(
        _word(row.word, row.language, bool(row.shows_articles)),
        Rules(),  # the row has the verdict, and no rule changes which guesses hit
        tuple(_move(kind, text) for kind, text in row.moves),
        rules_version=1,
    )
    outcome = row.status
    if game.ended_by is MoveKind.STOP:
        outcome = "unfinished" if game.guesses else "not started"
    was_met = outcome != "not started" or row.mode != "paced"
    ended_at = row.moved_at or row.started_at
    seconds = max(0, (ended_at - row.started_at).total_seconds())
    return {
        "room_id": row.room_id,
        "seat_id": row.seat_id,
        "pupil_id": row.pupil_id,
        "word_index": row.word_index,
        "word_key": f"{row.language}:{row.word.lower()}",
        "kind": "guess" if row.seat_id else "shared",
        "retry_number": row.retry_number,
        "outcome": outcome,
        "is_miss": was_met and row.status == "lost",
        "wrong_guesses": row.wrong_count,
        "hints": row.hint_count,
        "guesses": [(it.text.replace(" ", ""), game.is_hit(it)) for it in game.guesses],
        "typed": "",
        "seconds": 0 if outcome == "not started" else seconds,
        "late_seconds": 0,
        "started_at": row.started_at,
        "ended_at": ended_at,
        "is_void": bool(row.is_void),
    }


@lru_cache(maxsize=1000)
def _word(text: str, language: str, shows_articles: bool) -> Word:
    """A whole class plays the same word, so it is laid out once."""
    return Word(text, alphabet_for(language), shows_articles)


@lru_cache(maxsize=1000)
def _move(kind: str, text: str) -> Move:
    return Move(MoveKind(kind), text)


def _share_the_classes_boards() -> None:
    """The class's board was each pupil's too, unless it was over before they came."""
    op.execute(f"""
        INSERT INTO attempts (seat_id, pupil_id, {_OF_THE_GO}, {_OF_THE_RESULT})
        SELECT seats.id, seats.pupil_id, {_OF_THE_GO}, {_OF_THE_RESULT}
        FROM attempts JOIN seats USING (room_id)
        WHERE seat_id IS NULL AND has_joined AND joined_at <= ended_at
        ORDER BY attempts.id, seats.id
    """)


def _note_stops_and_retries() -> None:
    op.execute("""UPDATE games SET is_stopped = true WHERE CAST(moves AS TEXT) LIKE '%["stop",%'""")
    op.execute("""
        UPDATE games SET try_number = 1 + (
            SELECT count(*) FROM attempts
            WHERE seat_id = games.seat_id AND word_index = games.word_index
                AND retry_number < games.retry_number AND outcome <> 'not started'
        ) WHERE retry_number > 0
    """)
    op.execute("""
        UPDATE seats SET retries_allowed = 1
        WHERE id IN (SELECT seat_id FROM games WHERE retry_number > 0)
    """)


def _keep_spellings() -> None:
    """All as right, for now. A latecomer's, of a word that the class had finished, had no mark."""
    typed = """(
        SELECT seats.id AS speller_id, seats.pupil_id AS spellers_pupil_id, room_id, word_index,
            retry_number, typed AS spelling
        FROM spellings JOIN seats ON seats.id = spellings.pupil_id WHERE typed IS NOT NULL
    ) AS typed_spellings"""
    op.execute(f"""
        INSERT INTO attempts (seat_id, pupil_id, {_OF_THE_GO}, {_OF_THE_RESULT})
        SELECT speller_id, spellers_pupil_id, {_OF_THE_GO},
            'spell', 'won', false, true, 0, 0, '[]', spelling, 0
        FROM {typed} JOIN attempts USING (room_id, word_index, retry_number)
        WHERE seat_id = speller_id
    """)
    op.execute(f"""
        INSERT INTO attempts (seat_id, pupil_id, {_OF_THE_GO}, {_OF_THE_RESULT})
        SELECT speller_id, spellers_pupil_id, {_OF_THE_GO},
            'spell', 'won', false, false, 0, 0, '[]', spelling, 0
        FROM {typed} JOIN attempts USING (room_id, word_index, retry_number)
        WHERE seat_id IS NULL AND NOT EXISTS (
            SELECT 1 FROM attempts AS share
            WHERE share.seat_id = speller_id AND share.word_index = attempts.word_index
        )
    """)


def _mark_misspellings() -> None:
    in_doubt = sa.text("""
        SELECT seats.id AS seat_id, spellings.word_index, typed, word, language
        FROM spellings JOIN seats ON seats.id = spellings.pupil_id
        JOIN rooms ON rooms.id = seats.room_id
        JOIN room_words ON room_words.room_id = rooms.id AND position = spellings.word_index
        WHERE typed <> word
    """)
    mark_wrong = sa.text("""
        UPDATE attempts SET outcome = 'lost', is_miss = is_counted
        WHERE seat_id = :seat_id AND word_index = :word_index AND kind = 'spell'
    """)
    wrong = (
        row._asdict()
        for row in _read(in_doubt)
        if _as_compared(row.typed, row.language) != _as_compared(row.word, row.language)
    )
    _write(mark_wrong, wrong)


def _as_compared(text: str, language: str) -> str:
    text = re.sub(r" (?=[?!:;])", "", tidy(text).translate(str.maketrans("’‘ʼ‐‑–", "'''---")))
    return (text.replace("I", "ı").replace("İ", "i") if language == "tr" else text).lower()


def _keep_words_covered() -> None:
    """A pupil who had covered a word to spell it, and typed nothing yet, must not see it again."""
    op.execute("""
        UPDATE seats SET covered_board = (
            SELECT public_id FROM spellings JOIN games USING (word_index, retry_number)
            WHERE spellings.pupil_id = seats.id AND typed IS NULL AND games.room_id = seats.room_id
                AND coalesce(games.seat_id, seats.id) = seats.id
            ORDER BY games.id DESC LIMIT 1
        ) WHERE id IN (SELECT pupil_id FROM spellings WHERE typed IS NULL)
    """)
