"""Limits that keep anonymous use from filling the disk. None of them ever stops a guess."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, bindparam, func, select

from app.clock import utc_now
from app.sentences import plural, sentence
from app.services.errors import Forbidden, Refused
from app.services.school.alerts import alert
from app.services.school.permissions import is_staff, policy, require_teacher
from app.storage import size
from app.storage.database import db
from app.storage.models import Challenge, GameRow, OwnList, Room, SchoolClass, Upload
from app.words.reading.limits import MEGABYTE

MOST_GAMES_A_DAY = 5000
MOST_CHALLENGES = 1000
MOST_LISTS = 1000
MOST_ROOMS = 3000
MOST_CLASSES = 200
MOST_WORDS = 500_000
MOST_PRACTICE_LISTS, MOST_PRACTICE_WORDS = 60, 20_000  # for one class
MOST_PRACTICE_BOARDS_A_DAY = 200
MOST_UPLOADED_MEGABYTES = 100

# Staff, and lessons under way, may fill the database to this multiple of its limit.
_RESERVE = 1.25
_FULL = sentence("This server is full, so nothing new can be started. Please tell whoever runs it.")

_GAMES_SINCE = select(func.count()).where(
    GameRow.player_id == bindparam("player_id"), GameRow.started_at > bindparam("since")
)


def require_space(player_id: int | None) -> None:
    """Refuses anything new once the database or disk is full. Staff may use the reserve."""
    if _is_disk_low() or _is_past(1):
        if not is_staff(player_id):
            raise Refused("quota", _FULL)
        require_reserve()


def require_reserve() -> None:
    """Refuses only when the reserve is full too. For a pupil's session and their next word."""
    if _is_past(_RESERVE):
        raise Forbidden(_FULL)


def allow_game(player_id: int) -> None:
    require_space(player_id)
    today = {"player_id": player_id, "since": utc_now() - timedelta(days=1)}
    if db.session.connection().scalars(_GAMES_SINCE, today).one() >= MOST_GAMES_A_DAY:
        reason = plural(
            "That is %(num)s game today. Come back tomorrow!",
            "That is %(num)s games today. Come back tomorrow!",
            MOST_GAMES_A_DAY,
        )
        raise Refused("quota", reason)


def allow_challenge(player_id: int) -> None:
    require_space(player_id)
    if _count(Challenge.owner_id == player_id) >= MOST_CHALLENGES:
        reason = plural(
            "One player can set at most %(num)s challenge.",
            "One player can set at most %(num)s challenges.",
            MOST_CHALLENGES,
        )
        raise Refused("quota", reason)


def allow_teaching(player_id: int) -> None:
    require_teacher(player_id)
    require_space(player_id)


def allow_list(player_id: int, words: int) -> None:
    allow_words(player_id, words)
    if _count(OwnList.owner_id == player_id) >= MOST_LISTS:
        reason = plural(
            "You can keep at most %(num)s list. Delete some old ones.",
            "You can keep at most %(num)s lists. Delete some old ones.",
            MOST_LISTS,
        )
        raise Refused("quota", reason)


def allow_room(maker_id: int, owner_id: int, words: int) -> None:
    allow_teaching(maker_id)
    _allow_keeping(owner_id, words)
    if _count(Room.owner_id == owner_id) >= MOST_ROOMS:
        reason = plural(
            "You can keep at most %(num)s room. Delete some old ones.",
            "You can keep at most %(num)s rooms. Delete some old ones.",
            MOST_ROOMS,
        )
        raise Refused("quota", reason)


def allow_class(player_id: int) -> None:
    allow_teaching(player_id)
    if _count(SchoolClass.owner_id == player_id) >= MOST_CLASSES:
        reason = plural(
            "You can keep at most %(num)s class. Delete some old ones.",
            "You can keep at most %(num)s classes. Delete some old ones.",
            MOST_CLASSES,
        )
        raise Refused("quota", reason)


def allow_practice(list_sizes: Sequence[int]) -> None:
    """Of every list that one class would have. All are read for each pupil's next word."""
    if len(list_sizes) > MOST_PRACTICE_LISTS or sum(list_sizes) > MOST_PRACTICE_WORDS:
        reason = sentence(
            "A class can practise at most %(lists)s lists, with %(words)s words in all. "
            "Stop some old ones.",
            lists=MOST_PRACTICE_LISTS,
            words=MOST_PRACTICE_WORDS,
        )
        raise Refused("list", reason)


def allow_practice_board(boards_today: int) -> None:
    require_reserve()
    if boards_today >= MOST_PRACTICE_BOARDS_A_DAY:
        raise Refused("quota", sentence("That is plenty for one day. Come back tomorrow!"))


def allow_words(player_id: int, more: int) -> None:
    allow_teaching(player_id)
    _allow_keeping(player_id, more)


def _allow_keeping(player_id: int, more: int) -> None:
    in_lists = select(func.sum(OwnList.size)).where(OwnList.owner_id == player_id)
    in_rooms = select(func.sum(Room.word_count)).where(Room.owner_id == player_id)
    kept = sum(db.session.scalar(total) or 0 for total in (in_lists, in_rooms))
    if kept + more > MOST_WORDS:
        reason = plural(
            "You can keep at most %(num)s word in lists and rooms. Delete some old ones.",
            "You can keep at most %(num)s words in lists and rooms. Delete some old ones.",
            MOST_WORDS,
        )
        raise Refused("quota", reason)


def allow_upload(player_id: int, more_bytes: int) -> None:
    """Only the size: a co-teacher's uploads are kept for the class's owner, staff or not."""
    kept = select(func.sum(func.length(Upload.content))).where(Upload.owner_id == player_id)
    if (db.session.scalar(kept) or 0) + more_bytes > MOST_UPLOADED_MEGABYTES * MEGABYTE:
        reason = sentence(
            "You can keep at most %(limit)s MB of pictures and sounds. "
            "Delete some old lists and rooms.",
            limit=MOST_UPLOADED_MEGABYTES,
        )
        raise Refused("quota", reason)


def _count(*conditions: ColumnElement[bool]) -> int:
    return db.session.scalars(select(func.count()).where(*conditions)).one()


def _is_disk_low() -> bool:
    if is_low := size.is_disk_low():
        alert("The disk is nearly full, so new games are refused; free some space.")
    return is_low


def _is_past(share_of_limit: float) -> bool:
    if is_past := size.bytes_used() > share_of_limit * policy().max_database_mb * MEGABYTE:
        alert("The database is full, so new games are refused; raise HANGMAN_MAX_DATABASE_MB.")
    return is_past
