"""What pupils do at a board."""

from tests.web.rooms.any_lesson.actions.base import Action, PupilsAction
from tests.web.rooms.any_lesson.faults import agree, expect
from tests.web.rooms.any_lesson.school import BROWSERS

# No word is made of these alone, so only a guess of the whole word wins.
_LETTERS = ("a", "o", "x", "z")


def _may_move(press):
    """Whether the board was open to whoever pressed."""
    game, seat = press.old, press.before.held_by(press.room, press.who)
    return bool(
        game and game.is_open and seat and game.seat is seat and not press.old_room.paused_at
    )


class _Guessing(Action):
    form = "keyboard "
    is_together = False

    def is_meant(self, school, room, url):
        return (school.now.rooms[room].mode == "together") == self.is_together

    def choices(self, school):
        return ["the word", "the word", "the word", *_LETTERS]

    def typing(self, school, form, choice):
        game = school.now.named_in(form.url)
        return {"guess": game.word if game and choice == "the word" else choice}

    def note_guess(self, press):
        go = press.model.go_on(press.old)
        guess = press.old.word if press.choice == "the word" else press.choice
        if guess in go.guesses:
            return False
        go.guesses.append(guess)
        return True


class Guess(_Guessing, PupilsAction):
    weight = 12
    needs = frozenset({"own boards"})

    def follow(self, press):
        return _may_move(press) and self.note_guess(press)


class GiveUp(PupilsAction):
    form = "give-up "
    weight = 2
    needs = frozenset({"own boards"})

    def follow(self, press):
        if _may_move(press):
            press.model.go_on(press.old).gave_up = True
        return _may_move(press)


class NextWord(PupilsAction):
    form = "next-word "
    weight = 10
    needs = frozenset({"paced"})

    def follow(self, press):
        old, new = (it.held_by(press.room, press.who) for it in (press.before, press.after))
        if not (old and new):
            return False
        was, now = (
            [game.public_id for game in records.games_at(seat)[-1:]]
            for records, seat in ((press.before, old), (press.after, new))
        )
        if was != [press.form.fields["after"]]:
            agree(now, was, "Next word on an earlier board does nothing")
        elif press.school.pupils(press.room, press.who).offers("next-word"):
            expect(now != was, "Next word gives a word")
        return now != was


class Cover(PupilsAction):
    form = "cover "
    weight = 12
    needs = frozenset({"spelling"})

    def follow(self, press):
        screen = press.school.pupils(press.room, press.who)
        expect(press.form.url not in screen.html, "a word that was covered stays covered")
        return screen.offers("spell-it")


class Spell(PupilsAction):
    form = "spell-it "
    weight = 12
    needs = frozenset({"spelling"})

    def choices(self, school):
        return ["right", "wrong"]

    def typing(self, school, form, choice):
        game = school.now.named_in(form.url)
        return game and {"spelling": game.word if choice == "right" else "mispelt"}

    def follow(self, press):
        if not press.was_on_page:
            return False
        game, seat = press.old, press.before.held_by(press.room, press.who)
        key = (press.room, seat.person, game.public_id)
        expect(key not in press.model.spellings, "a go is spelled once")
        press.model.spellings[key] = game.word if press.choice == "right" else "mispelt"
        return True


class CopyOut(PupilsAction):
    form = "copy-it "
    weight = 12
    needs = frozenset({"spelling"})

    def typing(self, school, form, choice):
        game = school.now.named_in(form.url)
        return game and {"spelling": game.word}

    def follow(self, press):
        screen = press.school.pupils(press.room, press.who)
        if press.was_on_page:
            expect(press.form.url not in screen.html, "a word is copied out once")
        return press.was_on_page


class StopSpelling(Action):
    page = "{room}"
    form = "stop-spelling "
    needs = frozenset({"spelling"})

    def follow(self, press):
        if press.was_on_page:
            screens = [press.school.pupils(press.room, browser) for browser in BROWSERS]
            expect(not any(it.offers("spell-it") for it in screens), "nobody spells a shown word")
        return press.was_on_page


class Vote(_Guessing, PupilsAction):
    weight = 8
    needs = frozenset({"together"})
    is_together = True

    def choices(self, school):
        return _LETTERS

    def follow(self, press):
        room, seat = press.old_room, press.after.held_by(press.room, press.who)
        if not (seat and press.was_on_page) or room.is_tied or press.choice in press.old.guesses:
            return False
        has_voted = (seat.vote, seat.vote_turn) == (press.choice, room.turn)
        is_on_turn = seat.team == room.turn % (room.team_count or 1)
        agree(has_voted, is_on_turn, "the team on turn votes, and no other")
        return has_voted


class GuessForTheClass(_Guessing):
    page = "{room}"
    weight = 2
    needs = frozenset({"together"})
    is_together = True

    def follow(self, press):
        return press.old.is_open and not press.old_room.paused_at and self.note_guess(press)
