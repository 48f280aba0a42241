import pytest

from app.web.media.picture_clues import is_only_emoji
from tests.support.lesson import Lesson
from tests.support.media import list_with_uploads
from tests.support.school_class import SchoolClass


def lesson_with_a_picture(teacher, mode, **settings):
    teacher.make_list("cat")
    teacher.press("#suggest-pictures")
    list_id = teacher.submit("#suggestions").path[-16:]
    lesson = Lesson.shown_on(teacher, teacher.post("/rooms", mode=mode, list=list_id, **settings))
    lesson.pupils.append(lesson.join("Sam"))
    return lesson.start()


def picture_address(pupil):
    return pupil.page.one("#guess-form")["action"].replace("/guess", "/picture")


@pytest.mark.parametrize("mode", ["race", "together"])
def test_the_pupil_and_the_projector_get_it_without_its_name(visitor, stranger, mode):
    lesson = lesson_with_a_picture(visitor, mode)
    for viewer in (lesson.pupils[0], visitor):
        image = viewer.page.one(".picture-clue")
        response = viewer.client.get(image["src"])
        assert (image["alt"], response.mimetype) == ("Picture clue", "image/svg+xml")
        assert "1F408" not in viewer.page.html + str(response.headers) + response.text
        assert stranger.client.get(image["src"]).status_code == 404
    assert lesson.pupils[0].client.get(image["src"]).status_code == 404


@pytest.mark.parametrize("clues", ["on-request", "never"])
def test_it_is_held_back_as_a_written_clue_is(visitor, clues):
    pupil = lesson_with_a_picture(visitor, "race", clues=clues).pupils[0]
    address = picture_address(pupil)
    assert not visitor.page.has(".picture-clue")
    assert not pupil.page.has(".picture-clue")
    assert pupil.client.get(address).status_code == 404
    assert pupil.page.has("#ask-for-clue") == (clues == "on-request")
    asked = pupil.post(address.replace("/picture", "/clue"))
    assert asked.has(".picture-clue") == (clues == "on-request")
    assert pupil.client.get(address).status_code == (200 if clues == "on-request" else 404)


def test_an_open_test_does_not_show_it_in_place_of_the_answer(visitor):
    school_class = SchoolClass(visitor, "4B", "Sam")
    test = {"list": list_with_uploads(visitor), "class": school_class.url[-16:], "for_marks": "on"}
    page = visitor.post("/rooms", mode="paced", clues="on-request", **test)
    pupil = school_class.arrive(0, Lesson.shown_on(visitor, page).start())
    address = picture_address(pupil)
    assert not pupil.miss(6).has(".picture-clue")
    assert pupil.client.get(address).status_code == 404


def test_practice_shows_an_upload_until_its_list_is_deleted(visitor, stranger):
    list_with_uploads(visitor)
    practice_id = visitor.submit("#sharing").one("#practice-link")["href"][-16:]
    address = stranger.post("/games", list=practice_id).one(".picture-clue")["src"]
    assert stranger.client.get(address).mimetype == "image/jpeg"
    visitor.submit("#delete-list")
    assert not stranger.reload().has(".picture-clue")


def test_which_clues_are_only_emoji():
    for clue in ("🐈", "☀️", "👩🏽‍🚒", "🇫🇷", "7️⃣", "🌧️ 🏹", "👨‍👩‍👧‍👦🏠"):
        assert is_only_emoji(clue)
    for clue in ("", "7", "#", "a 🐈", "🐈 purrs", "🐈" * 5, "猫"):
        assert not is_only_emoji(clue)
