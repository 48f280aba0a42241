"""The kinds of lesson. A room is the Teach form's settings, with its deadline in hours from now."""

from typing import NamedTuple

_HOMEWORK = {"mode": "paced", "deadline": 30}


class Plan(NamedTuple):
    has_class: bool
    rooms: list[dict]

    @property
    def features(self):
        """What actions may need."""
        found = {"class"} if self.has_class else set()
        found |= {"two rooms"} if len(self.rooms) > 1 else set()
        for room in self.rooms:
            mode = room["mode"]
            has = {
                mode: True,
                "led": mode != "paced",
                "own boards": mode != "together",
                "lobby": "deadline" not in room,
                "visitors": "for_marks" not in room,
                "spelling": "spell" in room,
                "teams": "teams" in room,
            }
            found |= {feature for feature in has if has[feature]}
        return found


# Each with the actions that its run must reach. Between them they have every action.
LESSONS = {
    "paced": (
        Plan(False, [{"mode": "paced", "timer": 30, "spell": True}]),
        "Start JoinByName Guess GiveUp NextWord Cover Spell CopyOut Pause Resume SetDeadline Wait "
        "AskTheTeacher Approve Refuse HandOver Lock Unlock StaleForm",
    ),
    "homework": (
        Plan(True, [_HOMEWORK]),
        "JoinByCard Guess NextWord MoveWork UndoMove GiveExtras Close Reopen AllowRetry "
        "TakeOff PutBackOnRegister",
    ),
    "test": (
        Plan(True, [{"mode": "paced", "for_marks": True}, _HOMEWORK]),
        "Start Guess TypeCardAlone EnterFromOwnPage HandOverFromOwnPage NewCard Void Unvoid "
        "JoinAfterAnotherPupil",
    ),
    "race": (
        Plan(True, [{"mode": "race", "timer": 30}]),
        "Start JoinByCard Guess Reveal MoveOn Remove PutBack Rename",
    ),
    "teams": (
        Plan(True, [{"mode": "together", "teams": 2, "timer": 30}]),
        "Start JoinByCard Vote CountVotes SkipTurn AddPupil AddNamesake RenamePupil",
    ),
    "together": (
        Plan(False, [{"mode": "together", "spell": True}]),
        "Vote CountVotes GuessForTheClass Spell StopSpelling MoveOn",
    ),
}


def any_plan(dice):
    room = dict(dice.choice([plan for plan, _ in LESSONS.values()]).rooms[0])
    has_class = "for_marks" in room or dice.random() < 0.75
    extras = {"timer": 30, "spell": True}
    if has_class and room["mode"] == "race":
        extras["for_marks"] = True
    room = {name: value for name, value in room.items() if name not in extras}
    room |= {name: value for name, value in extras.items() if dice.random() < 0.4}
    return Plan(has_class, [room, _HOMEWORK] if has_class and dice.random() < 0.3 else [room])
