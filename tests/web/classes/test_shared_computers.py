import pytest

from tests.support.school_class import SchoolClass


@pytest.fixture
def year4(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    year4.homework, year4.today = year4.lesson("paced").start(), year4.lesson("race").start()
    return year4


def test_a_card_signs_the_browser_in_for_all_of_the_pupils_rooms(year4, stranger):
    page = stranger.post("/join", code=year4.cards[0])
    assert (page.path, year4.cards[0] in page.html) == ("/me", False)
    for lesson in (year4.homework, year4.today):
        stranger.get("/me")
        assert stranger.submit(f"#enter-{lesson.code}").text("#pupil-name") == "Sam"


def test_after_handing_over_no_page_in_the_history_opens_the_last_pupils_rooms(year4, stranger):
    join_page = stranger.get("/join")
    own_page = stranger.submit("#join", code=year4.cards[0])
    stranger.submit(f"#enter-{year4.today.code}")
    stranger.submit("#not-you")

    stranger.page = own_page
    assert "code on your card" in stranger.submit(f"#enter-{year4.homework.code}").text(".error")
    stranger.page = join_page
    resent = stranger.submit("#join", code=year4.cards[0])
    assert ("your own card" in resent.text(".error"), year4.cards[0] in resent.html) == (
        True,
        False,
    )
    assert stranger.get("/me").path == "/join"
    assert stranger.submit("#join", code=year4.cards[1]).text("h1") == "Hello, Kim!"


def test_a_scanned_card_is_filled_in_once_and_is_not_in_the_address(year4, stranger):
    page = stranger.get(f"/join?code={year4.cards[0]}")
    assert (page.one("[name=code]")["value"], page.response.request.query_string) == (
        year4.cards[0],
        b"",
    )
    assert stranger.reload().one("[name=code]")["value"] == ""


def test_another_name_in_the_pupils_room_signs_them_out(year4, stranger):
    year4.arrive(0, year4.homework, stranger)
    year4.today.join("Visitor", stranger)
    assert stranger.get(f"{year4.homework.url}/play").status == 404
    assert stranger.get("/me").path == "/join"


def test_a_sign_in_ends_with_its_card_and_follows_the_browser_into_an_account(year4, stranger):
    stranger.post("/join", code=year4.cards[0])
    stranger.register("Sam")
    assert stranger.get("/me").text("h1") == "Hello, Sam!"
    year4.pupil_page(0)
    year4.teacher.submit("#reissue")
    assert stranger.get("/me").path == "/join"
