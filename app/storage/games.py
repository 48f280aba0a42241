"""Games to rows and back.

A guess is the commonest request, so it runs ready-made Core statements and loads no ORM objects.
"""

from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, insert, select, update

from app.clock import utc_now
from app.engine.game import Game, Move, MoveKind, Rules
from app.engine.languages import alphabet_for
from app.engine.word import Word
from app.storage.database import db
from app.storage.models import GameRow

games = GameRow.metadata.tables[GameRow.__tablename__]

_OWN_GAME = select(games).where(
    games.c.public_id == bindparam("public_id"), games.c.player_id == bindparam("player_id")
)
_SAVE_IF_UNCHANGED = update(games).where(
    games.c.id == bindparam("game_id"), games.c.move_count == bindparam("moves_when_read")
)


@dataclass(frozen=True)
class StoredGame:
    id: int
    public_id: str
    player_id: int
    game: Game
    picture: str
    title: str
    clue: str
    clue_on_request: bool
    list_id: str | None
    chosen_length: int | None
    is_ranked: bool
    challenge_id: int | None
    day: date | None


def add_game(player_id: int, game: Game, **columns: object) -> StoredGame:
    statement = insert(games).values(
        player_id=player_id,
        word=game.word.text,
        language=game.word.alphabet.code,
        shows_articles=game.word.shows_articles,
        lives=game.rules.lives,
        vowel_help=game.rules.vowel_help,
        **_progress_of(game),
        **columns,
    )
    return _stored(db.session.connection().execute(statement.returning(games)).one())


def find_own_game(player_id: int, public_id: str) -> StoredGame | None:
    owner_and_id = {"player_id": player_id, "public_id": public_id}
    row = db.session.connection().execute(_OWN_GAME, owner_and_id).first()
    return _stored(row) if row else None


def latest_game(player_id: int, *conditions: ColumnElement[bool]) -> StoredGame | None:
    statement = select(games).where(games.c.player_id == player_id, *conditions)
    row = db.session.execute(statement.order_by(games.c.id.desc()).limit(1)).first()
    return _stored(row) if row else None


def save_moves(stored: StoredGame, game: Game) -> bool:
    """Compare and swap. False means that another request moved first, and nothing was written."""
    values = {"game_id": stored.id, "moves_when_read": len(stored.game.moves)}
    changes = {**_progress_of(game), "moved_at": utc_now()}
    return db.session.connection().execute(_SAVE_IF_UNCHANGED, values | changes).rowcount == 1


def words_played(player_id: int, list_id: str) -> list[str]:
    """Oldest first."""
    statement = select(GameRow.word).filter_by(player_id=player_id, list_id=list_id)
    return list(db.session.scalars(statement.order_by(GameRow.id)))


def _progress_of(game: Game) -> dict[str, object]:
    return {
        "moves": [[move.kind.value, move.text] for move in game.moves],
        "move_count": len(game.moves),
        "status": game.status.value,
        "wrong_count": game.wrong_count,
    }


def _stored(row: Row[*tuple[Any, ...]]) -> StoredGame:
    game = Game(
        Word(row.word, alphabet_for(row.language), row.shows_articles),
        Rules(row.lives, row.vowel_help),
        tuple(Move(MoveKind(kind), text) for kind, text in row.moves),
    )
    return StoredGame(
        id=row.id,
        public_id=row.public_id,
        player_id=row.player_id,
        game=game,
        picture=row.picture,
        title=row.title,
        clue=row.clue,
        clue_on_request=row.clue_on_request,
        list_id=row.list_id,
        chosen_length=row.chosen_length,
        is_ranked=row.is_ranked,
        challenge_id=row.challenge_id,
        day=row.day,
    )
