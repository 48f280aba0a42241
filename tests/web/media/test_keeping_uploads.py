"""An upload lasts as long as a list or room of its owner's has it, and no longer."""

from sqlalchemy import func, select

from app.services.school import purge
from app.storage.database import db
from app.storage.models import Upload
from tests.support.lesson import Lesson
from tests.support.media import as_file, list_with_uploads, open_word, photo
from tests.support.word_table import type_in


def uploads_in(app):
    with app.app_context():
        return db.session.scalar(select(func.count()).select_from(Upload))


def sees_the_photo(viewer, image=".picture-clue"):
    return viewer.client.get(viewer.page.one(image)["src"]).mimetype == "image/jpeg"


def room_from(teacher, list_id):
    return Lesson.shown_on(teacher, teacher.post("/rooms", mode="paced", list=list_id))


def test_replacing_a_picture_or_removing_its_word_frees_it(app, visitor):
    list_with_uploads(visitor, "otter\nvole")
    open_word(visitor, "otter")
    visitor.press("#done", picture_file=as_file(photo(colour="blue")))
    assert uploads_in(app) == 2
    type_in(visitor.page, "otter", keep=False)
    visitor.submit("#edit-list")
    assert uploads_in(app) == 0


def test_a_room_and_its_missed_words_outlast_the_list(app, visitor):
    list_id = list_with_uploads(visitor)
    lesson = room_from(visitor, list_id).start()
    visitor.post(f"/lists/{list_id}/delete")
    pupil = lesson.join("Sam")
    assert sees_the_photo(pupil)
    pupil.miss(6)
    pupil.submit("form[action='/games']")
    assert sees_the_photo(pupil)
    lesson.do("delete")
    assert uploads_in(app) == 0


def test_a_purged_room_frees_its_uploads(app, visitor, clock):
    visitor.register("Kim")
    list_id = list_with_uploads(visitor)
    room_from(visitor, list_id)
    visitor.post(f"/lists/{list_id}/delete")
    clock.advance(days=2000)
    with app.app_context():
        purge.purge_all()
    assert uploads_in(app) == 0


def test_a_colleagues_copy_is_her_own_and_joins_her_account(app, visitor, stranger):
    visitor.register("Kim")
    list_with_uploads(visitor)
    link = visitor.submit("#copying").one("#copy-link")["href"]
    stranger.register("Lee")
    stranger.post("/account/sign-out")
    stranger.get(link)
    copy = stranger.submit("#take-copy").path
    stranger.sign_in("Lee")
    visitor.post("/account/delete", password="correct horse")
    stranger.get(copy)
    assert sees_the_photo(stranger, ".open-word img")
    assert uploads_in(app) == 2
    stranger.post("/account/delete", password="correct horse")
    assert uploads_in(app) == 0
