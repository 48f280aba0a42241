"""Who did what, and who may be where. It learns only from the steps that were taken."""

from collections import defaultdict
from dataclasses import dataclass, field


@dataclass
class Go:
    """What one person did on one board. With no person, it is the class's."""

    room: int
    person: str | None
    word: str
    guesses: list[str] = field(default_factory=list)
    gave_up: bool = False
    result: str | None = None  # once it has been won or lost


@dataclass
class Move:
    """A visitor's work that is a pupil's for now."""

    visitor: str
    browser: str | None
    visitors_boards: set[str] | None = None  # fixed when the pupil comes in for themselves


class Model:
    def __init__(self):
        self.goes = {}  # by the board's id
        self.spellings = {}  # by room, person and the board's id
        self.holds = {}  # the person that a browser is in a room, by room and browser
        self.signed_in = {}  # by browser
        self.asked = {}  # the name that was typed, by room and browser
        self.barred = {}  # the person who was removed, by room and browser
        self.moves = {}  # by room and pupil
        self.closed_by_teacher = {}  # by room: the people who have been given more days since
        self.last_figures = {}  # what each pupil's page showed when it was last read
        self.told = defaultdict(set)  # the words that a person has been shown, by room and person

    def go_on(self, game):
        person = game.seat and game.seat.person
        return self.goes.setdefault(game.public_id, Go(game.room, person, game.word))

    def has_work(self, seat):
        return any((go.room, go.person) == (seat.room, seat.person) for go in self.goes.values())

    # Browsers.

    def enter(self, browser, seat, games):
        move = self.moves.get((seat.room, seat.person))
        if move and move.visitors_boards is None and browser != move.browser:
            begun = {it.public_id for it in games if it.moves not in ([], [["stop", ""]])}
            spelled = {key[2] for key in self.spellings if key[:2] == (seat.room, seat.person)}
            move.visitors_boards = begun | spelled
        self._let_go(lambda room, _, person: (room, person) == (seat.room, seat.person))
        self.holds[seat.room, browser] = seat.person
        self.asked.pop((seat.room, browser), None)

    def sign_in(self, browser, pupil):
        self._let_go(lambda _, holder, person: holder == browser and person != pupil)
        self.withdraw_requests(browser)
        self.signed_in[browser] = pupil
        for move in self.moves.values():
            move.browser = None if move.browser == browser else move.browser

    def shut_out(self, browser, people):
        self._let_go(lambda _, holder, person: holder == browser and person in people)
        if self.signed_in.get(browser) in people:
            del self.signed_in[browser]

    def hand_over(self, browser):
        self._let_go(lambda _, holder, person: holder == browser)
        self.signed_in.pop(browser, None)
        self.withdraw_requests(browser)

    def withdraw_requests(self, browser):
        self.asked = {at: name for at, name in self.asked.items() if at[1] != browser}

    def cancel_card(self, pupil):
        self._let_go(lambda _, holder, person: person == pupil)
        self.signed_in = {at: it for at, it in self.signed_in.items() if it != pupil}

    def unbar(self, seat):
        self.barred = {
            at: it for at, it in self.barred.items() if (at[0], it) != (seat.room, seat.person)
        }

    # Moving work.

    def move_work(self, visitor, pupil):
        self._give(visitor.room, visitor.person, pupil.person, lambda board: True)
        self.moves[pupil.room, pupil.person] = Move(visitor.person, visitor.browser)
        self._let_go(
            lambda room, _, it: room == pupil.room and it in {visitor.person, pupil.person}
        )

    def undo_move(self, pupil):
        move = self.moves.pop((pupil.room, pupil.person))
        visitors = move.visitors_boards
        self._give(
            pupil.room, pupil.person, move.visitor, lambda it: visitors is None or it in visitors
        )
        if pupil.browser and pupil.browser == move.browser:
            self.holds[pupil.room, pupil.browser] = move.visitor

    def _give(self, room, giver, taker, is_given):
        for board, go in self.goes.items():
            if (go.room, go.person) == (room, giver) and is_given(board):
                go.person = taker
        for at, person, board in list(self.spellings):
            if (at, person) == (room, giver) and is_given(board):
                self.spellings[room, taker, board] = self.spellings.pop((room, giver, board))
        self.told[room, giver], self.told[room, taker] = set(), set()

    def _let_go(self, is_lost):
        self.holds = {at: person for at, person in self.holds.items() if not is_lost(*at, person)}
