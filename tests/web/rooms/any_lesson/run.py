"""One run of a lesson: choosing steps, taking them, and checking everything after each."""

from collections import defaultdict
from typing import NamedTuple

from tests.web.rooms.any_lesson.actions import coming_and_going, leading, playing, register, seats
from tests.web.rooms.any_lesson.actions.base import Press, actions_in
from tests.web.rooms.any_lesson.checks import access, agreement, work
from tests.web.rooms.any_lesson.faults import expect
from tests.web.rooms.any_lesson.model import Model
from tests.web.rooms.any_lesson.school import School

ACTIONS = actions_in(coming_and_going, playing, leading, seats, register)
WAIT, STALE = "Wait", "StaleForm"

_CHECKS = [*work.CHECKS, *access.CHECKS, *agreement.CHECKS]


class Step(NamedTuple):
    action: str
    who: str = ""
    room: int | None = None
    about: str = ""
    choice: object = None
    age: int = 0  # 1 for the last such form that was seen, 2 for the one before; 0 if on the page
    wait: int = 0  # seconds that pass first

    def __repr__(self):
        if self.action == WAIT:
            return f"wait({self.wait})"
        fields = list(self)
        while fields[-1] == self._field_defaults[self._fields[len(fields) - 1]]:
            fields.pop()
        return f"Step({', '.join(map(repr, fields))})"


def wait(seconds):
    return Step(WAIT, wait=seconds)


class Run:
    def __init__(self, app, clock, plan):
        self.school, self.model = School(app, clock, plan.has_class, plan.rooms), Model()
        self.actions = {name: it for name, it in ACTIONS.items() if it.needs <= plan.features}
        self.steps = []
        self.reached = set()  # actions that have been accepted, and had their effect
        self.seen = defaultdict(list)  # every form so far, by the first four fields of its step

    def take(self, step):
        """A step whose form is not there does nothing, so any part of a list can be replayed."""
        if step.action == WAIT:
            self.steps.append(step)
            self._wait(step.wait)
        elif form_and_typing := self._prepare(step):
            self.steps.append(step)
            self._press(step, *form_and_typing)
        else:
            return
        for check in _CHECKS:
            check(self.school, self.model)
        for name, action in self.actions.items():
            self._remember(name, action.forms(self.school, already_read=True))

    def _wait(self, seconds):
        school, before = self.school, self.school.now
        school.clock.advance(seconds=seconds)
        school.look_again()
        leading.follow_count(self.model, before, school.now)
        access.nothing_reopened(before, school.now, but_for=set())
        self.reached.add(WAIT)

    def _prepare(self, step):
        action = ACTIONS[step.action]
        on_page = [form for form in action.forms(self.school) if form[:3] == step[1:4]]
        forms = self.seen[step[:4]][-step.age :] if step.age else on_page
        if forms and action.typing(self.school, forms[0], step.choice) is not None:
            return forms[0], forms[0] in on_page
        return None

    def _press(self, step, form, was_on_page):
        school, action, before = self.school, ACTIONS[step.action], self.school.now
        self._remember(step.action, [form])
        school.clock.advance(seconds=step.wait)
        typed = action.typing(school, form, step.choice)
        answer = action.send(school.visitors[step.who], form, typed)
        expect(answer.status in {200, 404, 422}, "every form is answered", answer.status)
        school.look_again()
        if step.wait:
            leading.follow_count(self.model, before, school.now)
        press = Press(school, self.model, form, step.choice, answer, before, was_on_page)
        if action.follow(press):
            self.reached.add(step.action)
        if not was_on_page:
            self.reached.add(STALE)
        access.nothing_reopened(before, school.now, but_for=press.may_reopen_for)

    def _remember(self, name, forms):
        for form in forms:
            if form not in (seen := self.seen[name, *form[:3]]):
                seen.append(form)
