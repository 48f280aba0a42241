"""Which pupils of a newer register a class already has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.engine.text import name_key
from app.storage.models import Pupil
from app.words.reading.register import Listed


@dataclass(frozen=True)
class Match:
    listed: Listed
    pupil: Pupil | None  # none for a newcomer

    @property
    def is_by_id(self) -> bool:
        return self.pupil is not None and "" != self.pupil.school_id == self.listed.school_id

    @property
    def is_renamed(self) -> bool:
        return self.pupil is not None and self.is_by_id and self.pupil.name != self.listed.name


def match(
    pupils: Sequence[Pupil], listed: Sequence[Listed], *, by_name: bool = True
) -> list[Match]:
    """Each pupil is matched once, so a second Sam is new, or is back if one has left."""
    free = sorted(pupils, key=lambda pupil: pupil.left_at is not None)
    found: dict[int, Pupil] = {}

    def pair_up(key_of: Callable[[Pupil | Listed], object]) -> None:
        keys = {pupil: key_of(pupil) for pupil in free}
        for place, it in enumerate(listed):
            if place not in found and (key := key_of(it)):
                same = (pupil for pupil in free if keys[pupil] == key and _ids_agree(pupil, it))
                if pupil := next(same, None):
                    found[place] = pupil
                    free.remove(pupil)

    pair_up(lambda it: it.school_id)
    if by_name:
        pair_up(lambda it: name_key(it.name))
        # An earlier register may have had the surname first.
        pair_up(lambda it: sorted(name_key(it.name).replace(",", " ").split()))
    return [Match(it, found.get(place)) for place, it in enumerate(listed)]


def namesakes_passed_over(pupils: Sequence[Pupil], matches: Sequence[Match]) -> list[Pupil]:
    """Those who share a listed name, and yet were not taken to be meant."""
    names, matched = {name_key(it.listed.name) for it in matches}, {it.pupil for it in matches}
    return [pupil for pupil in pupils if pupil not in matched and name_key(pupil.name) in names]


def _ids_agree(pupil: Pupil, listed: Listed) -> bool:
    return not pupil.school_id or not listed.school_id or pupil.school_id == listed.school_id
