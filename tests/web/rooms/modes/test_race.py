from tests.support.lesson import WORDS, Lesson


def test_the_projected_page_shows_no_word_letter_or_guess(app):
    lesson = Lesson(app, "race", "Sam", "Kim")
    pages = [lesson.host_page(), lesson.start().host_page()]
    lesson.pupils[0].guess("bokonon")
    lesson.pupils[1].guess("o", "zymurgy")
    pages += [lesson.host_page(), lesson.host_page("/pupils"), lesson.host_page("/private")]
    assert not any(text in page.html for page in pages for text in [*WORDS, "zymurgy"])
    assert (pages[2].mask, pages[2].text("#meter-label")) == ("_______", "1 of 2 finished")


def test_a_winners_screen_covers_the_word_until_it_is_closed_for_all(app):
    lesson = Lesson(app, "race", "Sam", "Kim").start()
    sam = lesson.pupils[0]
    board = sam.guess("z", *"bokn")
    assert (board.outcome, board.wrong, board.mask) == ("won", 1, "_______")
    assert not board.has("#answer, .key.hit, #misses s")
    assert "bokonon" not in board.html
    lesson.press("#go")
    assert (sam.page.text("#answer"), sam.page.mask) == ("bokonon", "bokonon")


def test_a_loser_is_not_told_but_may_keep_guessing_for_no_points(app):
    lesson = Lesson(app, "race", "Sam", lives=1).start()
    sam = lesson.pupils[0]
    board = sam.guess("z", "y", "o")
    assert (board.outcome, board.wrong, board.mask) == ("lost", 1, "_o_o_o_")
    board = sam.guess("bokonon")
    assert (board.outcome, "bokonon" in board.html) == ("lost", False)
    lesson.press("#go")
    assert sam.page.text("#points b") == "0 points"
    assert [lesson.table()[0][column] for column in ("result", "guesses")] == ["lost", "z"]


def test_a_late_guess_never_lands_on_the_next_word(app):
    lesson = Lesson(app, "race", "Sam").start()
    lesson.teacher.post(f"{lesson.url}/next")
    board = lesson.pupils[0].guess("w")
    assert (board.mask, board.text("#last-word b")) == ("________", "bokonon")
    assert "Too late" in board.message
    assert [row["guesses"] for row in lesson.table()] == ["", "", ""]


def test_a_double_click_on_next_skips_no_word(app):
    lesson = Lesson(app, "race").start()
    for _ in range(2):
        page = lesson.do("next", word="1")
    assert page.text("#word-number") == "Word 2 of 3"


def test_the_servers_timer_reveals_and_moves_on_but_skips_nothing_while_unwatched(app, clock):
    lesson = Lesson(app, "race", "Sam", timer=20).start()
    sam = lesson.pupils[0]
    sam.guess("o")
    clock.advance(seconds=21)
    assert (sam.guess("bokonon").outcome, sam.page.text("#answer")) == ("lost", "bokonon")
    clock.advance(hours=1)
    assert (sam.reload().text("#word-number"), sam.page.text("#timer")) == ("2 of 3", "0:20")
    assert lesson.results()["Sam", "bokonon"] == "lost"


def test_a_pause_freezes_the_timer_and_the_boards(app, clock):
    lesson = Lesson(app, "race", "Sam", timer=20).start()
    sam = lesson.pupils[0]
    lesson.press("#pause")
    clock.advance(minutes=5)
    assert sam.guess("o").mask == "_______"
    assert lesson.press("#go").text("#timer") == "0:20"
    assert sam.guess("o").mask == "_o_o_o_"


def test_accuracy_comes_before_speed_and_the_ranking_can_be_hidden(app, clock):
    lesson = Lesson(app, "race", "Slow", "Sloppy", "Quick", "Idle", "Away", words=WORDS[:1]).start()
    slow, sloppy, quick, *_ = lesson.pupils
    sloppy.win(misses=1)
    clock.advance(seconds=5)
    quick.win()
    clock.advance(minutes=5)
    slow.win()
    assert lesson.press("#go").texts("#ranking li") == ["Quick 160", "Slow 160", "Sloppy 150"]
    assert lesson.press("#go").texts("#podium bdi") == ["Quick", "Slow", "Sloppy"]
    assert slow.page.text("#points") == "160 points, in place 2"
    assert "Quick" not in lesson.press("#ranking-switch").html
    assert slow.page.text("#points") == "160 points"


def test_closing_before_the_start_shows_no_word(app):
    assert "bokonon" not in Lesson(app, "race", "Sam").do("close").html


def test_between_words_nobody_is_done_or_placed_for_doing_nothing(app, clock):
    lesson = Lesson(app, "race", "Sam", "Kim").start()
    clock.advance(minutes=5)
    lesson.pupils[0].win()
    lesson.press("#go")
    assert lesson.states() == {"Sam": "Ready", "Kim": "Away"}
    assert lesson.pupils[1].page.text("#points") == "0 points"


def test_a_latecomer_is_ranked_by_the_rooms_clock(app, clock):
    lesson = Lesson(app, "race", "Sam").start()
    clock.advance(seconds=20)
    lesson.pupils[0].win()
    clock.advance(seconds=20)
    lesson.join("Late").win()
    assert lesson.press("#go").texts("#ranking li") == ["Sam 160"]


def test_one_who_comes_as_the_time_runs_out_has_not_started(app, clock):
    lesson = Lesson(app, "race", "Sam", timer=20).start()
    clock.advance(seconds=17)
    late = lesson.join("Late")
    clock.advance(seconds=4)
    results = lesson.results()
    assert (results["Sam", WORDS[0]], results["Late", WORDS[0]]) == ("lost", "not started")
    lesson.do("close")
    assert not late.reload().has("#practise")
