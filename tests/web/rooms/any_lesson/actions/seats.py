"""What the teacher does for one person in a room."""

from tests.web.rooms.any_lesson.actions.base import Action
from tests.web.rooms.any_lesson.actions.coming_and_going import NAMES, note_entry
from tests.web.rooms.any_lesson.faults import agree, expect
from tests.web.rooms.any_lesson.school import LIVES


class _OnTheRoster(Action):
    page = "{room}/pupils"
    may_come_late = True


class Approve(_OnTheRoster):
    form = r"approve-"
    weight = 5

    def follow(self, press):
        asked, model = press.old, press.model
        if not press.is_accepted or asked is None or asked.is_refused:
            return False
        expect((asked.room, asked.browser) in model.asked, "a request ends with its pupil's turn")
        seat = press.after.held_by(asked.room, asked.browser)
        expect(seat, "someone who is let in has a seat")
        if asked.seat:
            agree(seat.person, asked.seat.person, "they get the seat that they asked for")
            press.may_reopen_for = {seat.person}
        else:
            expect(not press.before.seat_of(seat.room, seat.person), "a new name has a fresh seat")
        model.unbar(seat)
        note_entry(press, seat)
        return True


class Refuse(_OnTheRoster):
    form = r"refuse-"
    weight = 2

    def follow(self, press):
        asked = press.old
        if asked and not press.after.held_by(asked.room, asked.browser):
            told = press.school.pupils(asked.room, asked.browser).text("reason")
            expect("your teacher said no" in told, "a refusal is explained", told)
        return bool(asked)


class Rename(_OnTheRoster):
    form = "rename-"

    def choices(self, school):
        return [*NAMES, "Mia A"]

    def typing(self, school, form, choice):
        return {"name": choice}

    def follow(self, press):
        if press.is_accepted:
            agree(press.new.name, press.choice, "a seat takes its new name")
        return press.is_accepted


class Remove(_OnTheRoster):
    form = "remove-"

    def follow(self, press):
        if not press.is_accepted:
            return False
        expect(press.new.is_removed, "a removed pupil is out")
        if press.old.browser:
            press.model.barred[press.room, press.old.browser] = press.old.person
        return True


class PutBack(_OnTheRoster):
    form = "put-back-"
    weight = 3

    def follow(self, press):
        if press.is_accepted:
            expect(press.new.in_use, "a pupil who is put back is in")
            press.model.unbar(press.new)
            press.may_reopen_for = {press.new.person}
        return press.is_accepted


class GiveExtras(_OnTheRoster):
    form = "extras-"
    weight = 2
    needs = frozenset({"own boards"})

    def choices(self, school):
        return ["lives=0", "lives=2", "seconds=0", "seconds=40", "days=0", "days=1", "days=3"]

    def typing(self, school, form, choice):
        name, value = choice.split("=")
        return {f"extra_{name}": value}

    def follow(self, press):
        if not press.is_accepted:
            return False
        old, new = press.old, press.new
        name, value = press.choice.split("=")
        agree(getattr(new, f"extra_{name}"), int(value), "extras are kept")
        if new.extra_days > old.extra_days:
            expect(not new.has_ended, "more days give more time")
            press.may_reopen_for = {new.person}
            press.model.closed_by_teacher.get(press.room, set()).add(new.person)
        for game in press.after.games_at(new):
            lives = max(LIVES + new.extra_lives, game.wrong_count + 1)
            expect(not game.is_open or game.lives == lives, "extra lives reach the open board")
        return True


class AllowRetry(Action):
    page = "{room}/marks"
    form = "retry-"
    weight = 3
    needs = frozenset({"own boards"})

    def follow(self, press):
        expect(press.is_accepted or not press.was_on_page, "a retry that is offered is allowed")
        if press.is_accepted:
            has_one_open = any(
                it.is_open and it.retry_number for it in press.after.games_at(press.new)
            )
            expect(press.new.retry_words or has_one_open, "a retry gives a word to play")
        return press.is_accepted


class MoveWork(_OnTheRoster):
    form = "move-"
    weight = 4
    needs = frozenset({"class", "visitors"})

    def choices(self, school):
        return [pupil.label for pupil in school.now.pupils]

    def typing(self, school, form, choice):
        options = school.teachers(form.room, "/pupils").tree.xpath("//*[@name='place']/option")
        return next(({"place": it.get("value")} for it in options if it.text == choice), None)

    def follow(self, press):
        if not press.is_accepted:
            return False
        visitor, model = press.old, press.model
        (pupil,) = (it for it in press.before.seats_in(press.room) if it.label == press.choice)
        expect(not model.has_work(pupil), "moving work replaces nobody's own")
        model.move_work(visitor, pupil)
        seat = press.after.seat_of(press.room, pupil.person)
        browsers = {visitor.browser, pupil.browser} - {None}
        expect(seat.browser in (browsers or {None}), "whoever was playing plays on")
        if seat.browser:
            note_entry(press, seat)
        press.may_reopen_for = {pupil.person}
        return True


class UndoMove(_OnTheRoster):
    form = "undo-move-"
    weight = 2
    needs = frozenset({"class", "visitors"})

    def follow(self, press):
        pupil, model = press.old, press.model
        if not press.is_accepted or (press.room, pupil.person) not in model.moves:
            return False
        model.undo_move(pupil)
        press.may_reopen_for = {pupil.person}
        return True
