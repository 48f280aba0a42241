"""Games to rows and back.

Building a statement takes longer than running it. So guesses and polls, the commonest requests, use
ready-made ones, and games are read with Core rather than loaded as ORM objects.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, Text, bindparam, delete, func, insert, select, update

from app.clock import utc_now
from app.engine.game import Game, Move, MoveKind, Rules, word_under
from app.engine.phonics import alphabet_with
from app.engine.task import Task
from app.engine.word import Word
from app.storage.database import db
from app.storage.models import GameRow, Player
from app.storage.models.players import Totals

games = GameRow.metadata.tables[GameRow.__tablename__]
_Games = Select[*tuple[Any, ...]]


class StoredGame(NamedTuple):
    game: Game
    id: int
    public_id: str
    player_id: int | None
    pupil_id: int | None
    practice_total: int | None
    replayed_seat_id: int | None
    is_cheat: bool
    picture: str
    title: str
    clue: str
    clue_on_request: bool
    says_words: bool
    note: str
    clue_picture: str
    recording: str
    said_as: str
    list_id: str | None
    level: int | None
    chosen_lives: int | None
    chosen_length: int | None
    chosen_groups: list[str] | None
    is_ranked: bool
    challenge_id: int | None
    day: date | None
    room_id: int | None
    seat_id: int | None
    word_index: int | None
    retry_number: int
    try_number: int
    late_seconds: float
    started_at: datetime
    moved_at: datetime | None
    due_at: datetime | None
    # Set if the player's row has them ready. Keep it last: the fields above it are columns.
    totals: Totals | None = None

    @property
    def is_retry(self) -> bool:
        return self.retry_number > 0

    @property
    def is_stopped(self) -> bool:
        """Ended by the teacher or a deadline, and not by play."""
        return self.game.ended_by is MoveKind.STOP


# The arguments of `_game`, and then the other fields of a StoredGame.
_ENGINE_COLUMNS = (
    games.c.moves.cast(Text).label("moves"),
    *games.c["lives", "vowel_help", "first_letter", "task", "rules_version"],
    *games.c["word", "language", "patterns", "shows_articles"],
)
_COLUMNS = (*_ENGINE_COLUMNS, *games.c[StoredGame._fields[1:-1]])

EVERY_GAME = select(*_COLUMNS).order_by(games.c.id)

_ADD = insert(games).returning(*_COLUMNS)
_KEPT_TOTALS = select(Player.totals).filter_by(id=games.c.player_id, totals_game_id=games.c.id)
_GAME = select(*_COLUMNS, _KEPT_TOTALS.label("totals")).where(
    games.c.public_id == bindparam("public_id")
)
# By public id, because SQLite gives a deleted row's number to the next row.
_SAVE_IF_UNCHANGED = update(games).where(
    games.c.public_id == bindparam("game_id"),
    games.c.move_count == bindparam("moves_when_read"),
    games.c.lives == bindparam("lives_when_read"),
)


def newest_where(*conditions: ColumnElement[bool]) -> _Games:
    """The id comes from an index, so the other games are neither read nor sorted."""
    newest = select(func.max(games.c.id)).where(*conditions).correlate(None)
    return select(*_COLUMNS).where(games.c.id == newest.scalar_subquery())


def add_game(player_id: int | None, game: Game, **columns: object) -> StoredGame:
    values = {"player_id": player_id, **_columns_of(game), **columns}
    return _stored(db.session.connection().execute(_ADD, values).one())


def add_games(boards: Sequence[tuple[Game, Mapping[str, object]]]) -> None:
    """In one statement. Each comes with its other columns."""
    if boards:
        rows = [{**_columns_of(game), **columns} for game, columns in boards]
        db.session.connection().execute(insert(games), rows)


def store_again(stored: StoredGame, game: Game, **changes: object) -> None:
    """Make it the newest row, which is what counts as current, at the same address."""
    removal = delete(games).filter_by(id=stored.id).returning(games)
    columns = db.session.connection().execute(removal).one()._asdict()
    del columns["id"]
    db.session.connection().execute(insert(games), columns | _columns_of(game) | changes)


def read_games(statement: _Games, **values: object) -> list[StoredGame]:
    """`statement` is EVERY_GAME, narrowed, or a `newest_where`; `values` are for its parameters."""
    return [_stored(row) for row in db.session.connection().execute(statement, values).all()]


def read_game(statement: _Games, **values: object) -> StoredGame | None:
    return next(iter(read_games(statement, **values)), None)


def find_game(public_id: str) -> StoredGame | None:
    row = db.session.connection().execute(_GAME, {"public_id": public_id}).first()
    if row is None:
        return None
    *columns, totals = row
    return _stored(columns, Totals(*totals) if totals else None)


def latest_game(*conditions: ColumnElement[bool]) -> StoredGame | None:
    return read_game(newest_where(*conditions))


def games_where(*conditions: ColumnElement[bool]) -> list[StoredGame]:
    """Oldest first."""
    return read_games(EVERY_GAME.where(*conditions))


def apply_move(
    stored: StoredGame, move: Callable[[Game], Game], at: datetime | None = None
) -> StoredGame:
    """Play and save a move. If another request moved first, play it again on the newer game."""
    # Each retry means that another move was saved, and a game has only so many, so this ends.
    while True:
        if saved := save_if_unchanged(stored, move(stored.game), at):
            return saved
        newer = find_game(stored.public_id)
        if newer is None:
            return stored
        stored = newer


def save_if_unchanged(
    before: StoredGame, game: Game, at: datetime | None = None
) -> StoredGame | None:
    """None if another request has changed the row since it was read."""
    if game == before.game:
        return before
    # Neither playing on for fun nor a change of lives is a counted move.
    is_counted = game.moves != before.game.moves and not before.game.is_over
    moved_at = (at or utc_now()) if is_counted else before.moved_at
    values = {
        "game_id": before.public_id,
        "moves_when_read": len(before.game.moves),
        "lives_when_read": before.game.rules.lives,
    }
    changes = {**_progress_of(game), "moved_at": moved_at}
    saved = db.session.connection().execute(_SAVE_IF_UNCHANGED, values | changes).rowcount
    return before._replace(game=game, moved_at=moved_at) if saved else None


def _columns_of(game: Game) -> dict[str, object]:
    return {
        "language": game.word.alphabet.code,
        "patterns": " ".join(game.word.alphabet.patterns),
        "shows_articles": game.word.shows_articles,
        "vowel_help": game.rules.vowel_help,
        "first_letter": game.rules.first_letter,
        "task": game.rules.task.value,
        "rules_version": game.rules_version,
        **_progress_of(game),
    }


def _progress_of(game: Game) -> dict[str, object]:
    return {
        "word": game.word.written,
        "lives": game.rules.lives,
        "moves": [[move.kind.value, move.text] for move in game.moves],
        "move_count": len(game.moves),
        "status": game.status.value,
        "wrong_count": game.wrong_count,
        "hint_count": game.hint_count,
        "is_stopped": game.ended_by is MoveKind.STOP,
    }


def _stored(row: Sequence[Any], totals: Totals | None = None) -> StoredGame:
    split = len(_ENGINE_COLUMNS)
    return StoredGame._make((_game(*row[:split]), *row[split:], totals))


@lru_cache(maxsize=1024)
def _game(
    moves: str,
    lives: int,
    vowel_help: bool,
    first_letter: bool,
    task: str,
    version: int,
    word: str,
    language: str,
    patterns: str,
    shows_articles: bool,
) -> Game:
    """A game keeps what it has worked out, and the projector reads it again every second."""
    return Game(
        _word(version, word, language, patterns, shows_articles),
        Rules(lives, vowel_help, first_letter, Task(task)),
        tuple(Move(MoveKind(kind), text) for kind, text in json.loads(moves)),
        version,
    )


@lru_cache(maxsize=1024)
def _word(version: int, written: str, language: str, patterns: str, shows_articles: bool) -> Word:
    """A word keeps its cells once it has laid them out, and is read again at every guess."""
    return word_under(version, written, alphabet_with(language, patterns), shows_articles)
