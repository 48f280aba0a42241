import pytest
from sqlalchemy import select

from app.services.classes.practice import class_lists
from app.storage import models
from app.storage.database import db
from tests.support.admin import with_account
from tests.support.lesson import Lesson
from tests.support.media import list_with_uploads
from tests.support.school_class import SchoolClass


@pytest.fixture
def lee(app):
    return with_account(app, "Lee")


@pytest.fixture
def kim(app):
    return with_account(app, "Kim", "staff")


def test_all_of_a_leavers_work_outlasts_their_account(app, admin, lee, kim, visitor):
    school_class = SchoolClass(lee, "4B", "Sam")
    lesson, loose = school_class.lesson("paced").start(), Lesson(app, "race", teacher=lee)
    sam = school_class.arrive(0, lesson)
    private_link = loose.host_page("/private").one("#host-link")["href"]
    list_url = f"/lists/{list_with_uploads(lee)}"
    visitor.post("/games", list=lee.submit("#sharing").one("#practice-link")["href"][-16:])
    with app.app_context():
        uploads = sorted(db.session.scalars(select(models.Upload.id)))

    admin.get(lee.admin_url)
    admin.submit("#hand-over", colleague=kim.account_id)
    urls = [school_class.url, list_url, *(f"/rooms/{it.code}/report.csv" for it in (lesson, loose))]
    assert {lee.client.head(url).status_code for url in [*urls, private_link]} == {404}

    admin.post(f"{lee.admin_url}/delete")
    assert {kim.client.head(url).status_code for url in urls} == {200}
    assert sam.reload().outcome == visitor.reload().outcome == "playing"
    with app.app_context():
        assert sorted(db.session.scalars(select(models.Upload.id))) == uploads != []


def test_one_class_goes_with_the_list_that_it_practises(app, admin, lee, kim, log):
    given, kept = SchoolClass(lee, "4B", "Sam"), SchoolClass(lee, "5C", "Ali")
    practised, other = lee.make_list("otter").path, lee.make_list("vole").path
    with app.app_context():
        school_class = db.session.scalar(select(models.SchoolClass).filter_by(name="4B"))
        class_lists.give_list(school_class.owner_id, [school_class], practised[-16:])
    admin.get(lee.admin_url)
    ticked = {"class": given.url[-16:], "the_rest": None}
    admin.submit("#hand-over", colleague=kim.account_id, **ticked)
    urls = [given.url, practised, kept.url, other]
    assert [kim.get(url).status for url in urls] == [200, 200, 404, 404]
    assert log()[-1] == "Handed work from Lee to Kim, with 1 class."


def test_work_is_handed_only_to_other_staff(app, admin, lee):
    school_class, pupil = SchoolClass(lee, "4B", "Sam"), with_account(app)
    admin.get(lee.admin_url)
    for colleague in (pupil.account_id, lee.account_id, ""):
        assert admin.submit("#hand-over", colleague=colleague).status == 422
    assert lee.get(school_class.url).status == 200


def test_dormant_accounts_are_removed_unless_they_own_work_or_come_back(app, admin, lee, clock):
    lee.make_list("otter")
    with_account(app, "Other admin", "administrator")
    _, back = with_account(app, "Gone"), with_account(app, "Back")
    clock.advance(days=366)
    admin.get("/admin/accounts")
    assert sorted(admin.follow("#dormant-link").texts(".switch")) == ["Back", "Gone", "Lee"]
    back.get("/")
    page = admin.submit("#remove-dormant")
    assert page.text(".notice") == "Removed 1 account."
    assert page.texts("#accounts a") == ["Ada", "Other admin", "Back", "Lee"]
