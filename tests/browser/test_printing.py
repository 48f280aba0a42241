import re

from app.services.sheets.sheet import Kind
from tests.support.chromium import accessibility_faults, follow

TEN_WORDS = "sh: ship, fish, sheep, shell, mushroom\nch: chair, cheese, chicken, much, chip"
LONG_WORDS = f"{'w' * 80}\nwwwwwww\nHow much wood would a woodchuck chuck\t{'Clue' * 120}"
# Inside the margins of A4, which is the narrower paper.
PRINTED_AREA = {"width": 688, "height": 1030}


def open_sheet(page, words):
    page.goto("/lists/new")
    page.fill("textarea", words)
    follow(page, "#word-box .primary")
    follow(page, "#preview .primary")
    follow(page, "#print-sheets")
    follow(page, "#add-qr-code button")
    return page.url.rpartition("/")[0]


def page_count(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_ten_words_fill_one_page_and_long_ones_keep_within_its_margins(page):
    ten_words, long_words = open_sheet(page, TEN_WORDS), open_sheet(page, LONG_WORDS)
    assert accessibility_faults(page) == []
    page.evaluate("void (window.print = () => (document.title = 'printed'))")
    page.click("#print")
    assert page.title() == "printed"

    page.emulate_media(media="print")
    page.set_viewport_size(PRINTED_AREA)
    for kind in Kind:
        page.goto(f"{ten_words}/{kind}")
        assert [page_count(page, paper) for paper in ("A4", "Letter")] == [1, 1]
        for query in ("", "?answers=on"):
            page.goto(f"{long_words}/{kind}{query}")
            assert page.evaluate("document.documentElement.scrollWidth") == PRINTED_AREA["width"]
