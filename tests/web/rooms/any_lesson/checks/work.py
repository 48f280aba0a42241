"""Nobody's work is lost or given to another, and the database keeps one record of it."""

from collections import Counter

from tests.web.rooms.any_lesson.faults import agree, expect
from tests.web.rooms.any_lesson.school import LIVES, WORDS


def boards_hold_what_was_done(school, model):
    games = {game.public_id: game for game in school.now.games}
    for board, go in model.goes.items():
        game = games.get(board)
        expect(game and (not game.seat or not game.seat.is_set_aside), "no work is lost", go)
        agree(game.seat and game.seat.person, go.person, "work stays with whoever did it")
        expect(go.result in {None, _result_of(game)}, "a result never changes", go, game)
        go.result = None if game.is_open or game.is_stopped else game.status
    for game in games.values():
        go = model.goes.get(game.public_id)
        guesses = go.guesses if go else []
        agree(game.guesses, guesses, "a board has the guesses that were accepted")
        agree(game.status == "won", game.word in guesses, "a word is won by guessing it")
        is_earned = (go and go.gave_up) or sum(it not in game.word for it in guesses) >= LIVES
        is_timed = school.now.rooms[game.room].timer_seconds and not game.retry_number
        expect(_result_of(game) != "lost" or is_earned or is_timed, "a loss has a cause", game)
        expect(not (go and go.gave_up) or game.status == "lost", "giving up loses", game)


def spellings_are_kept(school, model):
    kept = {
        (it.room, it.seat.person, game.public_id): it.typed
        for it in school.now.attempts
        for game in school.now.games
        if it.typed and _go_of(game) in {_go_of(it), (it.room, 0, it.word_index, 0)}
    }
    agree(kept, model.spellings, "a spelling stays with whoever typed it")


def each_ended_board_has_its_attempt(school, model):
    now = school.now
    ended = [
        (_go_of(game), _result_of(game), game.guesses) for game in now.games if not game.is_open
    ]
    recorded = [
        (_go_of(it), it.outcome, [text for text, _ in it.guesses])
        for it in now.attempts
        if it.kind == "guess" or it.seat is None
    ]
    agree(sorted(recorded), sorted(ended), "each ended board has exactly its attempt")
    counted = Counter(
        (it.room, it.seat_id, it.word_index, it.kind) for it in now.attempts if it.is_counted
    )
    for it in now.attempts:
        agree(counted[it.room, it.seat_id, it.word_index, it.kind], 1, "one go at a word counts")
        agree(it.pupil_id, it.seat and it.seat.pupil_id, "an attempt is its seat's pupil's")
        is_void = it.word_index in now.rooms[it.room].void_positions
        agree(it.is_void, is_void, "a void word's attempts are void")


def an_open_board_is_its_seats_newest(school, model):
    """So a seat has at most one, and its pupil can reach it."""
    for seat in school.now.seats:
        games = school.now.games_at(seat)
        expect(
            not any(it.is_open for it in games[:-1]), "only a seat's newest board is open", games
        )
        goes = [_go_of(game) for game in games]
        expect(len(set(goes)) == len(goes), "a word is dealt once for each go", goes)


def downloads_hold_what_was_done(school, model):
    """The latest go with a guess in it counts. A retry that is under way replaces nothing yet."""
    for room in school.rooms:
        rows = {(it["pupil"], it["word"]): it for it in school.table(room, "report")}
        for seat in school.now.seats_in(room):
            is_reported = seat.pupil_id or not seat.is_removed
            for word in WORDS[room] if is_reported and seat.has_joined else []:
                games = [game for game in school.now.games_at(seat) if game.word == word]
                games.sort(key=lambda game: game.retry_number)
                if games:
                    finished = [it for it in games if not (it.is_open or it.is_stopped)]
                    replacing = [it for it in finished if it.guesses] or finished[:1]
                    counted, row = (replacing or games[:1])[-1], rows[seat.label, word]
                    found = (row["result"], row["guesses"].split())
                    agree(found, (_result_of(counted), counted.guesses), "report.csv has the work")


def _go_of(row):
    return row.room, row.seat_id or 0, row.word_index, row.retry_number


def _result_of(game):
    if game.is_open or game.is_stopped:
        return "unfinished" if game.guesses else "not started"
    return game.status


CHECKS = [
    boards_hold_what_was_done,
    spellings_are_kept,
    each_ended_board_has_its_attempt,
    an_open_board_is_its_seats_newest,
    downloads_hold_what_was_done,
]
