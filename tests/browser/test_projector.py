"""The countdown and the sounds, which only a script makes."""

from tests.support.chromium import open_room

COUNT_NOTES = "window.notes = 0; OscillatorNode.prototype.start = () => (window.notes += 1);"


def test_a_race_counts_down_and_chimes_until_it_is_muted(page):
    page.add_init_script(COUNT_NOTES + "OscillatorNode.prototype.stop = () => {};")
    code = open_room(page, "race", "otter\nvole")
    # Noted in the page, since a slow computer could look only after the countdown.
    page.evaluate('stage.addEventListener("beat", () => (window.first ??= countdown.textContent))')
    page.click("text='Start'")
    page.wait_for_selector("#blanks")
    assert page.evaluate("first") == "3"
    after_countdown = page.evaluate("notes")
    page.click("text='Show the word'")
    page.wait_for_selector("#revealed")
    assert page.evaluate("notes") > after_countdown > 0

    page.click("#projector-sound")
    page.reload()
    page.click("#teachers-pages summary")
    page.click("#revealed #answer")
    assert page.locator("#teachers-pages nav").is_hidden()
    page.request.post(f"/rooms/{code}/close")
    page.wait_for_selector("#well-done")
    assert page.evaluate("notes") == 0
