"""Who in a class has needed help lately, and with what."""

from collections import defaultdict
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import or_, select

from app.clock import utc_now
from app.engine.spelling.needs import Try, profile_of
from app.sentences import Sentence
from app.services.results import attempts, reports
from app.services.results.attempts import Attempt
from app.services.results.tries import orthography_of, try_at
from app.services.rooms.answer_visibility import IS_OPEN_TEST
from app.storage.database import db
from app.storage.models import AttemptRow, Pupil, Room, RoomWord, SchoolClass, Seat
from app.storage.models.rooms import Phase
from app.storage.models.seats import IS_IN_USE
from app.words.word_list import Entry

LATELY = timedelta(days=28)
_MOST_ROOMS_LATELY = 8


class PupilInNeed(NamedTuple):
    pupil: Pupil
    reasons: list[Sentence]  # at least one, most telling first. They quote no word


def pupils_in_need(school_class: SchoolClass) -> list[PupilInNeed]:
    """Most in need first, in two statements.

    Only a pupil's latest try at each word counts, so practice takes them off the list.
    """
    on_register = select(Pupil).filter_by(class_id=school_class.id, left_at=None)
    pupils = db.session.scalars(on_register.order_by(Pupil.id)).all()
    tries = _latest_tries(school_class)
    profiles = [(pupil, profile_of(list(tries[pupil.id].values()))) for pupil in pupils]
    return [
        PupilInNeed(pupil, profile.reasons)
        for pupil, profile in sorted(profiles, key=lambda it: it[1].urgency, reverse=True)
        if profile.needs_help
    ]


def _latest_tries(school_class: SchoolClass) -> dict[int, dict[str, Try]]:
    """By pupil id and word. A test says nothing until it has closed."""
    rooms = select(Room.id).where(Room.class_id == school_class.id, ~IS_OPEN_TEST)
    lately = rooms.where(Room.active_at > utc_now() - LATELY, Room.phase != Phase.LOBBY)
    # Rooms for a few pupils must not push the whole class's out.
    for_all = lately.where(~Room.is_for_chosen_pupils).order_by(Room.id.desc())
    room_ids = [
        for_all.limit(_MOST_ROOMS_LATELY),
        lately.where(Room.is_for_chosen_pupils),
    ]
    found = (
        select(Seat.pupil_id, Room.language, AttemptRow.word_key)
        .add_columns(RoomWord.word, RoomWord.group_name, *attempts.ATTEMPT_COLUMNS)
        .select_from(AttemptRow)
        .join(Seat, Seat.id == AttemptRow.seat_id)
        .join(Room, Room.id == AttemptRow.room_id)
        .join(RoomWord, attempts.IS_ITS_WORD)
        .where(or_(*map(Room.id.in_, room_ids)), AttemptRow.is_counted, ~AttemptRow.is_void)
        .where(Seat.pupil_id.is_not(None), IS_IN_USE)
        .order_by(AttemptRow.id)
    )
    goes = defaultdict(list)
    entries: dict[str, set[Entry]] = defaultdict(set)
    for pupil_id, language, key, word, group, *columns in db.session.execute(found):
        entries[language].add(entry := Entry(word, group=group))
        attempt = Attempt(*columns)
        goes[pupil_id, attempt.seat_id, language, key, entry].append(attempt)
    orthographies = {language: orthography_of(language, it) for language, it in entries.items()}
    latest: dict[int, dict[str, Try]] = defaultdict(dict)
    for (pupil_id, _, language, key, entry), at_one_word in goes.items():
        for result in reports.results_from(at_one_word).values():
            it, earlier = try_at(entry, result, orthographies[language]), latest[pupil_id].get(key)
            # A guess does not put a misspelling right.
            if it and (it.typed or not (earlier and earlier.typed)):
                latest[pupil_id][key] = it
    return latest
