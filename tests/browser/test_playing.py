from tests.support.chromium import PHONE, click_over, play_word, stop_timers, wait_for_mask


def test_a_game_works_without_javascript(open_browser):
    page = open_browser(java_script_enabled=False)
    play_word(page, "otter")
    page.click(".key[value=t]")
    wait_for_mask(page, "_tt__")
    page.wait_for_selector(".key[value=t]:focus")
    page.fill("#guess-field", "e")
    page.press("#guess-field", "Enter")
    page.wait_for_selector("#game:has([data-mask=_tte_]) #guess-field:focus")
    page.keyboard.type("otter\n")
    page.wait_for_selector("#game[data-status=won]")
    assert page.inner_text("#answer") == "otter"


def test_typing_and_enter_play_game_after_game_without_a_reload(open_browser):
    page = open_browser(reduced_motion="no-preference")
    page.goto("/")
    page.click("text='Play'")
    page.wait_for_url("**/games/*")
    first_url = page.url
    page.evaluate("window.sameDocument = true")
    page.keyboard.type("zqxjvkwyfbghmpdculsnoitrae")
    page.wait_for_selector("#stage:not(.just-ended) #next-word button:focus")
    page.keyboard.press("Enter")
    page.keyboard.type("e")
    page.wait_for_selector("#game[data-status=playing] .key[value=e][aria-disabled]")
    assert page.url != first_url
    assert page.evaluate("window.sameDocument")
    page.go_back()
    page.wait_for_selector("#answer")
    assert page.url == first_url


def test_enter_after_the_last_letter_does_not_skip_the_result(page):
    play_word(page, "ab")
    page.evaluate("addEventListener('click', (it) => (it.preventDefault(), window.pressed = true))")
    page.keyboard.type("a\nb")
    page.wait_for_selector("#stage:not(.just-ended) #ending :focus")
    page.keyboard.press("Enter")  # slowly, and out of habit
    assert not page.evaluate("window.pressed")
    page.keyboard.press("Enter")
    assert page.evaluate("window.pressed")

    play_word(page, "ab")
    stop_timers(page)
    page.keyboard.type("ab")
    page.wait_for_selector("#ending :focus")
    page.keyboard.press("Enter")
    click_over(page, "#ending .primary")
    page.wait_for_timeout(200)
    assert page.inner_text("#answer") == "ab"


def test_tab_and_space_play_without_losing_focus_or_the_live_region(page):
    play_word(page, "ab")
    page.evaluate("window.region = document.getElementById('message')")
    for _stop in ("home", "language", "mute", "a"):
        page.keyboard.press("Tab")
    page.keyboard.press("Space")
    wait_for_mask(page, "a_")
    assert page.evaluate("document.activeElement.value") == "a"
    assert "2 letters: a, blank." in page.evaluate("region.isConnected && region.textContent")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    page.wait_for_selector("#ending :focus")


def test_shortcuts_and_the_whole_word_field_are_not_letter_guesses(page):
    play_word(page, "otter")
    page.keyboard.press("Control+a")
    page.locator("#guess-field").press_sequentially("other")
    page.keyboard.press("Enter")
    page.keyboard.type("t")
    wait_for_mask(page, "_tt__")
    assert page.locator("#misses s").all_inner_texts() == ["other"]
    assert page.input_value("#guess-field") == ""


def test_guessing_by_typing_can_be_turned_off(page):
    play_word(page, "otter")
    page.click("text=Turn off guessing by typing")
    page.wait_for_selector("text=Turn on guessing by typing")
    page.keyboard.type("o")
    page.click(".key[value=t]")
    page.wait_for_selector(".key.hit[value=t]")
    assert page.get_attribute("#word", "data-mask") == "_tt__"


def test_on_a_touch_screen_the_whole_word_field_is_folded_away(open_browser):
    page = open_browser(PHONE)
    play_word(page, "otter")
    assert not page.is_visible("#guess-field")
    page.tap("#whole-word summary")
    page.wait_for_selector("#guess-field:focus")
    assert page.locator("#guess-field").bounding_box()["y"] < 320
    page.fill("#guess-field", "other")
    page.tap("#guess-form button")
    page.wait_for_selector("#game[data-wrong='1']")
    assert not page.is_visible("#guess-field")


def test_the_word_of_the_day_follows_the_players_own_date(open_browser):
    days = set()
    # These zones are 25 hours apart, so they never share a date.
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        page = open_browser(timezone_id=zone)
        page.goto("/daily")
        page.click("#play-daily button")
        days.add(page.inner_text("text=This is the word for"))
    assert len(days) == 2


def test_a_link_is_copied_over_plain_http(page, classroom_url):
    page.goto(f"{classroom_url}/challenges")
    assert page.evaluate("navigator.clipboard") is None
    page.fill("[name=word]", "otter")
    page.click("text=Make the link")
    page.wait_for_url("**/challenges/*")
    link = page.get_attribute("#challenge-link", "href")
    page.click("text=Copy the link")
    page.wait_for_selector("text=Copied!")
    page.goto(f"{classroom_url}/challenges")
    page.press("[name=clue]", "ControlOrMeta+v")
    assert page.input_value("[name=clue]") == link
