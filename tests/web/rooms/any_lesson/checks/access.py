"""Everyone is where they should be, can play what is theirs to play, and sees no word early."""

from app.clock import utc_now
from tests.web.rooms.any_lesson.faults import agree, expect
from tests.web.rooms.any_lesson.school import BROWSERS, WORDS


def browsers_hold_the_seats_they_were_given(school, model):
    for room in school.rooms:
        for browser in BROWSERS:
            given = school.now.seat_of(room, model.holds.get((room, browser)))
            wanted = given.label if given and given.in_use else None
            held, screen = school.now.held_by(room, browser), school.pupils(room, browser)
            agree(held and held.label, wanted, "a browser has the seat that it was given")
            agree(screen.text("pupil-name") or None, wanted, "a pupil's page has their name")
    agree(school.now.signed_in_browsers, set(model.signed_in), "only a card signs a browser in")
    for browser, person in model.signed_in.items():
        greetings = [f"Hello, {it.label}!" for it in school.now.pupils if it.public_id == person]
        found = school.screen(browser, "/me").texts("//h1")
        agree(found, greetings, "a card signs in its own pupil")


def open_rooms_match_the_register(school, model):
    for number, room in enumerate(school.now.rooms):
        is_overdue = room.deadline_at and room.deadline_at <= utc_now()
        for pupil in school.now.pupils:
            seat = school.now.seat_of(number, pupil.public_id)
            if pupil.left_at:
                expect(not (seat and seat.in_use), "a pupil who has left is in no room", pupil)
            elif room.phase != "closed" and not is_overdue and room.open_only_for is None:
                expect(seat and not seat.has_left, "each pupil has a seat in an open room", pupil)


def boards_are_open_only_while_there_is_time(school, model):
    for game in school.now.games:
        room, seat = school.now.rooms[game.room], game.seat
        if game.is_open and not game.retry_number:
            is_its_time = room.mode == "paced" or game.word_index == room.word_index
            may_play = seat is None or (seat.in_use and not seat.has_ended)
            expect(room.phase == "open" and is_its_time and may_play, "a board ends on time", game)


def homework_is_open_until_each_deadline(school, model):
    for seat in school.now.seats:
        is_allowed = seat.person in model.closed_by_teacher.get(seat.room, {seat.person})
        if seat.in_use and seat.deadline and is_allowed:
            agree(seat.has_ended, seat.is_overdue, "homework is open until a pupil's own deadline")


def everyone_can_play_what_is_theirs(school, model):
    for seat in school.now.seats:
        room = school.now.rooms[seat.room]
        if (
            seat.browser
            and seat.in_use
            and not room.paused_at
            and _has_a_word_to_play(school, seat)
        ):
            screen = school.pupils(seat.room, seat.browser)
            can_play = screen.offers("keyboard", "next-word", "cover", "spell-it", "copy-it")
            expect(can_play, "a pupil with a word to play can get to it", seat.label, seat.room)


def no_word_shows_early(school, model):
    for number, room in enumerate(school.now.rooms):
        for word in _words_on(school.teachers(number), number):
            is_out = room.mode != "paced" and _is_out_for_all(room, WORDS[number].index(word))
            expect(is_out, "no word shows early on the projector", word)
        for browser in BROWSERS:
            seat, shown = school.now.held_by(number, browser), school.pupils(number, browser)
            for word in _words_on(shown, number):
                is_allowed = seat and _may_see(school, seat, word) and not shown.offers("spell-it")
                expect(is_allowed, "no word shows early to a pupil", browser, word)
                model.told[number, seat.person].add(word)
    for game in school.now.games:
        if game.is_open and game.seat and not game.retry_number:
            told = model.told[game.room, game.seat.person]
            expect(game.word not in told, "a word that was shown is not played again", game.word)


def nothing_reopened(before, after, but_for):
    for old in before.seats:
        new = after.seat_of(old.room, old.person)
        if old.has_ended and new and new.in_use and old.person not in but_for:
            expect(new.has_ended, "a room opens again only for those it was opened for", old.label)


def _has_a_word_to_play(school, seat):
    room, games = school.now.rooms[seat.room], school.now.games_at(seat)
    if set(seat.retry_words) - set(room.void_positions) or any(it.is_open for it in games):
        return True
    if room.phase != "open" or seat.has_ended or room.mode == "together":
        return False
    done = {game.word_index for game in games if not game.is_stopped}
    if room.mode == "race":
        # A latecomer whose time ran out has a stopped board, and waits for the next word.
        return room.word_index not in {it.word_index for it in games} or (
            room.word_index not in done and not room.timer_seconds
        )
    return bool(set(range(room.word_count)) - set(room.void_positions) - done)


def _words_on(screen, room):
    return [word for word in WORDS[room] if word in screen.html]


def _is_out_for_all(room, position):
    if room.is_for_marks and room.phase != "closed":
        return False
    is_past = position < room.word_index or (position == room.word_index and room.phase != "open")
    return is_past and room.phase != "lobby"


def _may_see(school, seat, word):
    room = school.now.rooms[seat.room]
    games = [game for game in school.now.games_at(seat) if game.word == word]
    if any(game.is_open for game in games):
        return False
    if any(game.status == "won" for game in games):
        return True
    if room.mode != "paced":
        return _is_out_for_all(room, WORDS[seat.room].index(word))
    is_held_back = room.is_for_marks and room.phase != "closed"
    return not is_held_back and any(not game.is_stopped for game in games)


CHECKS = [
    browsers_hold_the_seats_they_were_given,
    open_rooms_match_the_register,
    boards_are_open_only_while_there_is_time,
    homework_is_open_until_each_deadline,
    everyone_can_play_what_is_theirs,
    no_word_shows_early,
]
