"""Joining by name or card, asking the teacher, and handing a browser over."""

from tests.web.rooms.any_lesson.actions.base import PupilsAction
from tests.web.rooms.any_lesson.faults import agree, expect

NAMES = ("Dev", "Mia", "Spidey", "Ann", "Sam Lee", "Bo")


def note_entry(press, seat):
    """A pupil's arrival shuts every other pupil out of the browser."""
    press.model.enter(seat.browser, seat, press.after.games)
    if seat.pupil_id:
        others = {pupil.public_id for pupil in press.after.pupils} - {seat.person}
        press.model.shut_out(seat.browser, others)


def _room_reached(press):
    urls = [f"{url}/play" for url in press.school.urls]
    return urls.index(press.answer.path) if press.answer.path in urls else None


class _Joining(PupilsAction):
    page = "/join?code={code}"
    form = "join "
    may_come_late = True


class JoinByName(_Joining):
    weight = 3
    needs = frozenset({"visitors"})

    def choices(self, school):
        return NAMES

    def typing(self, school, form, choice):
        return {"name": choice}

    def follow(self, press):
        model, room, who = press.model, press.room, press.who
        if not press.is_accepted:
            return False
        old, new = press.before.held_by(room, who), press.after.held_by(room, who)
        if new and new.person == model.signed_in.get(who):
            note_entry(press, new)
        elif not (new and old and new.person == old.person):
            self._follow_someone_new(press, new)
        return bool(new) != isinstance(self, AskTheTeacher)

    def _follow_someone_new(self, press, seat):
        model, room, who = press.model, press.room, press.who
        held = press.before.seat_of(room, model.holds.get((room, who)))
        is_waiting = press.answer.has("#ticket")
        is_own_name = held and is_waiting and self._asked_for(press) == held.person
        if not is_own_name:
            model.holds.pop((room, who), None)
            if (held and held.pupil_id) or press.before.seat_of(room, model.signed_in.get(who)):
                model.hand_over(who)
        if seat is None:
            model.asked[room, who] = press.choice
            return
        expect(not press.before.seat_of(room, seat.person), "a typed name takes nobody's seat")
        expect(not press.old_room.is_locked, "a locked room lets nobody in unasked")
        expect((room, who) not in model.barred, "a removed browser must ask to return")
        agree(seat.name, press.choice, "a newcomer has the name that they typed")
        note_entry(press, seat)

    def _asked_for(self, press):
        (asked,) = (
            it for it in press.after.requests if (it.room, it.browser) == (press.room, press.who)
        )
        return asked.seat and asked.seat.person


class AskTheTeacher(JoinByName):
    needs = frozenset()

    def choices(self, school):
        return [*NAMES, *(seat.name for seat in school.now.seats)]

    def send(self, visitor, form, typed):
        page = super().send(visitor, form, typed)
        return visitor.submit("#join", ask="") if page.has("[name=ask]") else page


class JoinByCard(_Joining):
    weight = 4
    needs = frozenset({"class"})
    field = "name"

    def choices(self, school):
        return [pupil.label for pupil in school.now.pupils]

    def typing(self, school, form, choice):
        cards = [pupil.code for pupil in school.now.pupils if pupil.label == choice]
        return {self.field: cards[0]} if cards else None

    def follow(self, press):
        (pupil,) = (it for it in press.before.pupils if it.label == press.choice)
        model, who, room = press.model, press.who, _room_reached(press)
        if not press.is_accepted:
            seat = press.after.seat_of(press.room, pupil.public_id)
            is_due = seat and seat.in_use and not seat.has_ended
            was_handed_over = "handed over" in press.answer.text("#form-error")
            expect(was_handed_over or not is_due, "a card opens its pupil's room")
            return False
        expect(not pupil.left_at, "the card of a pupil who has left does not work")
        model.sign_in(who, pupil.public_id)
        for seat in (it for it in press.after.seats if it.person == pupil.public_id):
            if seat.room == room or model.holds.get((seat.room, who)) == seat.person:
                model.enter(who, seat, press.after.games)
        return True


class JoinAfterAnotherPupil(JoinByCard):
    """Counts as reached only if the last pupil had left another room open in the browser."""

    users = ("shared",)
    needs = frozenset({"class", "two rooms"})

    def follow(self, press):
        left_open = [
            seat
            for seat in press.before.seats
            if seat.browser == press.who and seat.room != press.room and seat.pupil_id
        ]
        is_in = super().follow(press)
        return is_in and any(it.person != press.model.signed_in[press.who] for it in left_open)


class TypeCardAlone(JoinByCard):
    page = "/join"
    weight = 1
    field = "code"


class EnterFromOwnPage(PupilsAction):
    page = "/me"
    form = "enter-"
    weight = 2
    needs = frozenset({"class"})

    def about(self, school, room, form_id, url):
        return f"room {school.urls.index('/rooms/' + form_id.removeprefix('enter-'))}"

    def follow(self, press):
        room, model = _room_reached(press), press.model
        if room is None:
            return False
        person = model.signed_in.get(press.who)
        if seat := press.after.seat_of(room, person):
            agree(seat.browser, press.who, "a pupil's own page leads to their own seat")
            note_entry(press, seat)
        return bool(seat)


class HandOver(PupilsAction):
    form = "not-you "

    def follow(self, press):
        press.model.hand_over(press.who)
        return True


class HandOverFromOwnPage(HandOver):
    page = "/me"
    needs = frozenset({"class"})
