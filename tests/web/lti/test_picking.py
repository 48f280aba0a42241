import jwt

from app.services.lti.claims import SPEC
from tests.support.course import ANA, TEACHER


def test_homework_is_made_inside_the_platform_with_no_cookie(course, platform):
    frame = course.launch(TEACHER)
    policy = frame.page.response.headers["Content-Security-Policy"]
    assert policy.endswith(f"frame-ancestors {platform.url}")
    picker_url = frame.page.path
    page = frame.submit("#pick-new", words="otter\nheron", title="<Week 1>")
    assert frame.client.get_cookie("hangman") is None
    assert page.one("#picked")["action"] == f"{platform.url}/picked"
    assert f"form-action {platform.url};" in page.response.headers["Content-Security-Policy"]
    answer = page.one("[name=JWT]")["value"]
    platform.registration.set_tool_key_set(frame.client.get("/lti/jwks").json)
    link = platform.link_in(answer)
    assert link["lineItem"] == {"scoreMaximum": 100, "label": "<Week 1>"}
    claims = jwt.decode(answer, options={"verify_signature": False})
    assert claims[f"{SPEC}lti-dl/claim/data"] == {"mine": 1}
    assert course.launch(ANA, link).secret() in {"otter", "heron"}
    assert frame.get(picker_url).status == 403


def test_homework_that_exists_can_be_picked_but_not_another_classes(course, homework):
    again = course.add_link("#pick-existing", "link-2")
    assert again["custom"] == homework["custom"]
    elsewhere = course.launch(TEACHER, course="course-2")
    assert elsewhere.post(elsewhere.page.path, room=homework["custom"]["opens"]).status == 422


def test_doubtful_words_are_shown_first_and_a_refusal_keeps_them(course):
    frame, words = course.launch(TEACHER), "otter - swims\nheron - wades\n12345"
    page = frame.submit("#pick-new", words=words, deadline="1999-01-01T00:00")
    assert (page.status, page.one("textarea").text.strip()) == (422, words)
    page = frame.submit("#pick-new", deadline="")
    assert page.texts("#words-read li") == ["otter swims", "heron wades"]
    assert page.has("#words-read .caution")
    assert frame.submit("#pick-new").has("#picked")


def test_words_are_handed_back_if_the_picker_has_waited_too_long(course, clock):
    frame = course.launch(TEACHER)
    clock.advance(hours=3)
    page = frame.submit("#pick-new", words="otter")
    assert (page.status, page.text("textarea")) == (403, "otter")


def test_practice_opens_the_pupils_own_page_and_has_no_column(course):
    link = course.add_link(kind="practice", words="otter\nheron")
    assert "lineItem" not in link
    assert course.launch(ANA, link).page.path == "/me"


def test_a_link_copied_to_another_course_is_chosen_afresh_by_its_teacher(course, homework):
    teacher = course.launch(TEACHER, homework, course="next year")
    assert course.launch(ANA, homework, course="next year").page.path == "/me"
    code = teacher.submit("#pick-new", list="en-animals").text("#room-code")
    assert code != homework["custom"]["opens"]
    assert course.launch(ANA, homework, course="next year").page.path == f"/rooms/{code}/play"
