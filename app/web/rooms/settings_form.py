"""A room's settings, from the Teach form, and those that can be changed afterwards."""

from dataclasses import replace
from enum import StrEnum

from app.engine.task import Task
from app.sentences import sentence
from app.services.classes.own_classes import own_class
from app.services.rooms.seats.accommodations import EXTRA_DAYS, EXTRA_LIVES, EXTRA_SECONDS, Extras
from app.services.rooms.settings import (
    DEFAULT_SIZE_CAP,
    SIZE_CAPS,
    TEAM_COUNTS,
    TIMER_SECONDS,
    RoomSettings,
)
from app.services.rooms.timing import deadlines
from app.storage.models import SchoolClass
from app.storage.models.rooms import ModeName
from app.web.accounts.sessions import current_player
from app.web.fields import Choice, Number, Switch, Text
from app.web.forms import Form
from app.web.lists.groups import ticked_groups
from app.web.play.game_form import GameForm
from app.words.reading import MAX_ENTRIES
from app.words.word_list import ClueMode


class Marked(StrEnum):
    GUESSING = "guessing"
    SPELLING = "spelling"


class SizeForm(Form):
    size_cap = Number(sentence("The most pupils"), SIZE_CAPS)

    def most_pupils(self) -> int:
        return self.size_cap.data or DEFAULT_SIZE_CAP


class DeadlineForm(Form):
    opens = Text()
    deadline = Text()
    time_zone = Text()


class ClassForm(Form):
    class_id = Text(name="class")

    def school_class(self) -> SchoolClass | None:
        return own_class(current_player(), self.class_id.data) if self.class_id.data else None


class RoomForm(GameForm, SizeForm, DeadlineForm):
    list_id = Text(name="list")
    articles = Switch()
    title = Text()
    mode = Choice(ModeName, default=ModeName.PACED)
    clues = Choice(ClueMode)
    count = Number(sentence("The number of words"), range(1, MAX_ENTRIES + 1))
    timer = Number(sentence("The timer"), TIMER_SECONDS)
    teams = Number(sentence("The number of teams"), TEAM_COUNTS)
    first_letter = Switch()
    shuffle = Switch()
    generated_names = Switch()
    hints = Switch()
    hide_ranking = Switch()
    task = Choice(Task, default=Task.GUESS)
    spell = Switch()  # the same as task=guess-then-spell
    mark = Choice(Marked, default=Marked.GUESSING)
    read_aloud = Switch()
    warns = Switch()  # the page sends it, and a script does not
    for_marks = Switch()

    def settings(self) -> RoomSettings:
        time_zone = deadlines.accept_zone(self.time_zone.data)
        deadline = deadlines.accept_deadline(self.deadline.data, time_zone)
        adds_spelling = self.spell.data and self.task.data is Task.GUESS
        task = Task.GUESS_THEN_SPELL if adds_spelling else self.task.data
        return RoomSettings(
            mode=self.mode.data,
            rules=replace(self.rules(), first_letter=self.first_letter.data, task=task),
            picture=self.picture.data,
            title=self.title.data,
            clue_mode=self.clues.data,
            groups=ticked_groups(),
            has_pattern_keys=self.patterns.data,
            word_count=self.count.data,
            shuffles=self.shuffle.data if self.shuffle.raw_data else None,
            timer_seconds=self.timer.data,
            generates_names=self.generated_names.data,
            allows_hints=self.hints.data,
            says_words=self.say.data,
            is_cheat=self.is_cheat,
            team_count=self.teams.data or 0,
            size_cap=self.most_pupils(),
            shows_ranking=not self.hide_ranking.data,
            marks_spelling=self.mark.data is Marked.SPELLING,
            needs_cues=self.warns.data and not self.read_aloud.data,
            is_for_marks=self.for_marks.data,
            time_zone=time_zone,
            opens_at=deadlines.accept_start(self.opens.data, time_zone, deadline),
            deadline_at=deadline,
        )


class ExtrasForm(Form):
    extra_lives = Number(sentence("Extra lives"), EXTRA_LIVES)
    extra_seconds = Number(sentence("Extra seconds"), EXTRA_SECONDS)
    extra_days = Number(sentence("Extra days"), EXTRA_DAYS)

    def extras(self) -> Extras:
        return Extras(
            self.extra_lives.data or 0, self.extra_seconds.data or 0, self.extra_days.data or 0
        )
