"""Where a sheet's words come from, and where its QR code leads."""

from collections.abc import Collection
from dataclasses import dataclass

from app.sentences import Sentence, sentence
from app.services.classes.own_classes import name_of
from app.services.errors import Refused, as_field_error
from app.services.lists import own_lists, sharing, titles
from app.services.lists.own_lists import ListSettings
from app.services.results import gradebook, missed_words, reports
from app.services.results.missed_words import Missed
from app.services.rooms import words
from app.services.rooms.titles import public_title
from app.services.sheets.sheet import ListedWord
from app.storage.database import transaction
from app.storage.models import Pupil, Room, SchoolClass
from app.words.builtin import builtin_title
from app.words.word_list import ClueMode, WordList


@dataclass(frozen=True)
class Source:
    title: Sentence | str
    listed: list[ListedWord]
    groups: tuple[str, ...] = ()  # those that were chosen; none for all the words
    pupil_name: str = ""
    held_back: int = 0  # missed words that are in an open test
    has_unsaved_changes: bool = False
    practice_id: str | None = None  # of a shared list, or a built-in list's own id
    is_practised_by_card: bool = False


def of_list(player_id: int | None, word_list: WordList, groups: Collection[str]) -> Source:
    with as_field_error("group"):
        listed = [ListedWord(entry, word_list) for entry in word_list.in_groups(groups).entries]
    if title := builtin_title(word_list.id):
        return Source(title, listed, tuple(groups), practice_id=word_list.id)
    row = own_lists.own_list(player_id, word_list.id)
    return Source(
        titles.shown_title(row),
        listed,
        tuple(groups),
        has_unsaved_changes=bool(row.unsaved),
        practice_id=row.practice_id,
    )


def missed_by(school_class: SchoolClass, pupil: Pupil | None) -> Source:
    missed = gradebook.missed_by(school_class, pupil)
    return Source(
        name_of(school_class),
        _listed(missed),
        pupil_name=pupil.label if pupil else "",
        held_back=missed.held_back,
        is_practised_by_card=True,
    )


def missed_in(player_id: int, room: Room) -> Source:
    missed = _missed_in(room)
    saved = own_lists.list_with(player_id, room.language, [it.entry for it in missed.words])
    return Source(
        public_title(room),
        _listed(missed),
        held_back=missed.held_back,
        practice_id=saved.practice_id if saved else None,
        is_practised_by_card=room.has_register,
    )


def share_missed_in(player_id: int, room: Room) -> None:
    """Keep the room's missed words as a list with a practice link, for pupils with no cards."""
    entries = [it.entry for it in _missed_in(room).words]
    if not entries:
        raise Refused("words", sentence("There are no missed words to revise."))
    settings = ListSettings("", room.language, ClueMode(room.clue_mode), room.shows_articles)
    with transaction():
        saved = own_lists.list_with(player_id, room.language, entries)
        sharing.set_practice_link(
            saved or own_lists.create_list(player_id, settings, entries), True
        )


def _missed_in(room: Room) -> Missed:
    return missed_words.of_room(room, reports.work_of(room, reports.rows_of(room)))


def _listed(missed: Missed) -> list[ListedWord]:
    return [ListedWord(it.entry, words.as_word_list(it.room, [])) for it in missed.words]
