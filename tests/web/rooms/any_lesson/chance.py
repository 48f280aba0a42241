"""Choosing a run's next step."""

from tests.web.rooms.any_lesson.run import Step, wait

_SHORT_WAITS, _LONG_WAITS = (7, 33, 33, 50), (2 * 3600, 25 * 3600)
_CHANCE_OF_WAITING, _CHANCE_OF_LATE, _CHANCE_OF_STALE = 0.05, 0.05, 0.08
_FAVOUR = 12


def next_step(run, dice, favoured):
    """Likelier to be one of the `favoured` actions."""
    has_deadline = any(room.deadline_at for room in run.school.now.rooms)
    seconds = dice.choice(_SHORT_WAITS + _LONG_WAITS * 2 * has_deadline)
    if dice.random() < _CHANCE_OF_WAITING:
        return wait(seconds)
    names = list(run.actions)
    weights = [run.actions[it].weight * (_FAVOUR if it in favoured else 1) for it in names]
    while True:
        (name,) = dice.choices(names, weights)
        action, is_stale = run.actions[name], dice.random() < _CHANCE_OF_STALE
        places = _places_seen(run, name) if is_stale else _places_now(run, name)
        if places and (choices := action.choices(run.school)):
            *place, age = dice.choice(places)
            is_late = action.may_come_late and dice.random() < _CHANCE_OF_LATE
            return Step(name, *place, dice.choice(choices), age, seconds * is_late)


def _places_now(run, name):
    return [(*form[:3], 0) for form in run.actions[name].forms(run.school)]


def _places_seen(run, name):
    return [
        (*place, age + 1)
        for (action, *place), forms in run.seen.items()
        if action == name
        for age in range(len(forms))
    ]
