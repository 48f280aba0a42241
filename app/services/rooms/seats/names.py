"""Which seat a typed name means."""

from collections.abc import Iterable
from functools import lru_cache

import regex
from sqlalchemy import select

from app.engine.text import graphemes, name_key, without_accents
from app.sentences import sentence
from app.services.classes.teachers import classes_taught_by
from app.services.errors import Refused
from app.services.public_text import accept_unfiltered_name
from app.services.rooms.seats.lookup import seats_where
from app.storage.database import db
from app.storage.models import Pupil, Room, Seat, WorkMove
from app.words.nicknames import Translate, free_nickname
from app.words.school_filter import is_fit_name

# A letter keeps its marks: in many scripts they are the vowels.
_WORD = regex.compile(r"(?:\p{L}[\p{M}--\p{Variation_Selector}]*|\p{N})+", regex.VERSION1)


def seat_called(room: Room, name: str) -> Seat | None:
    """The seat in use that has this name now."""
    return next((it for it in seats_where(room) if it.is_in_use and is_same(it.name, name)), None)


def seat_meant(room: Room, typed: str, player_id: int) -> Seat | None:
    """On a register a first name will do, or the child's work would go to a second seat."""
    seats = [seat for seat in seats_where(room) if not seat.has_left]
    in_use = [seat for seat in seats if seat.is_in_use]
    meant = (
        [seat for seat in in_use if is_same(seat.label, typed)]
        or [seat for seat in in_use if is_same(seat.name, typed)]
        or [_in_place_of(seat) for seat in seats if _was_known_as(seat, typed, player_id)][:1]
        or [seat for seat in in_use if seat.is_on_register and is_short_for(typed, seat.name)]
    )
    if sum(seat.is_on_register for seat in meant) > 1:
        reason = sentence(
            "Two pupils have that name, so type the code on your card here. "
            "With no card, type one of these: %(names)s.",
            names=[seat.label for seat in meant if seat.is_on_register],
        )
        raise Refused("name", reason)
    return next((seat for seat in meant if not seat.has_left), None)


def is_same(name: str, other: str) -> bool:
    """Whatever their case, spacing and punctuation."""
    return bool(_letters_of(name)) and _letters_of(name) == _letters_of(other)


def name_for_newcomer(room: Room, typed: str, translate: Translate) -> str:
    if room.generates_names:
        return free_nickname({seat.name for seat in seats_where(room)}, translate)
    return accept_unfiltered_name(typed)


def is_stopped_by_filter(room: Room, name: str) -> bool:
    """A real name can be rude in another language, so the teacher's own registers are trusted."""
    if is_fit_name(name):
        return False
    own = select(Pupil.name).where(Pupil.class_id.in_(classes_taught_by(room.owner_id)))
    return not any(is_short_for(name, pupils_name) for pupils_name in db.session.scalars(own))


def tell_namesakes_apart(seats: Iterable[Seat]) -> None:
    """Numbers any of a room's seats whose name has come to be an earlier one's too."""
    labels = set()
    for seat in seats:
        if not seat.is_set_aside and (seat.is_on_register or not seat.is_removed):
            while name_key(seat.label) in labels:
                seat.namesake_number = max(2, seat.namesake_number + 1)
            labels.add(name_key(seat.label))


def _was_known_as(seat: Seat, typed: str, player_id: int) -> bool:
    """A renamed pupil who types their old name gets the same seat. Others may take that name."""
    is_elsewhere = seat.is_in_use and not seat.is_on_register and seat.player_id is not None
    if is_elsewhere and seat.player_id != player_id:
        return False
    return is_same(seat.name, typed) or is_same(seat.former_name or "", typed)


def _in_place_of(seat: Seat) -> Seat:
    """A nickname whose work was moved to a pupil leads to that pupil."""
    if not seat.is_set_aside:
        return seat
    return db.session.get_one(Seat, db.session.get_one(WorkMove, seat.id).seat_id)


def is_short_for(typed: str, name: str) -> bool:
    """Zoe and Zoë S are both short for Zoë Smith."""
    typed_words, own_words = _plain_words(typed), _plain_words(name)
    initials = {graphemes(word)[0] for word in own_words}
    return not typed_words.isdisjoint(own_words) and typed_words <= own_words | initials


@lru_cache(maxsize=2048)
def _letters_of(name: str) -> str:
    # The Turkish İ keeps its dot when it loses its case.
    return "".join(_WORD.findall(name_key(name).replace("i\u0307", "i")))


def _plain_words(name: str) -> set[str]:
    return set(_WORD.findall(without_accents(name_key(name))))
