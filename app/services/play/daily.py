"""The word of the day."""

from datetime import UTC, date, timedelta

from sqlalchemy import select

from app.clock import utc_now
from app.engine.game import Game, Rules
from app.engine.languages import ALPHABETS
from app.engine.word import Word
from app.sentences import sentence
from app.services.errors import Refused
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.games import StoredGame, add_game, latest_game
from app.storage.models import GameRow
from app.storage.players import lock_player
from app.words.choosing import word_of_the_day

# The time zones that are furthest behind UTC and furthest ahead of it.
_LAST_ZONE = timedelta(hours=-12)
_FIRST_ZONE = timedelta(hours=14)


def play_daily(player_id: int, day: date | None, language: str, picture: str) -> StoredGame:
    """Finds or starts the player's one game in a language for `day`, or else the server's date."""
    now = utc_now().replace(tzinfo=UTC)
    day = day or now.astimezone().date()
    if not (now + _LAST_ZONE).date() <= day <= (now + _FIRST_ZONE).date():
        reason = sentence(
            "It is not %(day)s anywhere just now. Check the date on this device.", day=day
        )
        raise Refused("day", reason)
    quotas.allow_game(player_id)
    with transaction():
        lock_player(player_id)
        begun = latest_game(
            GameRow.player_id == player_id, GameRow.day == day, GameRow.language == language
        )
        return begun or add_game(
            player_id, Game(_word_for(day, language), Rules()), picture=picture, day=day
        )


def _word_for(day: date, language: str) -> Word:
    """Once anyone has played a day's word it stays, even if an upgrade changes the list."""
    played = db.session.scalar(select(GameRow.word).filter_by(day=day, language=language).limit(1))
    return Word(played or word_of_the_day(day, language), ALPHABETS[language])
