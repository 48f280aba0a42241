"""The teacher's controls for a whole room."""

from collections import Counter

from tests.web.rooms.any_lesson.actions.base import Action
from tests.web.rooms.any_lesson.faults import agree, expect
from tests.web.rooms.any_lesson.school import WORDS, in_hours


def _step_of(room):
    step = {"word": room.word_index + 1, "turn": room.turn, "times_closed": room.times_closed}
    return {"phase": room.phase} | {name: str(number) for name, number in step.items()}


class _Control(Action):
    """A button on the projector. Its id changes with the phase, so it is known by its address."""

    page = "{room}"
    address = ""
    phases = ("open", "reveal")

    def is_meant(self, school, room, url):
        return url.endswith(self.address)

    def follow(self, press):
        old, new = _step_of(press.old_room), _step_of(press.new_room)
        if not (press.form.fields.items() <= old.items() and self.is_possible(press.old_room)):
            agree(new, old, "a button for another step does nothing")
            return False
        expect(self.is_done(press), f"{self.address} has its effect", old, new)
        return True

    def is_possible(self, room):
        return room.phase in self.phases


class Start(_Control):
    address = "/start"
    phases = ("lobby",)
    weight = 8
    needs = frozenset({"lobby"})

    def is_done(self, press):
        return press.new_room.phase != "lobby"


class Reveal(_Control):
    address = "/reveal"
    phases = ("open",)
    needs = frozenset({"led"})

    def is_done(self, press):
        return _step_of(press.new_room).items() >= {
            ("word", press.form.fields["word"]),
            ("phase", "reveal"),
        }


class MoveOn(_Control):
    address = "/next"
    weight = 2
    needs = frozenset({"led"})

    def is_done(self, press):
        old, new = press.old_room, press.new_room
        later = set(range(old.word_index + 1, old.word_count)) - set(old.void_positions)
        if not later:
            return new.phase == "closed"
        return (new.phase, new.word_index) == ("open", min(later))


class SkipTurn(_Control):
    address = "/skip"
    needs = frozenset({"teams"})

    def is_possible(self, room):
        return room.phase == "open" and not room.paused_at

    def is_done(self, press):
        return press.new_room.turn > press.old_room.turn


class CountVotes(SkipTurn):
    address = "/count"
    weight = 4
    needs = frozenset({"together"})

    def is_possible(self, room):
        return super().is_possible(room) and not room.is_tied

    def is_done(self, press):
        follow_count(press.model, press.before, press.after)
        return press.new_room.is_tied or super().is_done(press)


def follow_count(model, before, after):
    """The teacher or a timer may have counted the votes, which plays the winning letter."""
    for number, (old, new) in enumerate(zip(before.rooms, after.rooms, strict=True)):
        seats = before.seats_in(number)
        votes = Counter(it.vote for it in seats if it.in_use and it.vote_turn == old.turn)
        leaders = [letter for letter, count in votes.items() if count == max(votes.values())]
        if len(leaders) == 1 and new.turn > old.turn:
            (game,) = (it for it in before.games if it.room == number and it.is_open)
            model.go_on(game).guesses.append(leaders[0])


class Pause(_Control):
    address = "/pause"

    def is_done(self, press):
        return press.new_room.paused_at


class Resume(_Control):
    address = "/resume"
    weight = 10

    def is_done(self, press):
        return not press.new_room.paused_at


class Close(_Control):
    address = "/close"
    phases = ("lobby", "open", "reveal")
    weight = 0.4

    def choices(self, school):
        """A lesson that cannot be reopened is not closed before anything has happened."""
        return [None] if school.now.rooms[0].mode == "paced" or school.now.attempts else []

    def is_done(self, press):
        press.model.closed_by_teacher[press.room] = set()
        return press.new_room.phase == "closed"


class SetDeadline(Action):
    page = "{room}/private"
    form = "set-deadline "
    needs = frozenset({"paced"})
    may_come_late = True
    is_for_closed_rooms = False

    def is_meant(self, school, room, url):
        return (school.now.rooms[room].phase == "closed") == self.is_for_closed_rooms

    def choices(self, school):
        return [1, 30, 0]  # hours from now, or no deadline

    def typing(self, school, form, choice):
        return {"deadline": in_hours(choice) if choice else ""}

    def follow(self, press):
        expect(press.is_accepted or not press.choice, "a deadline that is to come is accepted")
        if press.is_accepted:
            agree(press.new_room.phase, "open", "a new deadline opens the room")
            agree(bool(press.new_room.deadline_at), bool(press.choice), "the deadline is kept")
            press.model.closed_by_teacher.pop(press.room, None)
            press.may_reopen_for = {seat.person for seat in press.after.seats}
        return press.is_accepted


class Reopen(SetDeadline):
    weight = 3
    is_for_closed_rooms = True


class Void(Action):
    page = "{room}/marks"
    form = "void-. void=on"

    def about(self, school, room, form_id, url):
        return WORDS[room][int(form_id[-1])]

    def follow(self, press):
        position = WORDS[press.room].index(press.form.about)
        others = set(press.old_room.void_positions) - {position}
        wanted = others | {position} if press.form.fields["void"] == "on" else others
        agree(set(press.new_room.void_positions), wanted, "only the chosen word is voided or not")
        return True


class Unvoid(Void):
    form = "void-. void=off"
    weight = 3


class Lock(Action):
    page = "{room}/pupils"
    form = "lock locked=on"
    weight = 0.5

    def follow(self, press):
        agree(press.new_room.is_locked, press.form.fields["locked"] == "on", "the lock turns")
        return True


class Unlock(Lock):
    form = "lock locked=off"
    weight = 2
