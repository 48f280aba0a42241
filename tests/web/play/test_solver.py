from tests.support.lesson import Lesson


def test_the_solver_lists_the_words_and_the_best_letters(visitor):
    visitor.get("/solver")
    page = visitor.submit("#solve", pattern="?tter", missed="u")
    assert (page.text("#count"), page.texts("#candidates li")) == ("1 word fits", ["otter"])
    assert page.texts(".bar") == ["o 1"]
    assert "banana" in visitor.submit("#solve", pattern="b-nana", missed="").text("#why-none")
    page = visitor.submit("#solve", pattern="c_t", missed="c")
    assert (page.status, page.one("[name=pattern]")["value"]) == (422, "c_t")


def test_the_solver_knows_no_teachers_words_and_is_shut_while_a_rooms_word_is_open(app):
    lesson = Lesson(app, "race", "Sam").start()
    sam = lesson.pupils[0]
    assert {sam.get(url).status for url in ("/solver", "/stump", "/stump/7")} == {403}
    assert (
        lesson.teacher.get("/solver?pattern=_o_o_o_").texts("#candidates li").count("bokonon") == 0
    )
    lesson.do("close")
    assert sam.get("/solver").status == 200
