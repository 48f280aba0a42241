"""Making a room."""

import random
from collections.abc import Sequence
from dataclasses import replace

from app.engine.game import RULES_VERSION
from app.sentences import sentence
from app.services.errors import Refused, as_field_error
from app.services.play import cheating_host
from app.services.public_text import accept_title
from app.services.rooms import cues, titles, words
from app.services.rooms.access import find_room
from app.services.rooms.modes import MODES
from app.services.rooms.seats import reserving
from app.services.rooms.settings import RoomSettings
from app.services.school import quotas
from app.services.voice import ahead
from app.storage.database import db, transaction
from app.storage.models import Pupil, Room, SchoolClass
from app.storage.models.rooms import ModeName, Phase, Purpose
from app.words.builtin import builtin_lists
from app.words.codes import ROOM_CODE_LENGTH, new_code
from app.words.word_list import ClueMode, Entry, WordList


def create_room(maker_id: int, settings: RoomSettings, word_list: WordList) -> Room:
    return create_rooms(maker_id, settings, word_list, [settings.school_class])[0]


def create_rooms(
    maker_id: int,
    settings: RoomSettings,
    word_list: WordList,
    classes: Sequence[SchoolClass | None],
) -> list[Room]:
    """A room for each class, all with the same words. If one cannot be made, none is.

    A class's room belongs to the class's owner, even if a co-teacher makes it.
    """
    # Classes are locked in one order, so that two teachers cannot deadlock.
    classes = sorted(classes, key=lambda it: it.id if it else 0) or [None]
    with as_field_error("patterns"):
        word_list = word_list.with_pattern_keys() if settings.has_pattern_keys else word_list
    with as_field_error("group"):
        word_list = word_list.in_groups(settings.groups)
    entries = _chosen_entries(word_list.entries, settings)
    if not entries:
        raise Refused("words", sentence("None of those words can be played."))
    _check_that_they_fit_together(replace(settings, school_class=classes[0]), word_list)
    if not (settings.rules.task.asks_guessing or MODES[settings.mode].has_own_boards):
        settings = _as_class_dictation(settings)
    rooms = [
        _new_room(
            it.owner_id if it else maker_id, replace(settings, school_class=it), word_list, entries
        )
        for it in classes
    ]
    if settings.needs_cues:
        cues.require_cues(rooms[0], list(entries))
    with transaction():
        for room in rooms:
            quotas.allow_room(maker_id, room.owner_id, len(entries))
            _store(room, entries, settings.chosen_pupils)
    for room in rooms:
        ahead.prepare_room(room, entries)
    return rooms


def _store(room: Room, entries: Sequence[Entry], chosen_pupils: Sequence[Pupil]) -> None:
    with reserving.locked_register(room.class_id):
        room.title_number = titles.next_number(room)
        db.session.add(room)
        db.session.flush()
        words.keep_copy(room, entries)
        reserving.match_register(room)
        reserving.reserve_seats(room, chosen_pupils)


def _new_room(
    owner_id: int, settings: RoomSettings, word_list: WordList, entries: Sequence[Entry]
) -> Room:
    mode, is_builtin = MODES[settings.mode], word_list.id in builtin_lists()
    team_count = 0 if mode.has_own_boards else settings.team_count
    # Any other room's title was accepted already, as a room's, a class's or a pupil's.
    title = accept_title(settings.title) if settings.purpose is Purpose.LESSON else settings.title
    return Room(
        code=_unused_code(),
        owner_id=owner_id,
        title=title or ("" if is_builtin else word_list.title),
        purpose=settings.purpose.value,
        first_words=titles.first_words(entries),
        builtin_list_id=word_list.id if is_builtin else None,
        mode=settings.mode.value,
        rules_version=RULES_VERSION,
        language=word_list.alphabet.code,
        patterns=" ".join(word_list.alphabet.patterns),
        shows_articles=word_list.shows_articles,
        word_count=len(entries),
        lives=settings.rules.lives,
        vowel_help=settings.rules.vowel_help,
        first_letter=settings.rules.first_letter,
        picture=settings.picture,
        clue_mode=_clue_mode(settings, word_list).value,
        shuffles=mode.shuffles_for_each_pupil if settings.shuffles is None else settings.shuffles,
        timer_seconds=settings.timer_seconds,
        generates_names=settings.generates_names,
        allows_hints=settings.allows_hints,
        says_words=settings.says_words,
        is_cheat=settings.is_cheat,
        team_count=team_count,
        team_points=[0] * team_count,
        size_cap=settings.size_cap,
        shows_ranking=settings.shows_ranking and not settings.is_for_marks,
        task=settings.rules.task.value,
        marks_spelling=_marks_spelling(settings),
        is_for_marks=settings.is_for_marks,
        class_id=settings.school_class.id if settings.school_class else None,
        has_register=settings.school_class is not None,
        is_for_chosen_pupils=bool(settings.chosen_pupils),
        time_zone=settings.time_zone,
        opens_at=settings.opens_at,
        deadline_at=settings.deadline_at,
        next_deadline_at=settings.deadline_at,
        closes_at=settings.deadline_at,
        # Nobody will be there to press Start when pupils do their homework.
        phase=(Phase.OPEN if settings.deadline_at and not settings.opens_at else Phase.LOBBY).value,
    )


def _clue_mode(settings: RoomSettings, word_list: WordList) -> ClueMode:
    """With no guessing, a clue is the question, so it does not wait to be asked for."""
    chosen = settings.clue_mode or word_list.clue_mode
    is_question = chosen is ClueMode.ON_REQUEST and not settings.rules.task.asks_guessing
    return ClueMode.AT_ONCE if is_question else chosen


def _marks_spelling(settings: RoomSettings) -> bool:
    task = settings.rules.task
    if task.asks_guessing and task.asks_spelling:
        return settings.marks_spelling and MODES[settings.mode].has_own_boards
    return task.asks_spelling


def _as_class_dictation(settings: RoomSettings) -> RoomSettings:
    """To spell together, each pupil needs their own go at the class's word: a race, unranked."""
    if settings.team_count:
        reason = sentence("Teams take turns to guess. Clear the teams, or choose another task.")
        raise Refused("teams", reason)
    return replace(settings, mode=ModeName.RACE, shows_ranking=False)


def _check_that_they_fit_together(settings: RoomSettings, word_list: WordList) -> None:
    mode = MODES[settings.mode]
    if settings.is_cheat:
        cheating_host.require_cheatable(word_list.id, settings.says_words)
        if mode.has_own_boards:
            reason = sentence("A class can play the cheating host only in Together.")
            raise Refused("opponent", reason)
    if settings.deadline_at and not mode.may_be_homework:
        reason = sentence("Homework is paced. Choose Paced, or clear the deadline.")
        raise Refused("deadline", reason)
    if settings.is_for_marks and not mode.has_own_boards:
        reason = sentence("Marks need a board for each pupil. Choose Paced or Race.")
        raise Refused("for_marks", reason)
    if settings.is_for_marks and settings.school_class is None:
        reason = sentence("A room for marks admits only a register, so choose a class.")
        raise Refused("class", reason)


def _chosen_entries(entries: Sequence[Entry], settings: RoomSettings) -> Sequence[Entry]:
    """Some of a longer list are picked at random, unless the host asked for the listed order."""
    count = min(settings.word_count or len(entries), len(entries))
    if settings.shuffles is False:
        return entries[:count]
    positions = random.sample(range(len(entries)), count)
    # Where each pupil has an order of their own, the report keeps the listed one.
    is_shuffled_now = settings.shuffles and not MODES[settings.mode].shuffles_for_each_pupil
    return [entries[at] for at in (positions if is_shuffled_now else sorted(positions))]


def _unused_code() -> str:
    while find_room(code := new_code(ROOM_CODE_LENGTH)):
        pass
    return code
