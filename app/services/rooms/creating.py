"""Making rooms, and deleting them."""

import random
from collections.abc import Sequence

from sqlalchemy import delete, insert

from app.clock import utc_now
from app.services.classes import registers
from app.services.errors import Refused
from app.services.play import cheating_host
from app.services.public_text import accept_title
from app.services.rooms import homework
from app.services.rooms.access import find_room
from app.services.rooms.settings import RoomSettings
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import Room, RoomWord
from app.storage.models.rooms import Mode, Phase
from app.words.codes import ROOM_CODE_LENGTH, new_code
from app.words.word_list import Entry, WordList


def create_room(owner_id: int, settings: RoomSettings, word_list: WordList) -> Room:
    entries = _chosen_entries(word_list.entries, settings)
    if not entries:
        raise Refused("words", "None of those words can be played.")
    _check_that_they_fit_together(settings, word_list)
    quotas.allow_room(owner_id, len(entries))
    team_count = settings.team_count if settings.mode is Mode.TOGETHER else 0
    room = Room(
        code=_unused_code(),
        owner_id=owner_id,
        title=accept_title(settings.title) or word_list.title or _title_by_time(settings.time_zone),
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
        shows_ranking=settings.shows_ranking and not settings.is_for_marks,
        asks_spelling=settings.asks_spelling,
        is_for_marks=settings.is_for_marks,
        class_id=settings.school_class.id if settings.school_class else None,
        is_for_one_pupil=settings.only_member is not None,
        time_zone=settings.time_zone,
        deadline_at=settings.deadline_at,
        closes_at=settings.deadline_at,
        # Nobody will be there to press Start when pupils do their homework.
        phase=(Phase.OPEN if settings.deadline_at else Phase.LOBBY).value,
    )
    with transaction():
        db.session.add(room)
        db.session.flush()
        rows = [
            {"room_id": room.id, "position": position, "word": entry.word, "clue": entry.clue}
            for position, entry in enumerate(entries)
        ]
        db.session.execute(insert(RoomWord), rows)
        if settings.only_member:
            registers.reserve_places(room, [settings.only_member])
        elif room.class_id:
            registers.reserve_places(room, registers.members_of(room.class_id))
    return room


def delete_room(room: Room) -> None:
    """Its pupils, their games and its words go with it."""
    with transaction():
        db.session.execute(delete(Room).filter_by(id=room.id))


def _check_that_they_fit_together(settings: RoomSettings, word_list: WordList) -> None:
    if settings.is_cheat:
        cheating_host.require_cheatable(word_list.id)
        if settings.mode is not Mode.TOGETHER:
            raise Refused("opponent", "A class can play the cheating host only in Together.")
    if settings.deadline_at and settings.mode is not Mode.PACED:
        raise Refused("deadline", "Homework is paced. Choose Paced, or clear the deadline.")
    if settings.is_for_marks and settings.mode is Mode.TOGETHER:
        raise Refused("for_marks", "Marks need a board for each pupil. Choose Paced or Race.")
    if settings.is_for_marks and settings.school_class is None:
        raise Refused("class", "A room for marks admits only a register, so choose a class.")


def _chosen_entries(entries: Sequence[Entry], settings: RoomSettings) -> Sequence[Entry]:
    """Some of a longer list are picked at random, unless the host asked for the listed order."""
    count = min(settings.word_count or len(entries), len(entries))
    if settings.shuffles is False:
        return entries[:count]
    positions = random.sample(range(len(entries)), count)
    # A paced room is shuffled for each pupil as it is played, so its report keeps the listed order.
    is_shuffled_now = settings.shuffles and settings.mode is not Mode.PACED
    return [entries[at] for at in (positions if is_shuffled_now else sorted(positions))]


def _title_by_time(zone: str) -> str:
    now = homework.in_zone(utc_now(), zone)
    return f"Words of {now.day} {now:%b, %H:%M}"


def _unused_code() -> str:
    while find_room(code := new_code(ROOM_CODE_LENGTH)):
        pass
    return code
