"""The host's report, and what can be played again from it."""

from dataclasses import dataclass, replace
from statistics import fmean

from sqlalchemy import select

from app.engine.text import name_key
from app.services.errors import Refused
from app.services.public_text import MAX_TITLE_LENGTH
from app.services.rooms import contents, creating, results, seating
from app.services.rooms.results import Outcome, PupilResults, Result
from app.services.rooms.secrecy import may_see_answer, require_nothing_held_back
from app.services.rooms.settings import settings_of
from app.storage.database import db
from app.storage.models import Pupil, Room, RoomWord, SchoolClass
from app.words.word_list import WordList


@dataclass(frozen=True)
class WordResults:
    word: RoomWord
    tried: int
    solved: int
    missed: int
    misspelled: int
    mean_wrong_guesses: float | None  # of those who made a guess


@dataclass(frozen=True)
class Report:
    words: list[RoomWord]
    pupils: list[PupilResults]

    @property
    def hardest_first(self) -> list[WordResults]:
        columns = zip(*(pupil.results for pupil in self.pupils), strict=True)
        tried = [found for column in columns if (found := _word_results(column))]
        return sorted(
            tried,
            key=lambda it: (it.solved / it.tried, -it.misspelled, -(it.mean_wrong_guesses or 0)),
        )

    @property
    def missed_words(self) -> list[RoomWord]:
        missed = [it.word for it in self.hardest_first if it.missed]
        return sorted(missed, key=lambda word: word.position)


def report_on(room: Room, words: list[RoomWord]) -> Report:
    pupils = results.class_results(room, words)
    return Report(words, sorted(pupils, key=lambda pupil: name_key(pupil.name)))


def room_from_misses(owner_id: int, room: Room) -> Room:
    require_nothing_held_back(room)
    missed = report_on(room, results.dealt_words(room)).missed_words
    if not missed:
        raise Refused("words", "Nobody has missed a word.")
    title = f"{room.title.removesuffix(': missed words')}: missed words"[:MAX_TITLE_LENGTH]
    school_class = db.session.get(SchoolClass, room.class_id) if room.class_id else None
    if room.is_for_one_pupil or (school_class and school_class.owner_id != owner_id):
        school_class = None
    settings = replace(settings_of(room), title=title, school_class=school_class)
    return creating.create_room(owner_id, settings, contents.as_word_list(room, missed))


def own_misses(room: Room, pupil: Pupil) -> list[RoomWord]:
    """Only words that the pupil has been told, or practice would give an open one away."""
    if seating.has_retry_waiting(pupil):
        return []
    return [
        result.word
        for result in results.pupil_results(room, pupil, results.dealt_words(room)).results
        if result.stored
        and (result.outcome is not Outcome.WON or result.is_spelled_right is False)
        and may_see_answer(room, result.stored)
    ]


def misses_to_practise(player_id: int | None, pupil_id: str) -> WordList | None:
    """A list that goes by the pupil's id, for whoever holds their place."""
    held = select(Pupil).filter_by(public_id=pupil_id, player_id=player_id, is_removed=False)
    pupil = db.session.scalar(held) if player_id else None
    if pupil is None:
        return None
    room = db.session.get_one(Room, pupil.room_id)
    misses = own_misses(room, pupil)
    if not misses:
        raise Refused("list", "You have no missed words to practise.")
    return replace(contents.as_word_list(room, misses), id=pupil_id, title="Your missed words")


def _word_results(column: tuple[Result, ...]) -> WordResults | None:
    tried = [result for result in column if result.was_met]
    if not tried:
        return None
    wrong_counts = [result.wrong_guesses for result in tried if result.guesses]
    return WordResults(
        word=tried[0].word,
        tried=len(tried),
        solved=sum(result.outcome is Outcome.WON for result in tried),
        missed=sum(result.needs_revising for result in tried),
        misspelled=sum(result.is_spelled_right is False for result in tried),
        mean_wrong_guesses=fmean(wrong_counts) if wrong_counts else None,
    )
