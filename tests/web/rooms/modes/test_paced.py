from tests.support.lesson import WORDS, Lesson


def words_in_order(pupil, count):
    order = [pupil.secret()]
    while len(order) < count:
        pupil.win()
        pupil.next_word()
        order.append(pupil.secret())
    return order


def test_each_pupil_meets_every_word_once_in_an_order_of_their_own(app):
    words = [f"word{letter}" for letter in "abcdefghijkl"]
    sam, kim = Lesson(app, "paced", "Sam", "Kim", words=words).start().pupils
    orders = words_in_order(sam, 12), words_in_order(kim, 12)
    assert sorted(orders[0]) == sorted(orders[1]) == words
    assert orders[0] != orders[1]
    assert sam.win().text("#summary") == "All done! You solved 12 of 12."


def test_there_is_no_next_word_before_the_start_or_while_one_is_open(app):
    lesson = Lesson(app, "paced", "Sam")
    sam = lesson.pupils[0]
    assert not sam.post(f"{lesson.url}/play").has("#game")
    lesson.start()
    first = sam.secret()
    sam.post(f"{lesson.url}/play")
    assert sam.secret() == first


def test_a_pupil_can_resume_days_later(app, clock):
    sam = Lesson(app, "paced", "Sam").start().pupils[0]
    board = sam.miss(2)
    clock.advance(days=3)
    sam.get("/join")
    assert sam.follow("#places a").wrong == board.wrong


def test_a_timer_runs_for_each_word_and_stands_still_in_a_pause(app, clock):
    lesson = Lesson(app, "paced", "Sam", timer=30).start()
    sam = lesson.pupils[0]
    sam.miss(1)
    clock.advance(seconds=20)
    lesson.press("#pause")
    clock.advance(minutes=10)
    assert (sam.miss(1).wrong, sam.page.text("#timer")) == (1, "0:10")
    lesson.press("#go")
    clock.advance(seconds=9)
    assert sam.miss(1).wrong == 2
    clock.advance(seconds=2)
    word = sam.secret()
    assert (sam.guess(word).outcome, sam.page.text("#answer")) == ("lost", word)
    row = next(row for row in lesson.table() if row["word"] == word)
    assert (row["result"], row["seconds"]) == ("lost", "30")
    assert sam.next_word().text("#timer") == "0:30"


def test_who_is_stuck_done_or_away_is_on_a_page_of_its_own(app, clock):
    lesson = Lesson(app, "paced", "Done", "Stuck", "Busy", "Away", words=WORDS[:1]).start()
    done, stuck, busy, _ = lesson.pupils
    clock.advance(minutes=1)
    done.win()
    stuck.miss(5)
    busy.miss(1)
    assert lesson.states() == {
        "Done": "Finished",
        "Stuck": "May be stuck",
        "Busy": "Playing",
        "Away": "Away",
    }
    assert "Stuck" not in lesson.host_page().html


def test_closing_ends_every_board(app):
    lesson = Lesson(app, "paced", "Sam").start()
    sam = lesson.pupils[0]
    sam.miss(1)
    lesson.press("#close")
    assert (sam.miss(1).wrong, sam.page.has("#summary")) == (1, True)
    assert sorted(lesson.results().values()) == ["not started", "not started", "unfinished"]
