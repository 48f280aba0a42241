"""Games to rows and back.

A guess is the commonest request, so it runs ready-made Core statements and loads no ORM objects.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, insert, select, update

from app.clock import utc_now
from app.engine.game import Game, Move, MoveKind, Rules
from app.engine.languages import alphabet_for
from app.engine.word import Word
from app.storage.database import db
from app.storage.models import GameRow

games = GameRow.metadata.tables[GameRow.__tablename__]

_GAME = select(games).where(games.c.public_id == bindparam("public_id"))
_SAVE_IF_UNCHANGED = update(games).where(
    games.c.id == bindparam("game_id"), games.c.move_count == bindparam("moves_when_read")
)


@dataclass(frozen=True)
class StoredGame:
    game: Game
    id: int
    public_id: str
    player_id: int | None
    is_cheat: bool
    picture: str
    title: str
    clue: str
    clue_on_request: bool
    list_id: str | None
    chosen_length: int | None
    is_ranked: bool
    challenge_id: int | None
    day: date | None
    room_id: int | None
    pupil_id: int | None
    word_index: int | None
    retry_number: int
    started_at: datetime
    moved_at: datetime | None
    due_at: datetime | None

    @property
    def is_retry(self) -> bool:
        return self.retry_number > 0


_PLAIN_COLUMNS = [name for name in StoredGame.__annotations__ if name != "game"]


def add_game(player_id: int | None, game: Game, **columns: object) -> StoredGame:
    values = {
        "player_id": player_id,
        "language": game.word.alphabet.code,
        "shows_articles": game.word.shows_articles,
        "lives": game.rules.lives,
        "vowel_help": game.rules.vowel_help,
        "first_letter": game.rules.first_letter,
    }
    statement = insert(games).returning(games)
    rows = db.session.connection().execute(statement, values | _progress_of(game) | columns)
    return _stored(rows.one())


def find_game(public_id: str) -> StoredGame | None:
    row = db.session.connection().execute(_GAME, {"public_id": public_id}).first()
    return _stored(row) if row else None


def latest_game(*conditions: ColumnElement[bool]) -> StoredGame | None:
    statement = select(games).where(*conditions).order_by(games.c.id.desc()).limit(1)
    row = db.session.execute(statement).first()
    return _stored(row) if row else None


def games_where(*conditions: ColumnElement[bool]) -> list[StoredGame]:
    """Oldest first."""
    rows = db.session.execute(select(games).where(*conditions).order_by(games.c.id))
    return [_stored(row) for row in rows]


def apply_move(
    stored: StoredGame, move: Callable[[Game], Game], at: datetime | None = None
) -> StoredGame:
    """Play and save a move. If another request moved first, play it again on the newer game."""
    # Each retry means that another move was saved, and a game has only so many, so this ends.
    while True:
        game = move(stored.game)
        # Playing on for fun must not change when the game ended.
        moved_at = stored.moved_at if stored.game.is_over else at or utc_now()
        moved = replace(stored, game=game, moved_at=moved_at)
        if game == stored.game:
            return stored
        if _save_if_unchanged(stored, moved):
            return moved
        newer = find_game(stored.public_id)
        if newer is None:
            return stored
        stored = newer


def words_played(player_id: int, list_id: str) -> list[str]:
    """Oldest first."""
    statement = select(GameRow.word).filter_by(player_id=player_id, list_id=list_id)
    return list(db.session.scalars(statement.order_by(GameRow.id)))


def _save_if_unchanged(before: StoredGame, after: StoredGame) -> bool:
    values = {"game_id": before.id, "moves_when_read": len(before.game.moves)}
    changes = {**_progress_of(after.game), "moved_at": after.moved_at}
    return db.session.connection().execute(_SAVE_IF_UNCHANGED, values | changes).rowcount == 1


def _progress_of(game: Game) -> dict[str, object]:
    return {
        "word": game.word.text,
        "moves": [[move.kind.value, move.text] for move in game.moves],
        "move_count": len(game.moves),
        "status": game.status.value,
        "wrong_count": game.wrong_count,
        "hint_count": game.hint_count,
    }


def _stored(row: Row[*tuple[Any, ...]]) -> StoredGame:
    values = row._asdict()
    game = Game(
        Word(values["word"], alphabet_for(values["language"]), values["shows_articles"]),
        Rules(values["lives"], values["vowel_help"], values["first_letter"]),
        tuple(Move(MoveKind(kind), text) for kind, text in values["moves"]),
    )
    return StoredGame(game, **{name: values[name] for name in _PLAIN_COLUMNS})
