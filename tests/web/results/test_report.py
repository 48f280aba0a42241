import random
from string import ascii_lowercase

import pytest

from tests.support.lesson import WORDS, Lesson


def play_at_random(pupil, dice):
    """Returns the report's row for the board, worked out here without the engine."""
    word, tried = pupil.secret(), []
    letters = sorted(ascii_lowercase, key=lambda it: dice.random() - 0.6 * (it in word))
    result = "not started"
    for letter in letters[: dice.choice([0, 2, 26, 26])]:
        pupil.client.post(pupil.page.one("#guess-form")["action"], data={"guess": letter})
        tried.append(letter)
        wrong = len(set(tried) - set(word))
        result = "won" if set(word) <= set(tried) else "lost" if wrong == 4 else "unfinished"
        if result != "unfinished":
            break
    return word, (result, str(len(set(tried) - set(word))), " ".join(tried))


@pytest.mark.long
@pytest.mark.parametrize("mode", ["race", "paced"])
def test_the_report_of_a_40_pupil_lesson_equals_the_tests_own_tally(app, mode):
    dice, names = random.Random(40), [f"Pupil {number}" for number in range(40)]
    lesson = Lesson(app, mode, *names, lives=4).start()
    tally = {(name, word): ("not started", "0", "") for name in names for word in WORDS}
    working = dict(zip(names, lesson.pupils, strict=True))
    for _ in WORDS:
        for name, pupil in list(working.items()):
            word, tally[name, word] = play_at_random(pupil, dice)
            if mode == "paced" and tally[name, word][0] in {"won", "lost"}:
                pupil.post(f"{lesson.url}/play")
            elif mode == "paced":
                del working[name]
        if mode == "race":
            lesson.do("next")
    lesson.do("close")

    rows = lesson.table()
    assert list(rows[0]) == ["pupil", "word", "result", "wrong_guesses", "guesses", "seconds"]
    assert len(rows) == 120
    assert {tuple(row.values())[:2]: tuple(row.values())[2:5] for row in rows} == tally
    assert {row[0] for row in tally.values()} == {"won", "lost", "unfinished", "not started"}


@pytest.fixture
def taught(app):
    lesson = Lesson(app, "race", "=1+1", "Kim", lives=2, title="Cradle").start()
    formula, kim = lesson.pupils
    formula.win()
    kim.guess("o", "z", "y")
    lesson.do("next")
    formula.win(misses=1)
    kim.win()
    lesson.do("close")
    return lesson


def test_the_page_has_a_grid_the_hardest_words_and_each_pupils_guesses(taught):
    page = taught.host_page("/report")
    assert page.rows(".grid") == [["=1+1", "2", "✓ 0", "✓ 1", "–"], ["Kim", "1", "✗ 2", "✓ 0", "–"]]
    assert page.rows("#hardest") == [["bokonon", "1 of 2", "1.0"], ["wampeter", "2 of 2", "0.5"]]
    assert page.rows("#pupil-2")[0] == ["bokonon", "lost", "o (z) (y)"]


def test_a_name_that_is_a_formula_stays_text(taught):
    assert taught.table()[0]["pupil"] == "'=1+1"


def test_one_click_makes_a_room_from_the_missed_words(taught):
    taught.host_page("/report")
    code = taught.teacher.submit("#missed-room").text("#room-code")
    assert code != taught.code
    assert taught.teacher.get(f"/rooms/{code}/report").text("h1") == "Report: Cradle: missed words"
    taught.teacher.post(f"/rooms/{code}/start")
    board = taught.pupils[1].post("/join", code=code, name="Kim")
    assert (board.text("#word-number"), board.mask) == ("1 of 1", "_______")


def test_each_pupil_can_practise_their_own_misses_and_nobody_elses(taught):
    formula, kim = taught.pupils
    assert not formula.page.has("#practise")
    kims_list = kim.page.one("#practise [name=list]")["value"]
    assert kim.submit("#practise").text("h1") == "Your missed words"
    assert kim.win().text("#answer") == "bokonon"
    assert formula.post("/games", list=kims_list).status == 404
    assert taught.results()["Kim", "bokonon"] == "lost"


def test_practice_never_deals_a_word_that_is_still_being_raced(app):
    lesson = Lesson(app, "race", "Sam", lives=1).start()
    lesson.pupils[0].guess("z")
    own_id = lesson.host_page("/pupils").one("#pupils tbody tr")["id"][-16:]
    assert lesson.pupils[0].post("/games", list=own_id).status == 422


def test_a_race_word_that_nobody_tried_is_missed_by_all(app):
    lesson = Lesson(app, "race", "Sam", "Kim", words=WORDS[:2]).start()
    lesson.pupils[0].win()
    lesson.do("next")
    lesson.do("next")
    page = lesson.host_page("/report")
    assert [row[:2] for row in page.rows("#hardest")] == [
        ["wampeter", "0 of 2"],
        ["bokonon", "1 of 2"],
    ]
    assert page.text("#missed-room") == "New room from the 2 words missed"


def test_pupils_who_made_no_guess_do_not_make_a_word_look_easy(app):
    lesson = Lesson(app, "race", "Sam", "Kim", "Ada", words=WORDS[:2]).start()
    lesson.pupils[0].win(misses=3)
    lesson.do("next")
    lesson.do("next")
    rows = lesson.host_page("/report").rows("#hardest")
    assert rows == [["wampeter", "0 of 3", "–"], ["bokonon", "1 of 3", "3.0"]]
