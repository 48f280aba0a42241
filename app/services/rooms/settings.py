"""What a host chooses for a room."""

from dataclasses import dataclass, replace
from datetime import datetime

from app.engine.game import Rules
from app.services.rooms.words import rules_of
from app.storage.models import Pupil, Room, SchoolClass
from app.storage.models.rooms import ModeName, Purpose
from app.words.word_list import ClueMode, WordList

DEFAULT_SIZE_CAP = 60
SIZE_CAPS = range(1, 501)
TIMER_SECONDS = range(5, 3601)
TEAM_COUNTS = range(2, 7)
LESSON_LENGTH, _LONG_LIST = 10, 200


@dataclass(frozen=True)
class RoomSettings:
    """None leaves a choice to the list or to the mode."""

    mode: ModeName
    rules: Rules
    picture: str
    title: str = ""
    purpose: Purpose = Purpose.LESSON
    clue_mode: ClueMode | None = None
    groups: tuple[str, ...] = ()  # none for the whole list
    has_pattern_keys: bool = False
    word_count: int | None = None
    shuffles: bool | None = None
    timer_seconds: int | None = None
    generates_names: bool = False
    allows_hints: bool = False
    says_words: bool = False
    is_cheat: bool = False
    team_count: int = 0
    size_cap: int = DEFAULT_SIZE_CAP
    shows_ranking: bool = True
    marks_spelling: bool = False  # a choice only where words are both guessed and spelled
    needs_cues: bool = False  # refuse words that pupils could spell only if they are read aloud
    is_for_marks: bool = False
    school_class: SchoolClass | None = None
    chosen_pupils: tuple[Pupil, ...] = ()  # none for the whole class
    time_zone: str = "UTC"
    opens_at: datetime | None = None
    deadline_at: datetime | None = None


def of_lesson_length(settings: RoomSettings, word_list: WordList) -> RoomSettings:
    """With no number given, a form takes only a few words from a list of thousands."""
    is_too_long = len(word_list.entries) > _LONG_LIST and not settings.word_count
    return replace(settings, word_count=LESSON_LENGTH) if is_too_long else settings


def settings_of(room: Room) -> RoomSettings:
    """For another room on this one's words. It has no cheating host, who would not keep to them."""
    return RoomSettings(
        mode=ModeName(room.mode),
        rules=rules_of(room),
        picture=room.picture,
        title=room.title,
        purpose=Purpose(room.purpose),
        clue_mode=ClueMode(room.clue_mode),
        shuffles=room.shuffles,
        timer_seconds=room.timer_seconds,
        generates_names=room.generates_names,
        allows_hints=room.allows_hints,
        says_words=room.says_words,
        team_count=room.team_count,
        size_cap=room.size_cap,
        shows_ranking=room.shows_ranking,
        marks_spelling=room.marks_spelling,
        time_zone=room.time_zone,
    )
