import re
import time

import jwt
import pytest

from app.services.lti.claims import SPEC
from tests.support.admin import with_account
from tests.support.course import ANA, BEN, FROM_PLATFORM, TEACHER, play
from tests.support.page import Page
from tests.support.platform import ROLE, member
from tests.support.visitor import Visitor

MENU = {"id": "menu", "custom": {"opens": "practice"}}
IN_A_FRAME = FROM_PLATFORM | {"Sec-Fetch-Dest": "iframe"}
SCHOOL_ROLE = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#"


def frame_ancestors(page):
    return page.response.headers["Content-Security-Policy"].rpartition("frame-ancestors ")[2]


def test_a_pupil_is_the_same_pupil_on_any_device(course, homework):
    phone = course.launch(ANA, homework)
    word = phone.secret()
    mask = phone.guess(word[0]).mask
    laptop = course.launch(ANA, homework)
    assert (laptop.secret(), laptop.page.mask) == (word, mask)
    assert course.register() == ["Ana", "Ben", "Cy"]


def test_in_a_frame_with_no_cookies_a_button_opens_a_window(app, course, homework):
    frame, window = Visitor(app), Visitor(app)
    page = course.send(frame, course.form_for(ANA, homework), IN_A_FRAME)
    assert (page.text("h1"), frame_ancestors(page)) == ("Hello, Ana", "*")
    assert frame.client.get_cookie("hangman") is None
    assert page.one("#open")["target"] == "_blank"
    board = window.get(page.one("#open")["href"])
    assert (board.outcome, frame_ancestors(board)) == ("playing", "'none'")
    assert window.get(page.one("#open")["href"]).outcome == "playing"
    assert Visitor(app).get(page.one("#open")["href"]).status == 403


def test_a_launch_that_is_passed_to_another_browser_signs_nobody_in(course, homework, stranger):
    page = course.send(stranger, course.form_for(ANA, homework))
    pushed = stranger.client.get(page.one("#open")["href"], headers=FROM_PLATFORM)
    assert Page(pushed).has("#open")
    assert stranger.get("/me").path == "/join"


def test_a_launch_cannot_be_replayed(course, visitor, stranger):
    form = course.form_for(TEACHER, MENU, visitor)
    assert course.send(visitor, form).has("#register")
    for browser in (visitor, stranger):
        assert course.send(browser, form).status == 403
    fresh_state = course.form_for(TEACHER, MENU, stranger)["state"]
    assert course.send(stranger, form | {"state": fresh_state}).status == 403


@pytest.mark.parametrize(
    "options",
    [
        {"life": -1},
        {"life": None},
        {"claims": {"aud": "another tool", "azp": "client-7"}},
        {"claims": {"aud": ["client-7", "another tool"], "azp": "another tool"}},
        {"claims": {"iss": "https://elsewhere.example"}},
        {"claims": {f"{SPEC}lti/claim/deployment_id": "another school"}},
        {"claims": {f"{SPEC}lti/claim/version": "1.1"}},
        {"claims": {f"{SPEC}lti/claim/resource_link": "no object"}},
        {"claims": {f"{SPEC}lti/claim/context": None}},
        {"claims": {"sub": ""}},
    ],
)
def test_a_launch_that_is_expired_or_not_ours_is_refused(course, options):
    browser = course.launch(TEACHER, MENU, **options)
    assert browser.page.status == 403
    assert re.search("too old|“another school”|from a course", browser.page.text(".error"))
    assert browser.client.get_cookie("hangman") is None


def test_a_launch_that_is_wrongly_signed_or_garbled_is_refused(course, platform, visitor):
    genuine = course.form_for(TEACHER, MENU, visitor)
    header, body, _ = genuine["id_token"].split(".")
    others_signature = course.form_for(ANA, MENU)["id_token"].split(".")[2]
    unsigned = "eyJhbGciOiJub25lIn0"
    for token in (f"{header}.{body}.{others_signature}", f"{unsigned}.{body}.", "W10.W10.", ""):
        assert course.send(visitor, genuine | {"id_token": token}).status == 403
    assert course.send(visitor, genuine | {"state": "\0é"}).status == 403
    assert course.send(visitor, genuine).status == 200


def test_a_login_that_has_waited_too_long_is_refused(course, clock, visitor):
    form = course.form_for(TEACHER, MENU, visitor, life=3600)
    clock.advance(minutes=11)
    assert course.send(visitor, form).status == 403


def test_a_new_key_and_a_fast_clock_are_accepted(course, platform):
    course.class_page()
    platform.registration.use_key("game")
    times = {"iat": int(time.time()) + 30, "exp": int(time.time()) + 90}
    assert course.launch(TEACHER, MENU, life=None, claims=times).page.has("#register")
    course.class_page()
    assert platform.requests.count("/keys") == 2


def test_only_a_known_platform_is_asked(course, platform, visitor):
    sent = {"iss": platform.url, "login_hint": "a"}
    asked = visitor.client.post("/lti/login", data=sent, headers=FROM_PLATFORM)
    assert asked.location.startswith(f"{platform.url}/auth?")
    for wrong in ({"iss": "https://elsewhere.example\0"}, {"client_id": "x"}, {"login_hint": ""}):
        assert visitor.client.post("/lti/login", data=sent | wrong).status_code == 403


def test_a_learner_never_gets_a_teachers_page(course, homework):
    shared = course.class_page()
    class_url, code = shared.page.path, homework["custom"]["opens"]
    both = ANA | {"roles": [f"{SCHOOL_ROLE}Administrator", f"{ROLE}Instructor", f"{ROLE}Learner"]}
    assert course.launch(both, homework, shared).page.outcome == "playing"
    ticket_url = shared.page.response.history[0].location
    for url in (class_url, f"/rooms/{code}/marks.csv", ticket_url.replace("/open/", "/pick/")):
        assert shared.get(url).status == 404
    assert course.launch(ANA).page.status == 403


@pytest.mark.parametrize("role", [f"{SCHOOL_ROLE}Instructor", f"{ROLE}Mentor"])
def test_someone_with_no_part_in_the_course_is_refused(course, role):
    assert "only for" in course.launch(BEN | {"roles": [role]}, MENU).page.text(".error")


def test_a_pupil_who_comes_before_any_teacher_is_told_so(course):
    assert "Your teacher" in course.launch(ANA, MENU).page.text(".error")


def test_the_next_pupil_on_a_shared_computer_has_their_own_board(course, homework):
    shared = play(course.launch(ANA, homework), "win")
    assert course.launch(BEN, homework, shared).page.outcome == "playing"


def test_closed_homework_says_so_on_the_pupils_own_page(course, homework):
    teacher = course.launch(TEACHER, homework)
    teacher.post(f"{teacher.page.path}/close")
    page = course.launch(ANA, homework).page
    assert (page.path, "has finished" in page.text(".notice")) == ("/me", True)


def test_a_courses_teachers_share_its_class_and_a_namesake_gets_nothing(app, course):
    namesake = with_account(app, "Ms Okafor")
    first = course.class_page().page
    assistant = member("u") | {"roles": [ROLE.replace("#", "/Instructor#TeachingAssistant")]}
    assert course.launch(assistant, MENU).page.path == first.path
    assert first.text("#account-link") == "Ms Okafor 2"
    assert namesake.get(first.path).status == 404
    assert Visitor(app).sign_in("Ms Okafor 2", "").status == 422


@pytest.mark.parametrize("joins", [True, False])
def test_a_teacher_may_keep_the_account_that_she_had(app, course, joins):
    browser = course.launch(TEACHER, MENU, with_account(app, "Ngozi"))
    assert "is wrong" in browser.submit("#join-accounts", password="a guess").text(".error")
    if joins:
        browser.submit("#join-accounts", password="correct horse")
    else:
        browser.follow("#keep-apart")
    assert browser.page.has("#register")
    assert course.class_page().page.text("#account-link") == ("Ngozi" if joins else "Ms Okafor")


def test_a_launch_for_several_tools_must_say_that_it_is_ours(course, monkeypatch):
    both = {"aud": ["client-7", "another tool"]}
    assert course.launch(TEACHER, MENU, claims=both | {"azp": "client-7"}).page.status == 200
    sign = jwt.encode  # the platform's library always adds an azp

    def sign_without_azp(claims, *given, **options):
        return sign({name: it for name, it in claims.items() if name != "azp"}, *given, **options)

    monkeypatch.setattr(jwt, "encode", sign_without_azp)
    assert course.launch(TEACHER, MENU, claims=both).page.status == 403
    assert course.launch(TEACHER, MENU).page.status == 200
