"""The button under a finger changes with the lesson, so a late press must not reach the new one."""

from tests.support.chromium import click_over, open_room, stop_timers


def presses_sent(page):
    sent = []
    page.on("request", lambda it: it.method == "POST" and sent.append(it.url.rpartition("/")[2]))
    return sent


def test_enter_twice_on_start_does_not_show_the_word(page):
    open_room(page, "race", "otter\nvole")
    sent = presses_sent(page)
    stop_timers(page)
    page.press("#go button", "Enter")
    page.wait_for_selector("#blanks")
    page.press("#go button", "Enter")
    assert (page.inner_text("#go"), sent) == ("Show the word", ["start"])


def test_a_press_just_after_the_lesson_moved_on_by_itself_does_nothing(page):
    code = open_room(page, "race", "otter\nvole")
    for action in ("start", "reveal"):
        page.request.post(f"/rooms/{code}/{action}")
    page.wait_for_selector("#stage:not(.just-pressed) #revealed")
    sent = presses_sent(page)
    # From the next change on, no time passes, however slow this computer is.
    page.evaluate('stage.addEventListener("changing", () => (window.setTimeout = () => 0))')
    page.request.post(f"/rooms/{code}/next")
    page.wait_for_selector("#blanks")
    click_over(page, "#go button")
    page.press("#go button", "Enter")
    assert (page.inner_text("#go"), sent) == ("Show the word", [])
