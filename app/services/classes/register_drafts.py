"""A register on its way in: kept, with the teacher's corrections, while she checks it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import select

from app.engine.text import name_key, tidy
from app.sentences import sentence
from app.services.classes import matching, own_classes, registers
from app.services.errors import Refused
from app.services.lists import drafts
from app.services.lists.drafts import Source
from app.storage.database import db, transaction
from app.storage.models import Draft, SchoolClass
from app.storage.wiping import wipe_deleted_rows
from app.words.reading import UnreadableFile
from app.words.reading.controls import NO, YES
from app.words.reading.register import Listed, Register, read_register

# A draft's fields hold this mark, and each correction under the name of its field in the preview.
_IS_REGISTER = "is_register"


@dataclass(frozen=True)
class Group:
    """The pupils that a file lists under one class."""

    class_name: str
    lines: list[Listed]
    left_out: set[str]  # the keys of lines
    is_chosen: bool

    @property
    def pupils(self) -> list[Listed]:
        return [it for it in self.lines if it.name and it.key not in self.left_out]


@dataclass(frozen=True)
class Preview:
    register: Register
    groups: list[Group]
    set_aside: list[Listed]

    @property
    def pupils(self) -> list[Listed]:
        return [pupil for group in self.groups if group.is_chosen for pupil in group.pupils]


def start_draft(owner_id: int, source: Source, earlier: Draft | None) -> Draft:
    """`earlier` is the draft whose text was changed to make this one. Its corrections carry on."""
    _read(source, {})
    fields = {**(earlier.fields if earlier else {}), _IS_REGISTER: YES}
    return drafts.keep_draft(owner_id, source, {}, fields)


def preview_of(draft: Draft, target: SchoolClass | None) -> Preview:
    register, fields = _read(Source.of(draft), draft.choices), draft.fields
    kept, set_aside = [], []
    for it in register.lines:
        if it.set_aside and fields.get(f"keep-{it.key}") != YES:
            set_aside.append(it)
        else:
            kept.append(_corrected(it, fields))
    by_class = _by_class(kept)
    likely = _likely_classes(by_class, target)
    groups = [
        Group(
            name,
            lines,
            left_out={it.key for it in lines if fields.get(f"keep-{it.key}") == NO},
            is_chosen=len(by_class) == 1
            or fields.get(f"class-{name}", YES if name in likely else NO) == YES,
        )
        for name, lines in by_class.items()
    ]
    return Preview(register, groups, set_aside)


def correct(draft: Draft, choices: Mapping[str, str], corrections: Mapping[str, str]) -> None:
    """Keeps what the teacher has changed. A choice that makes the file unreadable is refused."""
    with transaction():
        draft.fields = {**draft.fields, **corrections}
    if choices:
        choices = {**draft.choices, **choices}
        offered = {it.name for it in _read(Source.of(draft), choices).controls}
        with transaction():
            draft.choices = {name: value for name, value in choices.items() if name in offered}


def make_classes(draft: Draft, title: str) -> list[SchoolClass]:
    """One for each chosen group, or none if any is refused. `title` is for a file of one class."""
    preview = _ready_to_save(draft, None)
    chosen = [group for group in preview.groups if group.is_chosen and group.pupils]
    with transaction():
        made = [
            own_classes.create_class(
                draft.owner_id, it.class_name if len(preview.groups) > 1 else title, it.pupils
            )
            for it in chosen
        ]
    _discard_every_version(draft, preview.register)
    return made


def add_to_class(draft: Draft, target: SchoolClass, *, match_names: bool, keep_names: bool) -> None:
    preview = _ready_to_save(draft, target)
    registers.add_pupils(target, preview.pupils, match_names=match_names, keep_names=keep_names)
    _discard_every_version(draft, preview.register)


def _read(source: Source, choices: Mapping[str, str]) -> Register:
    try:
        return read_register(source.readable, source.filename or "", choices)
    except UnreadableFile as error:
        raise Refused(source.field, error.reason) from error


def _corrected(line: Listed, fields: Mapping[str, str]) -> Listed:
    name = tidy(fields.get(f"name-{line.key}", line.name))
    school_id = tidy(fields.get(f"id-{line.key}", line.school_id))
    doubt = line.doubt if name == line.name else None
    return replace(line, name=name, school_id=school_id, doubt=doubt)


def _by_class(lines: list[Listed]) -> dict[str, list[Listed]]:
    """Where only one class is named, a pupil with none belongs to it too."""
    spellings = {name_key(it.class_name): it.class_name for it in reversed(lines)}
    if len(named := [it for it in spellings.values() if it]) == 1:
        return {named[0]: lines}
    by_class: dict[str, list[Listed]] = {}
    for it in lines:
        by_class.setdefault(spellings[name_key(it.class_name)], []).append(it)
    return by_class


def _likely_classes(
    by_class: Mapping[str, Sequence[Listed]], target: SchoolClass | None
) -> list[str]:
    """All of them or, when adding to a class, the one with its name or most of its pupils."""
    if target is None:
        return list(by_class)
    pupils = registers.pupils_of(target.id)
    return [name for name in by_class if name_key(name) == name_key(target.name)] or [
        name
        for name, lines in by_class.items()
        if sum(bool(it.pupil) for it in matching.match(pupils, lines)) > len(pupils) / 2
    ]


def _ready_to_save(draft: Draft, target: SchoolClass | None) -> Preview:
    preview = preview_of(draft, target)
    if not any(group.is_chosen for group in preview.groups) and preview.groups:
        raise Refused("class", sentence("Tick at least one class."))
    if not preview.pupils:
        raise Refused("words", sentence("There are no new names here."))
    return preview


def _discard_every_version(saved: Draft, register: Register) -> None:
    """An export may hold far more than names, and so may an earlier try at sending it."""
    names = {it.name for it in register.pupils}
    for draft in db.session.scalars(select(Draft).filter_by(owner_id=saved.owner_id)).all():
        is_same_file = draft.content == saved.content
        if is_same_file or (_IS_REGISTER in draft.fields and _shares_pupils(draft, names)):
            drafts.discard_draft(draft)
    wipe_deleted_rows()


def _shares_pupils(draft: Draft, names: set[str]) -> bool:
    pupils = _read(Source.of(draft), {}).pupils
    return sum(it.name in names for it in pupils) >= len(pupils) / 2
