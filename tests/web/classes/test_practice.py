"""A pupil's daily practice."""

from datetime import UTC, datetime

import pytest

from app.services.school import purge
from tests.support.practice import give_list, play_word, practise, with_card, word_on
from tests.support.school_class import SchoolClass


@pytest.fixture
def year4(visitor, clock):
    clock.set(datetime(2026, 9, 7, 9, tzinfo=UTC))
    return SchoolClass(visitor, "Year 4", "Sam", "Kim")


def test_a_word_goes_from_guessing_with_help_to_spelling_unaided_and_is_mastered(year4, clock):
    give_list(year4, "otter\tIt swims")
    sam, asked = with_card(year4), []
    assert sam.submit("#practise").mask == "o__+_"
    for days in (0, 1, 3, 9):
        clock.advance(days=days)
        asked.append(practise(sam)["otter"])
    assert asked == ["guess", "guess+spell", "spell", "spell"]
    assert sam.page.has("#just-mastered")
    page = sam.follow("#finish")
    assert (page.text("#mastered"), page.texts(".flowers li")) == ("1 word mastered", ["otter"])
    assert year4.teacher.get(year4.url).rows("#practice-pupils") == [
        ["Sam", "1 of 7", "4", "1"],
        ["Kim", "0 of 7", "0", "0"],
    ]
    assert year4.teacher.page.rows("#register") == [["Sam", "–"], ["Kim", "–"]]

    clock.advance(days=60)
    practise(sam, misspell={"otter"})
    assert sam.get("/me").text("#mastered") == "0 words mastered"
    assert year4.teacher.reload().rows("#missed-in-practice") == [["otter", "1", "1"]]
    clock.advance(days=1)
    assert practise(sam) == {"otter": "guess+spell"}
    assert not year4.teacher.reload().has("#missed-in-practice")


def test_a_day_is_ten_words_and_ends_at_the_classes_own_midnight(year4, clock):
    year4.teacher.post(f"{year4.url}/practice", list="en-easy", time_zone="Asia/Tokyo")
    sam = with_card(year4)
    assert len(practise(sam)) == 10
    clock.advance(hours=5)
    assert "10 words today" in sam.post("/me/practice").text("#practised")
    clock.advance(hours=2)
    assert sam.get("/me").text("#words-left").startswith("10 words to go")


def test_a_board_is_carried_on_by_the_pupils_card_and_by_nobody_else(year4, stranger):
    give_list(year4, "otter\nvole")
    sam = with_card(year4)
    board = sam.submit("#practise").path
    sam.guess("t")
    assert with_card(year4).post("/me/practice").mask == "ott+_"
    for other in (with_card(year4, 1), year4.teacher, stranger):
        assert other.post(f"{board}/guess", guess="r").status == 404
    assert stranger.post("/me/practice").path == "/join"


def test_a_move_that_is_sent_twice_is_one_attempt(year4):
    give_list(year4, "otter")
    sam = with_card(year4)
    board = sam.submit("#practise").path
    for _ in range(2):
        sam.post(f"{board}/give-up")
    assert year4.teacher.get(year4.url).rows("#missed-in-practice") == [["otter", "1", "1"]]


def test_the_words_of_an_open_test_are_held_back_even_from_a_board_begun(year4):
    give_list(year4, "otter\nvole")
    sam = with_card(year4)
    board = sam.submit("#practise").path
    test = year4.lesson("paced", words=["Otter"], for_marks="on").start()
    page = sam.post(f"{board}/give-up")
    assert (page.path, "otter" in page.html.lower()) == ("/me", False)
    assert list(practise(sam)) == ["vole"]
    test.do("close")
    assert list(practise(sam)) == ["otter"]


def test_an_absentee_cannot_practise_a_tests_words_while_catching_up(year4):
    give_list(year4, "otter")
    test = year4.lesson("paced", words=["otter"], for_marks="on").start()
    test.do("close")
    test.host_page("/marks")
    year4.teacher.submit("#retry-1")
    sam = year4.arrive(0, test)
    assert practise(sam) == {}
    sam.get(f"{test.url}/play")
    sam.guess("otter")
    assert list(practise(sam)) == ["otter"]


def test_a_word_missed_in_a_room_is_practised_and_its_mark_stays(year4):
    lesson = year4.lesson("paced", words=["otter"]).start()
    sam = year4.arrive(0, lesson)
    sam.miss(6)
    marks = lesson.table("marks")
    assert sam.submit("#practise").text("#word-number") == "1 of 1"
    play_word(sam)
    assert list(practise(sam)) == ["otter"]
    assert lesson.table("marks") == marks
    assert year4.teacher.get(year4.url).rows("#practice-pupils")[0][2] == "1"


def test_practice_outlasts_a_slip_of_the_register_and_a_teacher_who_stays_away(year4, clock, app):
    give_list(year4, "otter")
    sam, teacher = with_card(year4), year4.teacher
    practise(sam)
    path = year4.pupil_page(0).path
    teacher.post(f"{path}/delete")
    assert teacher.post(f"{path}/put-back").rows("#practice-pupils")[0][2] == "1"
    sam = with_card(year4)
    for _ in range(2):
        clock.advance(days=100)
        assert next_word_after_tidying(sam) == "otter"
        play_word(sam)
    teacher.post(f"{path}/delete")
    clock.advance(days=31)
    with app.app_context():
        purge.purge_all()
    assert (teacher.get(path).status, teacher.get(year4.url).status) == (404, 200)
    assert teacher.post(f"{year4.url}/delete").path == "/classes"


def next_word_after_tidying(pupil):
    with pupil.app.app_context():
        purge.purge_all()
    pupil.post("/me/practice")
    return word_on(pupil)
