import pytest

from tests.support.lesson import WORDS, Lesson
from tests.support.school_class import SchoolClass


def marks_of(lesson):
    return [list(row.values())[:6] for row in lesson.table("marks")]


def test_a_room_for_marks_admits_only_its_register(visitor):
    assert "choose a class" in visitor.post("/rooms", words="ox", for_marks="on").text(".error")
    lesson = SchoolClass(visitor, "4B", "Sam").lesson("paced", for_marks="on")
    assert "only for its register" in lesson.join("Ghost", ask="").page.text(".error")


@pytest.mark.parametrize("mode", ["paced", "race"])
def test_answers_and_practice_are_held_back_until_it_closes(visitor, mode):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson(mode, for_marks="on", lives=1, shuffle="off").start()
    sam = year4.arrive(0, lesson)
    pages = [sam.guess("z"), sam.guess("o"), lesson.do("reveal"), sam.page, lesson.do("next")]
    pages.append(sam.post(f"{lesson.url}/play"))
    assert pages[1].mask == "_______"
    assert not any("bokonon" in page.html or page.has("#practise") for page in pages)
    own_id = lesson.host_page("/pupils").one("#pupils tbody tr")["id"][-16:]
    assert sam.in_another_tab().post("/games", list=own_id).status == 422
    lesson.do("close")
    assert sam.page.has("#practise")


def test_it_warns_while_the_list_has_a_practice_link(visitor):
    list_path = visitor.make_list("the Bokonon\nvole", title="Week 1").path
    visitor.submit("#sharing")
    lesson = SchoolClass(visitor, "4B", "Sam").lesson("paced", for_marks="on")
    assert "practice link of “Week 1”" in lesson.host_page().text("[id^=shared]")
    visitor.post(f"{list_path}/sharing", shared="off")
    assert not lesson.host_page().has("[id^=shared]")


def test_every_room_has_marks_and_a_race_counts_the_words_that_it_reached(app):
    lesson = Lesson(app, "race", "Zed", "Ada", hints="on").start()
    lesson.pupils[0].submit("#take-hint")
    lesson.pupils[0].win(misses=2)
    lesson.do("next")
    lesson.do("close")
    assert list(lesson.table("marks")[0])[:6] == [
        *("pupil", "solved", "out_of", "percent", "wrong_guesses", "hints")
    ]
    assert marks_of(lesson) == [["Zed", "1", "2", "50", "2", "1"], ["Ada", "0", "2", "0", "0", "0"]]


def test_a_retry_replays_only_the_missed_words_even_after_closing(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson("race", words=WORDS[:2], for_marks="on").start()
    sam = year4.arrive(0, lesson)
    sam.miss(6)
    lesson.do("next")
    sam.win()
    lesson.do("next")
    lesson.host_page("/marks")
    visitor.submit("#retry-1")
    assert marks_of(lesson) == [["Sam", "1", "2", "50", "6", "0"]]
    assert (sam.reload().text("#word-number"), sam.secret()) == ("Second go", WORDS[0])
    assert sam.win(misses=1).has("#summary")
    assert marks_of(lesson) == [["Sam", "2", "2", "100", "1", "0"]]
    assert "retried" in lesson.host_page("/marks").text("#marks tbody th")


def test_a_voided_word_can_be_counted_again(app):
    lesson = Lesson(app, "paced", "Sam")
    lesson.host_page("/marks")
    for out_of in ("2", "3"):
        lesson.teacher.submit("#void-0")
        assert lesson.table("marks")[0]["out_of"] == out_of


def test_closing_the_room_does_not_cancel_a_retry(app):
    lesson = Lesson(app, "paced", "Sam", words=WORDS[:1], spell="on").start()
    sam = lesson.pupils[0]
    sam.miss(6)
    sam.submit("#cover")
    sam.submit("#spell-it", spelling="bocconon")
    lesson.host_page("/marks")
    lesson.teacher.submit("#retry-1")
    lesson.do("close")
    sam.win()
    sam.submit("#cover")
    sam.submit("#spell-it", spelling="bokonon")
    assert [lesson.table("marks")[0][it] for it in ("solved", "spelled")] == ["1", "1"]


def test_held_back_words_reach_no_other_room_and_an_earlier_sitting_is_pointed_out(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    first, second = (year4.lesson("paced", for_marks="on").start() for _ in range(2))
    year4.arrive(0, first).miss(6)
    assert "Close this room first" in visitor.post(f"{first.url}/missed").text(".notice")
    assert not visitor.get(year4.url).has("#revise")
    assert not second.host_page().has("#closed-tests")
    first.do("close")
    assert second.host_page().has("#closed-tests")


def test_a_register_pupil_who_was_sent_out_keeps_their_row(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    lesson = year4.lesson("race").start()
    year4.arrive(0, lesson).win()
    lesson.for_pupil("Sam", "remove")
    assert [row[:2] for row in marks_of(lesson)] == [["Sam", "1"], ["Kim", ""]]


def test_a_void_word_scores_nowhere(app):
    lesson = Lesson(app, "race", "Sam", words=WORDS[:1]).start()
    lesson.pupils[0].win()
    lesson.do("words/0/void", void="on")
    assert not lesson.do("close").has("#podium")
    assert lesson.pupils[0].page.text("#summary") == "All done! You solved 0 of 0."


def test_an_open_test_cannot_be_rerun_unmarked_or_lose_its_class(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson("paced", for_marks="on").start()
    assert "Close this room first" in lesson.do("again").text(".notice")
    assert "needs these cards" in visitor.post(f"{year4.url}/delete").html
