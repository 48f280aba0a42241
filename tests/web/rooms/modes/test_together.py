from tests.support.lesson import WORDS, Lesson
from tests.support.school_class import SchoolClass


def test_with_no_devices_the_teacher_presses_the_letters(app):
    lesson = Lesson(app, "together", words=WORDS[:2]).start()
    assert lesson.teacher.guess("z", "o").mask == "_o_o_o_"
    assert "bokonon" not in lesson.teacher.page.html
    assert lesson.teacher.guess(*"bkn").text("#answer") == "bokonon"
    assert lesson.press("#go").mask == "________"
    row = lesson.table()[0]
    assert [row[it] for it in ("pupil", "result", "guesses")] == ["The class", "won", "z o b k n"]


def test_each_pupil_has_one_changeable_vote_hidden_until_it_is_counted(app):
    lesson = Lesson(app, "together", "Sam", "Kim", "Ada").start()
    sam, kim, ada = lesson.pupils
    assert sam.guess("z", "z", "o").texts(".key.marked") == ["o"]
    kim.guess("O")
    assert (ada.guess("x").mask, ada.page.texts(".key.marked")) == ("_______", ["x"])
    page = lesson.host_page()
    assert (page.text("#go"), page.has("#tally, .marked")) == ("Count the votes (3 of 3)", False)
    page = lesson.press("#go")
    assert (page.mask, page.text("#tally")) == ("_o_o_o_", "Votes: 2 for o, 1 for x")
    assert (ada.page.mask, ada.page.has(".marked")) == ("_o_o_o_", False)


def test_a_vote_is_for_one_untried_letter_and_a_pupil_cannot_end_the_word(app):
    lesson = Lesson(app, "together", "Sam").start()
    sam = lesson.pupils[0]
    lesson.teacher.guess("o")
    assert "already tried" in sam.guess("o").message
    assert sam.guess("bokonon").message == sam.guess("zymurgy").message == "Vote for one letter."
    give_up = sam.page.one("#guess-form")["action"].replace("guess", "give-up")
    assert sam.post(give_up).outcome == "playing"


def test_the_teacher_breaks_a_tie(app):
    lesson = Lesson(app, "together", "Sam", "Kim").start()
    sam, kim = lesson.pupils
    sam.guess("o")
    kim.guess("z")
    page = lesson.press("#go")
    assert (page.mask, page.texts(".key.marked")) == ("_______", ["o", "z"])
    assert kim.guess("o").message == "The vote is closed."
    assert lesson.teacher.submit("#keyboard", guess="z").wrong == 1
    assert "You voted" in kim.guess("o").message


def test_a_timer_counts_the_votes(app, clock):
    sam = Lesson(app, "together", "Sam", timer=10).start().pupils[0]
    sam.guess("o")
    clock.advance(seconds=11)
    assert (sam.reload().mask, sam.page.text("#timer")) == ("_o_o_o_", "0:10")


def test_votes_do_not_carry_over_to_the_next_word(app):
    lesson = Lesson(app, "together", "Sam").start()
    lesson.pupils[0].guess("z")
    lesson.do("next")
    assert lesson.press("#go").wrong == 0


def test_teams_are_dealt_evenly_and_take_turns_that_can_be_skipped(app):
    lesson = Lesson(app, "together", "Sam", "Kim", "Ada", teams=2).start()
    sam, kim, _ = lesson.pupils
    assert [pupil.page.message for pupil in lesson.pupils] == [
        "Your turn, team 1! Vote for a letter.",
        "Team 1 is choosing. You are in team 2.",
        "Your turn, team 1! Vote for a letter.",
    ]
    assert [pupil.page.has("#keyboard.resting") for pupil in lesson.pupils] == [False, True, False]
    assert "not your team’s turn" in kim.guess("z").message
    sam.guess("o")
    assert lesson.press("#go").texts("#teams li") == ["Team 1: 3 points", "▶ Team 2: 0 points"]
    assert lesson.press("#skip").texts("#teams li") == ["▶ Team 1: 3 points", "Team 2: 0 points"]
    assert lesson.do("close").text("#winning-team") == "Team 1 wins!"


def test_an_empty_team_gets_no_turn(app):
    lesson = Lesson(app, "together", "Sam", "Kim", teams=3).start()
    lesson.press("#skip")
    assert lesson.press("#skip").text("#teams .on-turn").startswith("▶ Team 1")


def test_a_child_who_joins_a_lesson_with_no_devices_changes_neither_results_nor_turns(app):
    lesson = Lesson(app, "together", teams=2).start()
    for word in WORDS[:2]:
        lesson.teacher.guess(word)
        lesson.press("#go")
    lesson.join("Sam")
    on_turn = [lesson.teacher.guess(letter).text(".on-turn")[:8] for letter in "zqxj"]
    assert on_turn == ["▶ Team 2", "▶ Team 1"] * 2
    results = lesson.results()
    assert [results["The class", word] for word in WORDS] == ["won", "won", "unfinished"]
    assert results["Sam", WORDS[2]] == "unfinished"


def test_the_class_keeps_its_open_word_when_every_pupil_is_removed(visitor):
    school_class = SchoolClass(visitor, "4B", "Ann")
    lesson = school_class.lesson("together")
    school_class.arrive(0, lesson)
    lesson.start().teacher.guess("o")
    lesson.for_pupil("Ann", "remove")
    assert lesson.results()["The class", "bokonon"] == "unfinished"
