import pytest

from tests.support.chromium import (
    LAPTOP,
    PHONE,
    PROJECTOR,
    accessibility_faults,
    is_on_screen,
    play_word,
    wait_for_mask,
)

LONG_PHRASE = "The quick brown fox jumps over the lazy dog and then naps in the afternoon sun"


@pytest.mark.parametrize("device", [PHONE, LAPTOP, PROJECTOR], ids=["phone", "laptop", "projector"])
def test_the_picture_word_and_keys_fit_without_scrolling(open_browser, device):
    page = open_browser(device)
    for word, language in [
        ("ox", "en"),
        (LONG_PHRASE, "en"),
        ("Donaudampfschifffahrtsgesellschaft", "de"),
        ("příliš žluťoučký kůň", "cs"),
    ]:
        play_word(page, word, language=language, clue="A clue of an ordinary length")
        assert [it for it in (".picture", "#word", "#keyboard") if not is_on_screen(page, it)] == []


def test_a_long_phrase_wraps_only_between_words(open_browser):
    page = open_browser(PHONE)
    play_word(page, LONG_PHRASE)
    tops = page.eval_on_selector_all(
        ".tiles", "words => words.map(word => [...word.children].map(tile => tile.offsetTop))"
    )
    assert {len(set(word)) for word in tops} == {1}
    assert tops[0][0] < tops[-1][0]


def test_hebrew_fills_in_from_the_right(page):
    play_word(page, "שלום")
    page.click(".key[value=ש]")
    wait_for_mask(page, "ש___")
    blanks = [tile.bounding_box()["x"] for tile in page.locator(".tile.blank").all()]
    assert page.locator(".tile.new").bounding_box()["x"] > max(blanks)


def test_sharp_s_is_drawn_as_itself(page):
    play_word(page, "Fuß", language="de")
    page.click(".key[value=ß]")
    assert page.inner_text(".tile.new") == page.inner_text(".key.hit") == "ß"


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_respected(open_browser, motion, moves):
    page = open_browser(reduced_motion=motion)
    play_word(page, "ox")
    page.keyboard.type("zox")
    page.wait_for_selector("#answer")
    animations = page.eval_on_selector_all(
        "#game *", "parts => parts.map(part => getComputedStyle(part).animationName)"
    )
    assert bool(set(animations) - {"none", "ignore-taps"}) is moves


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")])
def test_every_page_passes_axe(open_browser, device, scheme):
    page = open_browser(device, color_scheme=scheme)
    faults = []

    def check_after(selector):
        page.wait_for_selector(selector)
        faults.extend(accessibility_faults(page))

    for url in ("/winners", "/daily", "/nowhere", "/", "/options"):
        page.goto(url)
        check_after("h1")
    page.check("[name=vowels]")
    page.click("text=Play with these options")
    check_after("#score")

    page.goto("/challenges")
    page.fill("[name=word]", "123")
    page.click("text=Make the link")
    check_after(".error")
    page.fill("[name=word]", "ice-cream van")
    page.click("text=Make the link")
    check_after("#challenge-link")
    page.click("#challenge-link")
    check_after("#accept-challenge")
    page.click("#accept-challenge button")
    page.wait_for_url("**/games/*")
    page.keyboard.type("ze")
    check_after(".key.hit")
    page.keyboard.type("icramvn")
    check_after("#attempts")

    page.goto(page.request.post("/daily").url)
    page.click("#giving-up summary")
    page.click("#give-up button")
    check_after("#daily-result")
    assert faults == []
