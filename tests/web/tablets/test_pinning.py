import pytest

from app.services.accounts.passwords import TRIES_ALLOWED
from tests.support.school_class import SchoolClass
from tests.support.tablets import PASSCODE, pin_tablet, pinning_link, tap
from tests.support.visitor import Visitor


def test_a_typed_code_pins_a_tablet_and_both_sides_say_what_that_trusts(year4, visitor, stranger):
    visitor.get(year4.url)
    assert "test for marks" in visitor.follow("#shared-tablets").text("#trust")
    code = visitor.submit("#get-code").text("#pinning-code")
    stranger.get("/tablet")
    assert stranger.submit("#find-class", code=f" {code.lower()}").has("#trust")
    page = stranger.submit("#pin", title="Red <iPad>", passcode=PASSCODE)
    assert page.texts("#names bdi") == ["Ann", "Ben"]
    drawings = [stranger.client.get(it["src"]) for it in page.soup.select("#names .animal")]
    assert [it.mimetype for it in drawings] == ["image/svg+xml"] * 2
    assert visitor.reload().rows("#tablets") == [["Red <iPad>", "In the last day", "Unpin"]]


@pytest.mark.parametrize("ending", ["time", "stopped", "a tablet is unpinned"])
def test_a_code_stops_working(clock, year4, tablet, visitor, stranger, ending):
    stranger.get(pinning_link(year4))
    if ending == "time":
        clock.advance(minutes=15)
    else:
        visitor.submit("#cancel-code" if ending == "stopped" else "#tablets form")
    page = stranger.submit("#pin", passcode=PASSCODE)
    assert (page.status, "has run out" in page.text(".error")) == (422, True)
    assert "Year 4" not in page.html


def test_a_short_passcode_is_refused_and_the_name_is_kept(year4, stranger):
    stranger.get(pinning_link(year4))
    page = stranger.submit("#pin", title="Blue", passcode="12")
    assert (page.status, page.one("[aria-invalid]")["name"]) == (422, "passcode")
    assert page.one("[name=title]")["value"] == "Blue"


def test_pinning_her_own_device_ends_the_teachers_session_there(year4, visitor, stranger):
    visitor.register("Ms Hill")
    copied_cookie = visitor.in_another_tab()
    pin_tablet(year4, visitor)
    assert copied_cookie.get(year4.url).status == 404
    assert visitor.get(year4.url).path == "/tablet"
    tap(visitor, "Ann")
    assert visitor.get(year4.url).status == 404
    assert visitor.post("/account/sign-in", name="Ms Hill", password="correct horse").status == 403
    carrying_on = {"signed_in_as": "Ms Hill", "password": "correct horse"}
    assert visitor.post(f"/lists/{'0' * 16}", **carrying_on).status == 403
    visitor.get("/tablet/unpin")
    assert visitor.submit("#unpin", passcode=PASSCODE).text("#account-link") == "Sign in"
    stranger.sign_in("Ms Hill")
    assert stranger.get(year4.url).status == 200


@pytest.mark.parametrize("is_waiting", [False, True], ids=["in use", "behind an account"])
def test_a_browser_that_is_a_guests_only_key_is_not_pinned(year4, visitor, stranger, is_waiting):
    link = pinning_link(year4)
    if is_waiting:
        stranger.register("Mr Dale")
        visitor.sign_in("Mr Dale", leave_guest="on")
    assert "would lose them" in visitor.get(link).text(".error")
    assert visitor.post("/tablet/pin", code=link[-10:], passcode=PASSCODE).status == 422
    if is_waiting:
        visitor.post("/account/sign-out")
    assert visitor.get(year4.url).status == 200


def test_only_the_passcode_unpins_it_on_the_spot_and_guessing_is_slow(clock, year4, tablet):
    tablet.follow("#unpin-link")
    for _ in range(TRIES_ALLOWED):
        assert tablet.submit("#unpin", passcode="0000").text(".error") == "That passcode is wrong."
    assert "Too many" in tablet.submit("#unpin", passcode=PASSCODE).text(".error")
    clock.advance(minutes=5)
    assert tablet.submit("#unpin", passcode=PASSCODE).has("#new-game")
    assert not year4.teacher.reload().has("#tablets")


def test_unpinning_from_afar_shuts_out_whoever_is_using_it(year4, tablet, visitor):
    other = pin_tablet(year4)
    tap(tablet, "Ann")
    visitor.reload()
    visitor.submit("#tablets tr:first-child form")
    assert "no longer pinned" in tablet.get("/me").text(".notice")
    assert "Ann" not in tablet.get("/me").html + tablet.get("/tablet").html
    assert tap(other, "Ann").path == "/me"


def test_deleting_the_class_unpins_its_tablets(year4, tablet):
    year4.teacher.post(f"{year4.url}/delete")
    assert "no longer pinned" in tablet.get("/tablet").text(".notice")


def test_another_teacher_can_neither_see_pin_nor_unpin(year4, tablet, app):
    unpin = year4.teacher.reload().one("#tablets form")["action"]
    colleague = SchoolClass(Visitor(app), "Year 5", "Cy")
    assert colleague.teacher.get(f"{year4.url}/tablets").status == 404
    assert colleague.teacher.post(f"{year4.url}/tablets").status == 404
    for url in (unpin, unpin.replace(year4.url, colleague.url)):
        assert colleague.teacher.post(url).status == 404
    assert tablet.post("/tablet", pupil=colleague.pupil_page(0).path[-16:]).has("#names")
