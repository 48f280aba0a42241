from tests.support.chromium import PHONE, accessibility_faults, is_on_screen


def test_a_pattern_is_typed_letter_by_letter_and_its_keys_fit_a_phone(open_browser):
    page = open_browser(PHONE)
    fields = {"list": "en-phonics-3-vowels", "patterns": "on", "group": "oo", "lives": "26"}
    page.goto(page.request.post("/games", form=fields).url)
    assert is_on_screen(page, "#keyboard")
    page.keyboard.type("IGHairaixigq")
    page.keyboard.type("u")
    assert page.locator(".key.begun").all_inner_texts() == ["u", "ur", "ure"]
    assert accessibility_faults(page) == []
    page.keyboard.press("Backspace")
    page.keyboard.type("e")
    page.keyboard.press("Enter")
    page.wait_for_selector(".key.miss[value=e]")
    assert page.locator("#misses s").all_inner_texts() == [
        "igh",
        "air",
        "ai",
        "x",
        "i",
        "g",
        "q",
        "e",
    ]
