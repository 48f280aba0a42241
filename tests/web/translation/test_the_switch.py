"""The person's choice of language, and the class's."""

import pytest

from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


@pytest.fixture(autouse=True)
def in_two_languages(use_translations, pseudo_translations):
    use_translations(pseudo_translations)


def language_of(page):
    return page.one("html")["lang"]


def choose(visitor, code):
    return visitor.press(f".language-switch [value={code}]")


def test_a_choice_beats_the_browser_keeps_the_page_and_outlasts_signing_in(visitor):
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en-GB"
    assert visitor.get("/teach?list=en-easy").texts(".language-switch button") == [
        "English",
        "العربية",
    ]
    page = choose(visitor, "ar")
    assert (language_of(page), page.response.request.full_path) == ("ar", "/teach?list=en-easy")
    assert language_of(visitor.register("Ms Hall")) == "ar"


@pytest.mark.parametrize("back", ["//other.test/", "/\\other.test", "/\t/other.test", "https://x"])
def test_the_switch_never_leads_to_another_site(visitor, back):
    response = visitor.client.post("/language", data={"page_language": "ar", "back": back})
    assert response.location == "/"


def test_a_language_that_there_is_not_is_refused(visitor):
    assert visitor.post("/language", page_language="../ar").status == 422
    visitor.client.set_cookie("hangman_language", "../ar")
    assert language_of(visitor.get("/")) == "en"


def test_a_class_s_language_is_for_its_pupils_and_cards_until_a_pupil_chooses(visitor):
    school_class = SchoolClass(visitor, "4B", "Ada")
    lesson = school_class.lesson("paced").start()
    pupil = school_class.arrive(0, lesson)
    visitor.get(school_class.url)
    assert language_of(visitor.submit("#class-language", page_language="ar")) == "en"
    assert language_of(visitor.follow("#print-cards")) == "ar"
    assert language_of(Visitor(visitor.app).post("/join", code=school_class.cards[0])) == "ar"
    pupil.post("/join", code=school_class.cards[0])
    assert language_of(pupil.get("/me")) == language_of(pupil.get("/")) == "ar"
    assert language_of(choose(pupil, "en")) == language_of(pupil.get("/me")) == "en"


def test_a_made_up_name_is_in_the_pupil_s_language(app, visitor):
    lesson = Lesson(app, "race", generated_names="on")
    visitor.get("/")
    choose(visitor, "ar")
    lesson.join("", visitor)
    lesson.join("")
    assert sorted(name.isascii() for name in lesson.names()) == [False, True]
