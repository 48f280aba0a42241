"""A room's pages find their way back by themselves."""

from tests.support.chromium import wait_for_mask
from tests.support.databases import connection_to
from tests.support.forked import serving

CUT_OFF = "#connection:has-text('No connection')"
CONNECTED = "#connection:empty"


def start_race(open_browser, url, **settings):
    teacher, pupil = open_browser(base_url=url), open_browser(base_url=url)
    room = {"mode": "race", "words": "otter\nvole", **settings}
    teacher.goto(teacher.request.post("/rooms", form=room).url)
    joining = {"code": teacher.inner_text("#room-code"), "name": "Sam"}
    pupil.goto(pupil.request.post("/join", form=joining).url)
    teacher.click("#go button")
    wait_for_mask(pupil, "_____")
    return teacher, pupil


def test_a_lesson_goes_on_through_kills_with_no_page_reloaded(open_browser, tmp_path):
    with serving(tmp_path) as url:
        teacher, pupil = pages = start_race(open_browser, url)
    loads = []
    for page in pages:
        page.on("load", loads.append)

    for letter, mask in (("t", "_tt__"), ("o", "ott__")):
        for page in pages:
            page.wait_for_selector(CUT_OFF)
        pupil.keyboard.type(letter)
        with serving(tmp_path, port=url.rpartition(":")[2]):
            wait_for_mask(pupil, mask)
            for page in pages:
                page.wait_for_selector(CONNECTED, state="attached")

    with serving(tmp_path, port=url.rpartition(":")[2]):
        teacher.click("#next button")
        wait_for_mask(pupil, "____")
    assert loads == []


def test_a_guess_that_gets_a_503_is_sent_again(open_browser, tmp_path):
    with serving(tmp_path) as url:
        _, pupil = start_race(open_browser, url)
        with connection_to({"DATA_DIR": tmp_path}) as other_program:
            other_program.exec_driver_sql("UPDATE games SET lives = lives")
            with pupil.expect_response(lambda response: response.status == 503):
                pupil.keyboard.type("t")
            pupil.wait_for_selector(CUT_OFF)
        wait_for_mask(pupil, "_tt__")


def test_a_timer_that_ran_out_while_the_server_was_down_costs_nobody(open_browser, tmp_path):
    with serving(tmp_path) as url:
        teacher, pupil = start_race(open_browser, url, timer=10)
    pupil.keyboard.type("t")
    teacher.wait_for_selector("#timer:text('0:00')")
    with serving(tmp_path, port=url.rpartition(":")[2]):
        wait_for_mask(pupil, "_tt__")


def test_a_page_that_was_cut_off_says_for_how_long(open_browser, server):
    _, pupil = start_race(open_browser, server)
    pupil.route("**/guess", lambda route: route.abort(), times=1)
    with pupil.expect_request(lambda request: "x-cut-off" in request.headers) as retried:
        pupil.keyboard.type("t")
    assert int(retried.value.headers["x-cut-off"]) > 0
    wait_for_mask(pupil, "_tt__")
