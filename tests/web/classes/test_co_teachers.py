import pytest
from sqlalchemy import select

from app.storage.database import db, transaction
from app.storage.merging import merge_players
from app.storage.models import Account, CoTeacher
from tests.support.media import list_with_uploads
from tests.support.school_class import SchoolClass, new_teacher
from tests.support.tablets import pinning_link
from tests.support.visitor import Visitor


@pytest.fixture
def year_4(app):
    return SchoolClass(new_teacher(app), "Year 4", "Ann", "Ben")


@pytest.fixture
def colleague(app, year_4):
    return year_4.share_with(new_teacher(app))


def room_by(teacher, school_class, **fields):
    fields = {"mode": "paced", "words": "otter", "class": school_class.url[-16:], **fields}
    return teacher.client.post("/rooms", data=fields).location


def test_both_teachers_have_the_register_and_each_others_rooms(year_4, colleague, stranger):
    owners, colleagues = room_by(year_4.teacher, year_4), room_by(colleague, year_4, words="vole")
    unshared = year_4.teacher.post("/rooms", mode="race", words="stoat").path
    pages = [year_4.url, f"{year_4.url}/cards", year_4.pupil_page(0).path]
    pages += [room + tab for room in (owners, colleagues) for tab in ("", "/marks", "/report")]
    for visitor, status in ((year_4.teacher, 200), (colleague, 200), (stranger, 404)):
        assert {visitor.get(url).status for url in pages} == {status}
    assert colleague.get(unshared).status == 404
    assert len(colleague.get("/rooms").texts("#rooms a.title")) == 2
    assert "vole" in colleague.get("/lists").html
    assert "vole" not in year_4.teacher.get("/lists").html


def test_only_the_owner_shares_or_deletes_it(year_4, colleague):
    assert not colleague.get(year_4.url).has("#delete-class")
    assert colleague.post(f"{year_4.url}/delete").status == 404
    assert colleague.post(f"{year_4.url}/teachers", shared="on").status == 404
    link = year_4.link_for_a_colleague()
    assert link[-16:] not in colleague.get(f"{year_4.url}/teachers").html


def test_a_link_works_once_and_only_for_a_teacher(app, year_4, stranger, set_policy):
    link, first = year_4.link_for_a_colleague(), new_teacher(app)
    assert stranger.get(link).has("#needs-account")
    assert stranger.post(link).status == 403
    assert year_4.teacher.post(link).path == year_4.url
    set_policy(staff_only=True)
    assert first.post(link).status == 403
    set_policy()
    assert first.post(link).path == year_4.url
    assert new_teacher(app).post(link).status == 404
    cancelled = year_4.link_for_a_colleague()
    year_4.teacher.submit("#class-sharing")
    assert first.get(cancelled).status == 404


@pytest.mark.parametrize("who_ends_it", ["owner", "colleague"])
def test_a_colleague_who_goes_keeps_no_way_in_and_takes_no_room(year_4, colleague, who_ends_it):
    room = room_by(colleague, year_4)
    private_link = colleague.get(f"{room}/private").one("#host-link")["href"]
    colleague.post(private_link)
    ender = year_4.teacher if who_ends_it == "owner" else colleague
    ender.get(f"{year_4.url}/teachers")
    ender.submit("#remove-teacher-1")
    assert {colleague.get(url).status for url in (year_4.url, room, private_link)} == {404}
    assert year_4.teacher.get(f"{room}/marks").status == 200


def test_one_colleague_cannot_remove_another(app, year_4, colleague):
    second = year_4.share_with(new_teacher(app))
    action = colleague.get(f"{year_4.url}/teachers").one("#remove-teacher-1")["action"]
    assert second.post(action).status == 404


@pytest.mark.parametrize("leaver", ["owner", "colleague"])
def test_the_class_its_rooms_and_their_pictures_outlast_either_account(year_4, colleague, leaver):
    leaves, stays = (year_4.teacher, colleague)[:: 1 if leaver == "owner" else -1]
    room = room_by(leaves, year_4, words="", list=list_with_uploads(leaves))
    leaves.post("/account/delete", password="correct horse")
    assert stays.get(year_4.url).has("#delete-class")
    assert stays.client.get(f"{room}/words/0/picture").mimetype.startswith("image/")


def test_a_pupil_practises_a_colleagues_list_and_plays_on_if_the_owner_goes(year_4, colleague):
    own_list = colleague.make_list("otter").path[-16:]
    assert colleague.post(f"{year_4.url}/practice", list=own_list).status == 200
    pupil = Visitor(colleague.app)
    pupil.post("/join", code=year_4.cards[0])
    pupil.post("/me/practice")
    year_4.teacher.post("/account/delete", password="correct horse")
    assert pupil.guess("t").mask[1:3] == "tt"


def test_revision_holds_back_the_words_of_a_colleagues_own_test(year_4, colleague):
    lesson = year_4.lesson("paced", words=["otter"]).start()
    year_4.arrive(0, lesson).miss(6)
    lesson.do("close")
    assert colleague.post(f"{year_4.url}/revision").has("#room-code")
    room_by(colleague, SchoolClass(colleague, "Year 5", "Cy"), for_marks="on")
    assert year_4.teacher.get(year_4.url).has("#held-back")


def test_a_colleague_whose_account_is_deleted_keeps_no_way_in(year_4, colleague):
    private_link = colleague.get(f"{room_by(colleague, year_4)}/private").one("#host-link")["href"]
    pin_link = pinning_link(year_4)
    colleague.post("/account/delete", password="correct horse")
    assert (colleague.get(private_link).status, colleague.get(pin_link).status) == (404, 422)


def test_staff_may_use_their_pictures_in_a_class_whose_owner_is_not_staff(
    app, year_4, colleague, set_policy
):
    pictured = list_with_uploads(colleague)
    with app.app_context(), transaction():
        db.session.get_one(Account, db.session.scalar(select(CoTeacher.player_id))).is_staff = True
    set_policy(staff_only=True)
    room = room_by(colleague, year_4, words="", list=pictured)
    assert colleague.client.get(f"{room}/words/0/picture").status_code == 200


def test_two_accounts_that_are_merged_teach_each_class_once(app, year_4, colleague):
    year_5 = SchoolClass(new_teacher(app), "Year 5", "Cy")
    year_5.share_with(year_4.teacher)
    with app.app_context(), transaction():
        colleague_id, owner_id = db.session.scalars(select(CoTeacher.player_id).order_by("id"))
        merge_players(owner_id, colleague_id)
    assert not colleague.get(f"{year_4.url}/teachers").has("#remove-teacher-1")
    assert colleague.get(year_5.url).status == 200
