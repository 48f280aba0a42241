from tests.support.chromium import follow, hold_next_guess, play_word, stop_timers, wait_for_mask
from tests.support.forked import serving


def test_fast_typing_loses_no_guess_and_keeps_its_order(page):
    play_word(page, "otter")
    hold_next_guess(page, "abcdt").continue_()
    wait_for_mask(page, "_tt__")
    assert page.locator("#misses s").all_inner_texts() == list("abcd")


def test_a_guess_whose_answer_was_lost_counts_once(page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    play_word(page, "otter")
    page.route("**/guess", lose_the_answer, times=1)
    page.keyboard.type("z")
    page.wait_for_selector("#game[data-wrong='1']")
    assert page.inner_text("#message .said") == "No “z” in this one."


def test_guesses_outlive_a_wifi_sign_in_page_and_a_reload(page):
    play_word(page, "otter")
    page.route("**/guess", lambda route: route.fulfill(body="<h1>Sign in</h1>"))
    page.keyboard.type("zt")
    page.wait_for_selector("#connection:has-text('Wi-Fi')")
    page.reload()
    page.unroute("**/guess")
    wait_for_mask(page, "_tt__")
    assert page.get_attribute("#game", "data-wrong") == "1"
    assert (page.inner_text("#not-sent"), page.evaluate("sessionStorage.length")) == ("", 0)


def test_the_page_says_so_if_guesses_cannot_be_sent(page):
    play_word(page, "otter")
    page.route("**/guess", lambda route: route.fulfill(status=500, headers={"X-Hangman": "1"}))
    page.keyboard.type("t")
    page.click("#not-sent:has-text('not sent')")
    page.unroute("**/guess")

    page.route("**/guess", lambda route: route.abort())
    page.keyboard.type("ot")
    page.wait_for_selector("#connection:has-text('No connection')")
    assert page.text_content("#not-sent") == ""
    page.request.post(f"{page.url}/give-up")
    page.unroute("**/guess")
    page.wait_for_selector("#not-sent:has-text('not sent')")


def test_a_second_click_before_the_answer_sends_nothing_but_another_button_does(page):
    sent = []

    def leave_the_page_waiting(route):
        sent.append("update=" in route.request.post_data)
        route.fulfill(status=204)

    page.goto("/lists/new")
    page.fill("textarea", "otter")
    follow(page, "text=Check the words")
    stop_timers(page)
    page.route(page.url, leave_the_page_waiting)
    with page.expect_response(page.url):
        page.click("text=Save the list")
    page.click("text=Save the list")
    with page.expect_response(lambda it: "update=" in it.request.post_data):
        page.dispatch_event("[name=update]", "click")
    assert sent == [False, True]


def test_a_killed_server_is_reported_and_the_game_goes_on_when_it_is_back(open_browser, tmp_path):
    with serving(tmp_path) as url:
        page = open_browser(base_url=url)
        play_word(page, "otter")
        page.keyboard.type("t")
        wait_for_mask(page, "_tt__")
    page.keyboard.type("oe")
    page.wait_for_selector("#connection:has-text('No connection')")
    with serving(tmp_path, port=url.rpartition(":")[2]):
        wait_for_mask(page, "otte_")
    assert page.inner_text("#connection") == ""
