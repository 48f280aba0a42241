"""Chromium, without the newer styles and scripting that broke the game in Safari 15.0."""

import re

import pytest

from tests.support.chromium import PHONE, is_on_screen, play_word, wait_for_mask

TABLET = PHONE | {"viewport": {"width": 768, "height": 1024}}
TABLET_ON_ITS_SIDE = PHONE | {"viewport": {"width": 1024, "height": 768}}
NEWER_STYLES = re.compile(r"(?<=\d)(cqw|svh)|(?<=:)has\b|container-type|\bcontain(?=:)")
WITHOUT_NEWER_SCRIPTING = """
    delete SubmitEvent.prototype.submitter;
    delete HTMLFormElement.prototype.requestSubmit;
"""


@pytest.fixture
def open_old_browser(open_browser):
    def misspell_newer_styles(route):
        route.fulfill(
            body=NEWER_STYLES.sub("unknown", route.fetch().text()), content_type="text/css"
        )

    def open_one(device):
        page = open_browser(device)
        page.add_init_script(WITHOUT_NEWER_SCRIPTING)
        page.route("**/*.css", misspell_newer_styles)
        return page

    return open_one


@pytest.mark.parametrize("device", [PHONE, TABLET, TABLET_ON_ITS_SIDE])
def test_the_keys_and_tiles_keep_their_size(open_browser, open_old_browser, device):
    new, old = open_browser(device), open_old_browser(device)
    for page in (new, old):
        play_word(page, "hippopotamus")
    for part in (".key >> nth=0", ".tile >> nth=0"):
        new_width, old_width = (page.locator(part).bounding_box()["width"] for page in (new, old))
        assert old_width == pytest.approx(new_width, rel=0.1)
    assert len({tile.bounding_box()["y"] for tile in old.locator(".tile").all()}) == 1
    assert [it for it in (".picture", "#word", "#keyboard") if not is_on_screen(old, it)] == []


def test_a_tap_guesses_and_enter_deals_the_next_word(open_old_browser):
    page = open_old_browser(PHONE)
    play_word(page, "otter")
    page.tap(".key[value=t]")
    wait_for_mask(page, "_tt__")

    page.goto(page.request.post("/games").url)
    page.keyboard.type("zqxjvkwyfbghmpdculsnoitrae")
    page.wait_for_selector("#stage:not(.just-ended) #next-word")
    page.focus("#word")
    page.keyboard.press("Enter")
    page.wait_for_selector("#game[data-status=playing]")
