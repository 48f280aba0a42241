from tests.support.lesson import Lesson
from tests.support.lexicons import ENGLISH_WORDS


def test_the_cheating_host_dodges_and_then_shows_a_real_word_that_fits_and_its_hand(visitor):
    board = visitor.play(opponent="cheat", length="4")
    assert (board.text("h1"), board.has("#hand")) == ("The cheating host", False)
    assert visitor.guess(visitor.secret()).wrong == 1
    letters = iter("eaoiustrnlcdpmhgbfywkvxzjq")
    while visitor.page.outcome == "playing":
        board = visitor.guess(next(letters))
    answer, missed = board.text("#answer"), board.texts("#misses s")
    assert (board.outcome, answer in ENGLISH_WORDS, answer in missed) == ("lost", True, False)
    assert all(face in ("_", letter) for face, letter in zip(board.mask, answer, strict=True))
    assert set(missed).isdisjoint(answer)
    words_left = [int(row[1].replace(",", "")) for row in board.rows("#hand")]
    assert words_left == sorted(words_left, reverse=True)
    assert words_left[0] > 1000
    assert visitor.next_word().text("h1") == "The cheating host"
    assert not visitor.get("/").has("[name=opponent][checked]")


def test_the_cheating_host_never_uses_a_teachers_list(visitor):
    own = visitor.make_list("otter").path[-16:]
    for list_id in (own, "fr-animals"):
        assert visitor.post("/games", list=list_id, opponent="cheat").status == 422


def test_a_class_meets_the_cheating_host_only_when_the_teacher_asks(app, visitor):
    assert visitor.post("/rooms", mode="race", list="en-easy", opponent="cheat").status == 422
    lesson = Lesson(app, "together", words=[], list="en-easy", count=1, lives=1, opponent="cheat")
    teacher = lesson.start().teacher
    board = teacher.guess(teacher.secret())
    assert (board.outcome, board.has("#hand")) == ("lost", True)
    assert lesson.table()[0]["word"] == board.text("#answer")
