"""Making rooms, and deleting them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from app.engine.game import Rules
from app.engine.languages import alphabet_for
from app.services import clever
from app.services.errors import NotFound, Refused
from app.services.public_text import accept_title
from app.services.rooms.access import changing, find_room, is_hosted_by
from app.storage.database import db, transaction
from app.storage.models import Room, RoomHost, RoomWord
from app.storage.models.base import new_public_id
from app.storage.models.rooms import Mode
from app.words.codes import ROOM_CODE_LENGTH, new_code
from app.words.word_list import ClueMode, Entry, WordList

DEFAULT_SIZE_CAP = 60
SIZE_CAPS = range(1, 501)
TIMER_SECONDS = range(5, 3601)
TEAM_COUNTS = range(2, 7)


@dataclass(frozen=True)
class RoomSettings:
    """None leaves a choice to the list or to the mode."""

    mode: Mode
    rules: Rules
    picture: str
    title: str = ""
    clue_mode: ClueMode | None = None
    word_count: int | None = None
    shuffles: bool | None = None
    timer_seconds: int | None = None
    generates_names: bool = False
    allows_hints: bool = False
    is_cheat: bool = False
    team_count: int = 0
    size_cap: int = DEFAULT_SIZE_CAP
    shows_ranking: bool = True


def create_room(owner_id: int, settings: RoomSettings, word_list: WordList) -> Room:
    entries = _chosen_entries(word_list.entries, settings)
    if not entries:
        raise Refused("words", "None of those words can be played.")
    if settings.is_cheat:
        clever.require_cheatable(word_list.id)
        if settings.mode is not Mode.TOGETHER:
            raise Refused("opponent", "A class can play the cheating host only in Together.")
    team_count = settings.team_count if settings.mode is Mode.TOGETHER else 0
    room = Room(
        code=_unused_code(),
        owner_id=owner_id,
        title=accept_title(settings.title) or word_list.title or "Hangman",
        mode=settings.mode.value,
        language=word_list.alphabet.code,
        shows_articles=word_list.shows_articles,
        word_count=len(entries),
        lives=settings.rules.lives,
        vowel_help=settings.rules.vowel_help,
        first_letter=settings.rules.first_letter,
        picture=settings.picture,
        clue_mode=(settings.clue_mode or word_list.clue_mode).value,
        shuffles=settings.mode is Mode.PACED if settings.shuffles is None else settings.shuffles,
        timer_seconds=settings.timer_seconds,
        generates_names=settings.generates_names,
        allows_hints=settings.allows_hints,
        is_cheat=settings.is_cheat,
        team_count=team_count,
        team_points=[0] * team_count,
        size_cap=settings.size_cap,
        shows_ranking=settings.shows_ranking,
    )
    with transaction():
        db.session.add(room)
        db.session.flush()
        rows = [
            {"room_id": room.id, "position": position, "word": entry.word, "clue": entry.clue}
            for position, entry in enumerate(entries)
        ]
        db.session.execute(insert(RoomWord), rows)
    return room


def settings_of(room: Room) -> RoomSettings:
    """For another room on this one's words, which a cheating host would not keep to."""
    return RoomSettings(
        mode=Mode(room.mode),
        rules=rules_of(room),
        picture=room.picture,
        title=room.title,
        clue_mode=ClueMode(room.clue_mode),
        shuffles=room.shuffles,
        timer_seconds=room.timer_seconds,
        generates_names=room.generates_names,
        allows_hints=room.allows_hints,
        team_count=room.team_count,
        size_cap=room.size_cap,
        shows_ranking=room.shows_ranking,
    )


def rules_of(room: Room) -> Rules:
    return Rules(room.lives, room.vowel_help, room.first_letter)


def as_word_list(room: Room, words: Sequence[RoomWord]) -> WordList:
    return WordList(
        id=room.code,
        title=room.title,
        alphabet=alphabet_for(room.language),
        entries=tuple(Entry(it.word, it.clue) for it in words),
        clue_mode=ClueMode(room.clue_mode),
        shows_articles=room.shows_articles,
    )


def hosted_rooms(player_id: int | None) -> list[Room]:
    """Newest first."""
    statement = select(Room).where(is_hosted_by(player_id)).order_by(Room.id.desc())
    return list(db.session.scalars(statement))


def room_with_key(host_key: str) -> Room:
    room = db.session.scalar(select(Room).filter_by(host_key=host_key))
    if room is None:
        raise NotFound
    return room


def become_host(player_id: int, room: Room) -> None:
    with changing(room, tell_pupils=False):
        if player_id != room.owner_id:
            db.session.merge(RoomHost(room_id=room.id, player_id=player_id))


def renew_host_key(player_id: int, room: Room) -> None:
    """For a link that was seen: it stops working, and other browsers that used it are shut out."""
    with transaction():
        room.host_key = new_public_id()
        others = delete(RoomHost).filter_by(room_id=room.id).where(RoomHost.player_id != player_id)
        db.session.execute(others)


def delete_room(room: Room) -> None:
    """Its pupils, their games and its words go with it."""
    with transaction():
        db.session.execute(delete(Room).filter_by(id=room.id))


def _chosen_entries(entries: Sequence[Entry], settings: RoomSettings) -> Sequence[Entry]:
    """Some of a longer list are picked at random, unless the host asked for the listed order."""
    count = min(settings.word_count or len(entries), len(entries))
    if settings.shuffles is False:
        return entries[:count]
    positions = random.sample(range(len(entries)), count)
    # A paced room is shuffled for each pupil as it is played, so its report keeps the listed order.
    is_shuffled_now = settings.shuffles and settings.mode is not Mode.PACED
    return [entries[at] for at in (positions if is_shuffled_now else sorted(positions))]


def _unused_code() -> str:
    while find_room(code := new_code(ROOM_CODE_LENGTH)):
        pass
    return code
