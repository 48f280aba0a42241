"""A room's settings, from the Teach form."""

from app.sentences import sentence
from app.services.classes.own_classes import own_class
from app.services.rooms import deadlines
from app.services.rooms.seats.accommodations import EXTRA_DAYS, EXTRA_LIVES, EXTRA_SECONDS, Extras
from app.services.rooms.settings import (
    DEFAULT_SIZE_CAP,
    SIZE_CAPS,
    TEAM_COUNTS,
    TIMER_SECONDS,
    RoomSettings,
)
from app.storage.models import SchoolClass
from app.storage.models.rooms import ModeName
from app.web import forms
from app.web.accounts.sessions import current_player
from app.web.play.pictures import picture_from_form
from app.words.reading import MAX_ENTRIES
from app.words.word_list import ClueMode


def settings_from_form() -> RoomSettings:
    time_zone = deadlines.accept_zone(forms.text_field("time_zone"))
    return RoomSettings(
        mode=forms.choice_field("mode", ModeName.PACED),
        rules=forms.rules_from_form(
            vowel_help=forms.switch_field("vowels"), first_letter=forms.switch_field("first_letter")
        ),
        picture=picture_from_form(),
        title=forms.text_field("title"),
        clue_mode=forms.choice_field("clues", ClueMode.AT_ONCE)
        if forms.text_field("clues")
        else None,
        word_count=forms.number_within(
            "count", sentence("The number of words"), range(1, MAX_ENTRIES + 1)
        ),
        shuffles=forms.switch_field("shuffle") if forms.text_field("shuffle") else None,
        timer_seconds=forms.number_within("timer", sentence("The timer"), TIMER_SECONDS),
        generates_names=forms.switch_field("generated_names"),
        allows_hints=forms.switch_field("hints"),
        is_cheat=forms.is_cheat_chosen(),
        team_count=forms.number_within("teams", sentence("The number of teams"), TEAM_COUNTS) or 0,
        size_cap=size_cap_from_form(),
        shows_ranking=not forms.switch_field("hide_ranking"),
        asks_spelling=forms.switch_field("spell"),
        is_for_marks=forms.switch_field("for_marks"),
        school_class=class_from_form(),
        time_zone=time_zone,
        deadline_at=deadlines.accept_deadline(forms.text_field("deadline"), time_zone),
    )


def size_cap_from_form() -> int:
    typed = forms.number_within("size_cap", sentence("The most pupils"), SIZE_CAPS)
    return typed or DEFAULT_SIZE_CAP


def class_from_form() -> SchoolClass | None:
    class_id = forms.text_field("class")
    return own_class(current_player(), class_id) if class_id else None


def extras_from_form() -> Extras:
    return Extras(
        forms.number_within("extra_lives", sentence("Extra lives"), EXTRA_LIVES) or 0,
        forms.number_within("extra_seconds", sentence("Extra seconds"), EXTRA_SECONDS) or 0,
        forms.number_within("extra_days", sentence("Extra days"), EXTRA_DAYS) or 0,
    )
