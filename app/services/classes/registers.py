"""A class's register. A change to it reaches the class's open rooms at once."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, and_, delete, exists, or_, select, update

from app.clock import utc_now
from app.engine.text import name_key, tidy
from app.sentences import plural, sentence
from app.services.classes import cards, matching
from app.services.errors import NotFound, Refused
from app.services.rooms.access import locked_room
from app.services.rooms.seats import names, reserving, roster
from app.services.rooms.seats.accommodations import Extras
from app.services.rooms.seats.lookup import seats_where
from app.services.rooms.timing import deadlines, timers
from app.storage.database import db
from app.storage.models import PracticeDay, Pupil, Room, SchoolClass, Seat
from app.storage.models.rooms import Phase
from app.words.animals import free_animal_numbers
from app.words.reading.register import Listed

MAX_CLASS_SIZE = 200
MAX_PUPIL_NAME_LENGTH = 60
MAX_SCHOOL_ID_LENGTH = 60
DAYS_PRACTICE_IS_KEPT = 30  # after leaving, in case that was a slip


def is_gone_without_work() -> ColumnElement[bool]:
    has_practised = exists().where(PracticeDay.pupil_id == Pupil.id)
    long_ago = utc_now() - timedelta(days=DAYS_PRACTICE_IS_KEPT)
    return and_(
        Pupil.left_at.is_not(None),
        ~exists().where(Seat.pupil_id == Pupil.id),
        or_(~has_practised, Pupil.left_at < long_ago),
    )


def everyone_ever_in(class_id: int) -> list[Pupil]:
    return list(db.session.scalars(select(Pupil).filter_by(class_id=class_id).order_by(Pupil.id)))


def pupils_of(class_id: int, *, have_left: bool = False) -> list[Pupil]:
    return [pupil for pupil in everyone_ever_in(class_id) if bool(pupil.left_at) == have_left]


def pupil_of(school_class: SchoolClass, public_id: str) -> Pupil:
    named = select(Pupil).filter_by(class_id=school_class.id, public_id=public_id)
    pupil = db.session.scalar(named)
    if pupil is None:
        raise NotFound
    return pupil


def open_rooms(class_id: int) -> list[Room]:
    of_class = select(Room).filter_by(class_id=class_id).where(Room.phase != Phase.CLOSED)
    return list(db.session.scalars(of_class.order_by(Room.id)))


def add_pupils(
    school_class: SchoolClass,
    listed: Sequence[Listed],
    *,
    match_names: bool = True,
    keep_names: bool = False,
) -> None:
    """Adds the newcomers. A pupil who is known by id takes the listed name, unless `keep_names`."""
    _require_fit_to_enrol(listed)
    with reserving.locked_register(school_class.id):
        matches = matching.match(everyone_ever_in(school_class.id), listed, by_name=match_names)
        new = [it.listed for it in matches if it.pupil is None]
        returning = [it.pupil for it in matches if it.pupil and it.pupil.left_at]
        if not (new or returning or any(it.school_id for it in listed)):
            raise Refused("words", sentence("There are no new names here."))
        rooms = _lock_open_rooms(school_class.id, returning)
        for it in matches:
            if it.pupil and it.is_renamed and not keep_names:
                _set_name(it.pupil, it.listed.name, 0)
            if it.pupil and it.listed.school_id:
                it.pupil.school_id = it.listed.school_id
        _enrol(school_class.id, rooms, new, returning)


def enrol(class_id: int, listed: Sequence[Listed]) -> list[Pupil]:
    """Adds every one as a new pupil, whoever has their name. They come back in the same order."""
    _require_fit_to_enrol(listed)
    with reserving.locked_register(class_id):
        return _enrol(class_id, _lock_open_rooms(class_id), listed, [])


def put_back(pupil: Pupil) -> None:
    with reserving.locked_register(pupil.class_id):
        db.session.refresh(pupil)
        if pupil.left_at:
            _enrol(pupil.class_id, _lock_open_rooms(pupil.class_id, [pupil]), [], [pupil])


def change_pupil(pupil: Pupil, name: str, school_id: str, extras: Extras) -> None:
    """A new name shows in every room. The extras are for rooms that are made from now on."""
    name, school_id = tidy(name), tidy(school_id)
    _require_fit_to_enrol([Listed(name, school_id)])
    with reserving.locked_register(pupil.class_id):
        for other in everyone_ever_in(pupil.class_id):
            if school_id and other.school_id == school_id and other is not pupil:
                raise _shared_id(school_id, other.label, name)
        pupil.school_id = school_id
        pupil.extra_lives, pupil.extra_seconds = extras.lives, extras.seconds
        if name != pupil.name:
            _lock_open_rooms(pupil.class_id)
            _set_name(pupil, name, 0)
            _number_namesakes(pupil.class_id)


def take_off(pupil: Pupil) -> None:
    """They leave the open rooms. Their work stays in the reports, and is theirs if they return."""
    class_id = pupil.class_id
    with reserving.locked_register(class_id):
        rooms = _lock_open_rooms(class_id)
        pupil.left_at = utc_now()
        _update_rooms(rooms, [pupil])
        cards.sign_out_everywhere(pupil)
        db.session.execute(delete(Pupil).filter_by(id=pupil.id).where(is_gone_without_work()))
        _number_namesakes(class_id)


def delete_pupil(pupil: Pupil) -> None:
    """Needs the class's lock. A namesake who is left alone loses their number."""
    class_id = pupil.class_id
    _lock_open_rooms(class_id)
    db.session.execute(delete(Pupil).filter_by(id=pupil.id))
    _number_namesakes(class_id)


def _require_fit_to_enrol(listed: Sequence[Listed]) -> None:
    """Checks lengths and ids. The school filter does not judge a teacher's own register."""
    holders: dict[str, str] = {}
    for it in listed:
        if not 0 < len(it.name) <= MAX_PUPIL_NAME_LENGTH:
            reason = plural(
                "A name needs 1 to %(num)s character, and “%(name)s” has %(length)s.",
                "A name needs 1 to %(num)s characters, and “%(name)s” has %(length)s.",
                MAX_PUPIL_NAME_LENGTH,
                name=it.name,
                length=len(it.name),
            )
            raise Refused("name", reason)
        if len(it.school_id) > MAX_SCHOOL_ID_LENGTH:
            reason = plural(
                "The id of %(name)s is longer than %(num)s character.",
                "The id of %(name)s is longer than %(num)s characters.",
                MAX_SCHOOL_ID_LENGTH,
                name=it.name,
            )
            raise Refused("school_id", reason)
        if it.school_id and it.school_id in holders:
            raise _shared_id(it.school_id, holders[it.school_id], it.name)
        holders[it.school_id] = it.name


def _shared_id(school_id: str, *holders: str) -> Refused:
    reason = sentence("%(names)s cannot both have the id %(id)s.", names=holders, id=school_id)
    return Refused("school_id", reason)


def _enrol(
    class_id: int, rooms: Sequence[Room], new: Sequence[Listed], returning: Sequence[Pupil]
) -> list[Pupil]:
    if len(pupils_of(class_id)) + len(new) + len(returning) > MAX_CLASS_SIZE:
        reason = plural(
            "A class can have at most %(num)s pupil.",
            "A class can have at most %(num)s pupils.",
            MAX_CLASS_SIZE,
        )
        raise Refused("words", reason)
    animals = free_animal_numbers({it.animal_number for it in everyone_ever_in(class_id)}, class_id)
    added = []
    for it, code in zip(new, cards.unused_codes(len(new)), strict=True):
        pupil = Pupil(class_id=class_id, name=it.name, school_id=it.school_id, code=code)
        pupil.animal_number = next(animals)
        added.append(pupil)
    db.session.add_all(added)
    for pupil in returning:
        pupil.left_at = None
    _number_namesakes(class_id)
    _update_rooms(rooms, returning)
    return added


def _lock_open_rooms(class_id: int, returning: Sequence[Pupil] = ()) -> list[Room]:
    """And any that may open again, for the extra days of a pupil who is returning.

    Part of the caller's transaction, which keeps the locks until it ends.
    """
    is_theirs = Seat.pupil_id.in_([pupil.id for pupil in returning])
    extended = select(Room).join(Seat).where(is_theirs, Seat.extra_days > 0)
    rooms = sorted({*open_rooms(class_id), *db.session.scalars(extended)}, key=lambda it: it.id)
    for room in rooms:
        with locked_room(room):
            timers.bring_up_to_date(room)
    return rooms


def _update_rooms(rooms: Sequence[Room], changed: Sequence[Pupil]) -> None:
    """`changed` have just left or come back."""
    is_theirs = Seat.pupil_id.in_([pupil.id for pupil in changed])
    has_left = exists().where(Pupil.id == Seat.pupil_id, Pupil.left_at.is_not(None))
    db.session.execute(update(Seat).where(is_theirs).values(has_left=has_left))
    for room in rooms:
        for seat in seats_where(room, is_theirs):
            (roster.suspend_seat if seat.has_left else roster.resume_seat)(seat)
        # Nobody is marked absent from homework that was due before they came.
        if not deadlines.has_ended(room):
            reserving.match_register(room)


def _number_namesakes(class_id: int) -> None:
    """A pupil keeps their number for as long as they have a namesake, even one who has left."""
    groups = defaultdict(list)
    for pupil in everyone_ever_in(class_id):
        groups[name_key(pupil.name)].append(pupil)
    for group in groups.values():
        for pupil in group:
            if len(group) == 1:
                _set_name(pupil, pupil.name, 0)
            elif not pupil.namesake_number:
                _set_name(pupil, pupil.name, 1 + max(it.namesake_number for it in group))
    # In any room, even a closed one, a visitor or a renamed seat may have a pupil's new label.
    has_own_name = or_(Seat.register_order.is_(None), Seat.former_name.is_not(None))
    at_risk = select(Room).filter_by(class_id=class_id).join(Seat).where(has_own_name)
    for room in db.session.scalars(at_risk).unique().all():
        names.tell_namesakes_apart(seats_where(room))


def _set_name(pupil: Pupil, name: str, number: int) -> None:
    """Rename the pupil and their seats, except a seat that was renamed in its room."""
    if (pupil.name, pupil.namesake_number) != (name, number):
        seats = update(Seat).filter_by(pupil_id=pupil.id, name=pupil.name)
        db.session.execute(seats.values(name=name, namesake_number=number))
        pupil.name, pupil.namesake_number = name, number
