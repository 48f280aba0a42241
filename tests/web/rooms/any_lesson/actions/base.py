"""An action is a kind of form: where it is found, what to type in it, and what it must do."""

import re
from typing import NamedTuple

from tests.web.rooms.any_lesson.school import BROWSERS, TEACHER


class Form(NamedTuple):
    who: str
    room: int | None
    about: str  # the name or word beside it
    url: str
    fields: dict


class Action:
    page = ""  # {room} and {school_class} stand for their addresses
    form = ""  # matches the form's id, then its fields: "void-2 void=on"
    users = (TEACHER,)
    weight = 1
    needs = frozenset()  # of a lesson's features
    may_come_late = False  # after a wait in which no page was read, so no timer has been applied

    def choices(self, school):
        """What a step may say is typed."""
        return [None]

    def typing(self, school, form, choice):
        """The fields that the choice stands for, or None if it can no longer be made."""
        return {}

    def send(self, visitor, form, typed):
        return visitor.post(form.url, **form.fields | typed)

    def follow(self, press):
        """Tell the model, and check the effect. Returns whether there was one."""
        raise NotImplementedError

    def pages(self, school):
        rooms = school.rooms if "{room}" in self.page or "{code}" in self.page else [None]
        for room in rooms:
            url = school.urls[room or 0]
            names = {"room": url, "code": url.split("/")[-1], "school_class": school.class_url}
            yield room, self.page.format(**names)

    def about(self, school, room, form_id, url):
        row = school.now.named_in(url)
        return getattr(row, "label", None) or getattr(row, "name", "")

    def forms(self, school, *, already_read=False):
        """Those that are on a page now."""
        return [
            Form(who, room, self.about(school, room, form_id, url), url, fields)
            for who in self.users
            for room, page in self.pages(school)
            if school.has_read(who, page) or not already_read
            for form_id, url, fields in school.screen(who, page).forms
            if re.match(self.form, " ".join([form_id, *map("=".join, fields.items())]) + " ")
            and self.is_meant(school, room, url)
        ]

    def is_meant(self, school, room, url):
        return True


class PupilsAction(Action):
    users = BROWSERS
    page = "{room}/play"


class Press:
    """A form that has been sent, with the records from before and after."""

    def __init__(self, school, model, form, choice, answer, before, was_on_page):
        self.school, self.model, self.form, self.choice = school, model, form, choice
        self.who, self.room, self.answer = form.who, form.room, answer
        self.before, self.after = before, school.now
        self.is_accepted = answer.status == 200
        self.was_on_page = was_on_page
        self.may_reopen_for = set()  # people whose room had ended, and may now be open
        # The seat, pupil, request or game that the form names.
        self.old, self.new = before.named_in(form.url), self.after.named_in(form.url)
        self.old_room, self.new_room = (it.rooms[form.room or 0] for it in (before, self.after))


def actions_in(*modules):
    """Each public class that the modules define, by name."""
    return {
        name: kind()
        for module in modules
        for name, kind in vars(module).items()
        if isinstance(kind, type) and kind.__module__ == module.__name__ and name[0] != "_"
    }
