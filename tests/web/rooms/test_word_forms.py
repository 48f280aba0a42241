import pytest

from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor

EXPORT = ["Hangman word,Clue,Note", "grey / gray,dull,/ɡreɪ/", "otter,,"]
IN_FULL = "In full: grey / gray /ɡreɪ/"


def gives_nothing_away(page):
    return not any(secret in page.html for secret in ("grey", "gray", "ɡreɪ"))


@pytest.mark.parametrize("mode", ["paced", "race"])
def test_any_form_is_guessed_and_spelled_and_the_note_waits_for_the_answer(app, mode):
    host = Visitor(app)
    page = host.post("/rooms", mode=mode, words="\n".join(EXPORT), spell="on", shuffle="off")
    lesson = Lesson.shown_on(host, page)
    lesson.pupils.append(sam := lesson.join("Sam"))
    lesson.start()
    assert sam.page.mask == "____"
    assert gives_nothing_away(sam.page)
    assert gives_nothing_away(lesson.host_page())

    sam.guess("gray")
    if mode == "race":
        assert "ɡreɪ" not in sam.page.html
        assert gives_nothing_away(lesson.press("#go"))
    assert (sam.page.text("#answer"), sam.page.text("#in-full")) == ("grey", IN_FULL)
    assert gives_nothing_away(sam.submit("#cover"))
    sam.submit("#spell-it", spelling="gray")
    row = lesson.table()[0]
    assert (row["word"], row["result"], row["spelled_right"]) == ("grey / gray", "won", "yes")


def test_a_missed_word_keeps_its_forms_and_note_on_the_projector_and_in_practice(app):
    host = Visitor(app)
    lesson = Lesson.shown_on(host, host.post("/rooms", mode="race", words="\n".join(EXPORT)))
    lesson.pupils.append(sam := lesson.join("Sam"))
    lesson.start()
    sam.miss(6)
    assert lesson.press("#go").text("#in-full") == IN_FULL
    lesson.do("close")
    assert gives_nothing_away(sam.submit("#practise"))
    assert sam.guess("gray").text("#in-full") == IN_FULL


def test_an_open_test_keeps_every_form_of_its_words_out_of_revision(visitor):
    school_class = SchoolClass(visitor, "Owls", "Sam")
    lesson = school_class.lesson("paced", words=["gray"]).start()
    school_class.arrive(0, lesson).miss(6)
    lesson.do("close")
    visitor.post("/rooms", words="grey / gray", for_marks="on", **{"class": school_class.url[-16:]})
    assert "held back" in visitor.post(f"{school_class.url}/revision").text("main")
