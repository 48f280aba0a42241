import pytest
from sqlalchemy import func, select

from app.storage.database import db
from tests.support.forked import hangman
from tests.support.together import all_at_once
from tests.support.visitor import Visitor


def is_signed_in(visitor):
    return visitor.get("/account").has("#account-name")


def list_titles(visitor):
    return visitor.get("/lists").texts("#own-lists b")


def test_what_a_guest_made_comes_along_to_another_browser(visitor, stranger):
    visitor.make_list("otter", title="River")
    visitor.play()
    game = visitor.win()
    visitor.register("Ms Lee")
    stranger.sign_in("  ms LEE ")
    assert list_titles(stranger) == ["River"]
    assert stranger.get(game.path).score["Games won"] == "1"


@pytest.mark.parametrize(("leave", "titles"), [(None, ["Guest’s", "Own"]), ("on", ["Own"])])
def test_signing_in_brings_a_guests_work_unless_told_not_to(visitor, stranger, leave, titles):
    for player, title in [(visitor, "Own"), (stranger, "Guest’s")]:
        player.make_list("otter", title=title)
        player.post("/daily")
    visitor.register("Lee")
    stranger.sign_in("Lee", leave_guest=leave)
    assert list_titles(stranger) == titles


def test_signing_in_over_another_account_takes_nothing_from_it(visitor, stranger):
    visitor.register("Lee")
    stranger.make_list("otter", title="Kim’s")
    stranger.register("Kim")
    stranger.post("/account/sign-in", name="Lee", password="correct horse")
    assert list_titles(stranger) == []


def test_after_signing_out_even_a_copy_of_the_cookie_is_nobody(visitor, stranger):
    visitor.make_list("otter")
    as_guest = visitor.in_another_tab()
    visitor.register("Lee")
    stranger.sign_in("Lee")
    copy = visitor.in_another_tab()
    visitor.submit("#sign-out")
    assert [list_titles(it) for it in (visitor, copy, as_guest)] == [[], [], []]
    assert is_signed_in(stranger)


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [("LEE", "long enough", "taken"), ("Kim", "short", "8 to 200"), ("", "long enough", "letter")],
)
def test_a_bad_registration_names_the_cause_and_never_echoes_the_password(
    visitor, stranger, name, password, cause
):
    visitor.register("Lee")
    page = stranger.register(name, password)
    assert (page.status, page.one("[name=name]")["value"]) == (422, name)
    assert cause in page.text(".error")
    assert password not in page.html


def test_wrong_passwords_hold_up_one_name_in_strange_browsers_for_a_while(app, visitor, clock):
    visitor.register("Lee")
    visitor.submit("#sign-out")
    Visitor(app).register("Kim")
    tries = all_at_once([lambda: Visitor(app).sign_in("Lee", "a wrong one")] * 8)
    assert sum("Too many" in page.text(".error") for page in tries) == 3
    assert "Try again in 5 minutes" in Visitor(app).sign_in("Lee").text(".error")

    assert Visitor(app).sign_in("Kim").status == 200
    assert visitor.sign_in("Lee").status == 200
    clock.advance(minutes=5)
    assert Visitor(app).sign_in("Lee").status == 200


def test_a_cookie_from_an_earlier_version_still_shows_that_its_browser_is_known(app, visitor):
    visitor.register("Lee")
    with visitor.client.session_transaction() as session:
        session["marks"] = session.pop("known_device_tokens")
    visitor.submit("#sign-out")
    for _ in range(6):
        refused = Visitor(app).sign_in("Lee", "a wrong one")
    assert "Too many" in refused.text(".error")
    assert visitor.sign_in("Lee").status == 200


def test_the_cookie_is_renewed_once_a_day_and_not_with_every_page(visitor, clock):
    visitor.register("Lee")
    assert "Set-Cookie" not in visitor.get("/").response.headers
    clock.advance(days=1)
    assert "Set-Cookie" in visitor.get("/").response.headers


def test_changing_the_password_needs_the_old_one_and_signs_other_browsers_out(visitor, stranger):
    visitor.register("Lee")
    stranger.sign_in("Lee")
    assert visitor.submit("#change-password", password="no", new_password="é" * 8).status == 422
    visitor.submit("#change-password", password="correct horse", new_password="é" * 8)
    assert (is_signed_in(visitor), is_signed_in(stranger)) == (True, False)
    assert stranger.sign_in("Lee").status == 422
    assert stranger.sign_in("Lee", "e\u0301" * 8).status == 200


def test_deleting_an_account_leaves_no_row_behind(app, visitor):
    visitor.make_list("otter")
    visitor.accept(visitor.set_challenge("otter"))
    visitor.register("Lee")
    visitor.get("/account/delete")
    assert visitor.submit("#delete-account", password="a wrong one").status == 422
    visitor.submit("#delete-account", password="correct horse")
    with app.app_context():
        counts = [
            select(func.count()).select_from(table)
            for table in db.metadata.sorted_tables
            if table.name != "throttles"
        ]
        assert {db.session.scalar(count) for count in counts} == {0}


def test_the_operator_can_reset_a_password(start_app, tmp_path):
    visitor = Visitor(start_app({"DATA_DIR": tmp_path}))
    visitor.register("Lee")
    result = hangman("accounts", "reset-password", "lee", HANGMAN_DATA_DIR=str(tmp_path))
    assert not is_signed_in(visitor)
    assert visitor.sign_in("Lee", result.stdout.strip()).status == 200
    missing = hangman("accounts", "reset-password", "Kim", HANGMAN_DATA_DIR=str(tmp_path))
    assert (missing.returncode, "No account has that name" in missing.stderr) == (2, True)


def test_a_guests_finished_go_replaces_the_accounts_untouched_one(visitor, stranger, clock):
    visitor.post("/daily")
    visitor.register("Lee")
    stranger.post("/daily")
    stranger.win()
    stranger.sign_in("Lee")
    assert stranger.post("/daily").outcome == "won"
