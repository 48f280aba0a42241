"""Changes to a class's register."""

from tests.web.rooms.any_lesson.actions.base import Action
from tests.web.rooms.any_lesson.faults import agree, expect

_NAMES = ("Ann", "Bo", "Dev", "Sam Lee")
_MOST_PUPILS = 5


def _on_register(records):
    return sorted(pupil.name for pupil in records.pupils if not pupil.left_at)


class AddPupil(Action):
    page = "{school_class}/add"
    form = "word-box "
    may_come_late = True
    needs = frozenset({"class"})

    def choices(self, school):
        return _NAMES

    def typing(self, school, form, choice):
        return {"words": f"Name\n{choice}"} if len(school.now.pupils) < _MOST_PUPILS else None

    def send(self, visitor, form, typed):
        super().send(visitor, form, typed)
        return visitor.submit("#preview")

    def follow(self, press):
        if press.is_accepted:
            wanted = sorted([*_on_register(press.before), press.choice])
            agree(_on_register(press.after), wanted, "a pupil is added")
            press.may_reopen_for = {it.public_id for it in press.before.pupils if it.left_at}
        return press.is_accepted


class AddNamesake(AddPupil):
    weight = 0.5

    def choices(self, school):
        return [pupil.name for pupil in school.now.pupils] or _NAMES

    def send(self, visitor, form, typed):
        page = Action.send(self, visitor, form, typed)
        ticked = {"add_namesakes": "on"} if page.has("#already-there") else {}
        return visitor.submit("#preview", **ticked)


class _OnAPupilsPage(Action):
    may_come_late = True
    needs = frozenset({"class"})

    def pages(self, school):
        return [(None, f"{school.class_url}/pupils/{it.public_id}") for it in school.now.pupils]


class RenamePupil(_OnAPupilsPage):
    form = "change-member "

    def choices(self, school):
        return _NAMES

    def typing(self, school, form, choice):
        return {"name": choice}

    def follow(self, press):
        if press.is_accepted:
            agree(press.new.name, press.choice, "a pupil takes their new name")
        return press.is_accepted


class NewCard(_OnAPupilsPage):
    form = "reissue "
    weight = 0.5

    def follow(self, press):
        if press.is_accepted:
            expect(press.new.code != press.old.code, "a new card has a new code")
            press.model.cancel_card(press.old.public_id)
        return press.is_accepted


class TakeOff(_OnAPupilsPage):
    form = "remove-member "
    weight = 0.7

    def follow(self, press):
        if press.is_accepted:
            expect(press.new is None or press.new.left_at, "a pupil is taken off the register")
            press.model.cancel_card(press.old.public_id)
        return press.is_accepted


class PutBackOnRegister(_OnAPupilsPage):
    form = "put-back "
    weight = 3

    def follow(self, press):
        if press.is_accepted:
            expect(not press.new.left_at, "a pupil is back on the register")
            press.may_reopen_for = {press.new.public_id}
        return press.is_accepted
