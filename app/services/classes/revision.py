"""Rooms of missed words, or of one pattern. They are practice, and count in no average."""

from dataclasses import dataclass, replace

from sqlalchemy import select

from app.engine.spelling.mistakes import Topic
from app.engine.task import Task
from app.sentences import plural, sentence
from app.services.classes import teachers
from app.services.errors import Refused
from app.services.results import gradebook, missed_words, reports, who_needs_help
from app.services.results.missed_words import Missed, MissedWord
from app.services.rooms import answer_visibility, create, cues, manage_room, words
from app.services.rooms.settings import settings_of
from app.storage.database import db
from app.storage.models import Pupil, Room, SchoolClass
from app.storage.models.rooms import ModeName, Purpose


@dataclass(frozen=True)
class Revision:
    room: Room
    held_back: int


def revise(maker_id: int, school_class: SchoolClass, pupil: Pupil | None) -> Revision:
    """For the class, or for one pupil. A room has one language: that of the most missed word."""
    if pupil and pupil.left_at:
        raise Refused("words", sentence("Put them back on the register first."))
    missed = gradebook.missed_by(school_class, pupil)
    _require_words(missed)
    model = missed.words[0].room
    chosen = [word for word in missed.words if word.room.language == model.language]
    settings = replace(
        settings_of(model),
        title=pupil.label if pupil else school_class.name,
        purpose=Purpose.REVISION,
        mode=ModeName.PACED,
        shuffles=None,
        timer_seconds=None,
        rules=replace(words.rules_of(model), task=_task_for(chosen, model)),
        school_class=school_class,
        chosen_pupils=(pupil,) if pupil else (),
    )
    word_list = replace(words.as_word_list(model, [word.entry for word in chosen]), id="")
    return Revision(create.create_room(maker_id, settings, word_list), missed.held_back)


def room_from_misses(maker_id: int, room: Room) -> Revision:
    answer_visibility.require_nothing_held_back(room)
    missed = missed_words.of_room(room, reports.work_of(room, reports.rows_of(room)))
    _require_words(missed)
    settings = settings_of(room)
    if settings.purpose is Purpose.LESSON:
        settings = replace(settings, purpose=Purpose.MISSED_WORDS)
    school_class = teachers.taught_class_of(room, maker_id)
    chosen = manage_room.chosen_pupils_of(room)
    is_for_anyone = room.is_for_chosen_pupils and not chosen
    if school_class and not is_for_anyone:
        settings = replace(settings, school_class=school_class, chosen_pupils=chosen)
    word_list = words.as_word_list(room, [word.entry for word in missed.words])
    return Revision(create.create_room(maker_id, settings, word_list), missed.held_back)


def room_for_topic(maker_id: int, room: Room, topic: Topic) -> Revision:
    """The room's words with that pattern or in that group, to spell, for those who need them."""
    answer_visibility.require_nothing_held_back(room)
    found = who_needs_help.in_room(room, reports.everyone_in(room), reports.words_to_show(room))
    point = next((it for it in found.topics if it.topic == topic and it.learners), None)
    if point is None:
        raise Refused("pattern", sentence("Nobody in this room needs practice at that."))
    usable = missed_words.at_positions(room, who_needs_help.positions_to_practise(room, point))
    _require_words(usable)
    school_class = teachers.taught_class_of(room, maker_id)
    pupil_ids = [it.row.mark.pupil_id for it in point.learners]
    chosen = db.session.scalars(select(Pupil).where(Pupil.id.in_(pupil_ids))).all()
    task = _spelling_task_for(usable.words, room)
    settings = replace(
        settings_of(room),
        # A name such as "sh as in ship" may have a word that is held back.
        title="" if usable.held_back else topic.name,
        purpose=Purpose.REVISION,
        mode=ModeName.PACED,
        shuffles=None,
        timer_seconds=None,
        shows_ranking=False,
        rules=replace(words.rules_of(room), task=task),
        marks_spelling=True,
        school_class=school_class if chosen else None,
        chosen_pupils=tuple(chosen) if school_class else (),
    )
    word_list = replace(words.as_word_list(room, [word.entry for word in usable.words]), id="")
    return Revision(create.create_room(maker_id, settings, word_list), usable.held_back)


def _task_for(chosen: list[MissedWord], model: Room) -> Task:
    """That of the model room, with spelling if any was misspelled, and with nobody to dictate."""
    if not (model.asks_spelling or any(word.is_misspelled for word in chosen)):
        return Task.GUESS
    return _spelling_task_for(chosen, model)


def _spelling_task_for(chosen: list[MissedWord], model: Room) -> Task:
    if model.asks_guessing or cues.words_without_cue(model, [word.entry for word in chosen]):
        return Task.GUESS_THEN_SPELL
    return Task.SPELL


def _require_words(missed: Missed) -> None:
    if not missed.words and missed.held_back:
        reason = plural(
            "The %(num)s missed word is held back: it is in a test that is still open.",
            "The %(num)s missed words are held back: they are in a test that is still open.",
            missed.held_back,
        )
        raise Refused("words", reason)
    if not missed.words:
        raise Refused("words", sentence("There are no missed words to revise."))
