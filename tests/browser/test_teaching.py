from datetime import UTC, datetime, timedelta

from tests.support.chromium import (
    LAPTOP,
    PHONE,
    accessibility_faults,
    follow,
    is_on_screen,
    join,
    open_teachers_page,
)

HIDE_THE_PAGE = """() => {
    Object.defineProperty(document, "visibilityState", {value: "hidden"});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_preview_is_read_again_in_place_and_saved(page):
    page.goto("/lists/new")
    page.set_input_files(
        "[name=file]",
        {
            "name": "Tiere.csv",
            "mimeType": "text/csv",
            "buffer": b"the bear;der B\xe4r\nthe cow;die Kuh",
        },
    )
    follow(page, "text=Check the words")
    page.fill("[name=title]", "Woche 1")
    page.select_option("[name=read-swap]", "yes")
    page.wait_for_selector("[name=word][value='der Bär']")
    assert page.evaluate("document.activeElement.name") == "read-swap"
    page.select_option("[name=read-language]", "de")
    page.check("[name=articles]")
    assert accessibility_faults(page) == []
    follow(page, "text=Save the list")
    assert page.inner_text("h1") == "Woche 1"
    assert accessibility_faults(page) == []
    follow(page, "text=Try it yourself")
    assert page.get_attribute("#word", "data-mask") in {"der ___", "die ___"}


def test_the_count_follows_typing_and_no_correction_is_lost_by_leaving(page):
    page.goto(page.request.post("/lists/new", form={"words": "otter\nvole"}).url)
    page.uncheck("[name=keep] >> nth=1")
    page.wait_for_selector("#count:text('1 word')")
    page.click("[placeholder='Another word'] >> nth=0")
    page.keyboard.type("ant\nbee\ncod\ndab\n")
    page.wait_for_selector("#count:text('5 words')")
    follow(page, "text=Save the list")
    page.clock.install(time=0)
    page.clock.pause_at(60)  # so that only leaving the page can send the change
    page.fill("[name=word] >> nth=0", "stoat")
    with page.expect_response(lambda it: it.request.resource_type == "ping" and it.ok):
        page.evaluate(HIDE_THE_PAGE)
    page.reload()
    assert page.input_value("[name=word] >> nth=0") == "stoat"


def test_homework_from_a_register_to_marks_with_spelling_on_a_new_device(open_browser):
    teacher = open_browser(LAPTOP, timezone_id="Europe/Paris")
    teacher.goto("/classes/new")
    teacher.fill("textarea", "Prénom,Nom\nZoé,Martin\nLuc,Petit")
    follow(teacher, "text=Check the names")
    teacher.fill("[name=title]", "6e B")
    follow(teacher, "text=Save the class")
    class_url = teacher.url
    follow(teacher, "#print-cards")
    card = teacher.inner_text("#cards .code >> nth=0")
    faults = accessibility_faults(teacher)

    teacher.goto(class_url)
    follow(teacher, "#teach-class")
    assert is_on_screen(teacher, "#new-room")
    teacher.fill("textarea", "élève")
    teacher.click("#homework summary")
    teacher.fill("[name=deadline]", f"{datetime.now(UTC) + timedelta(days=3):%Y-%m-%d}T18:00")
    teacher.check("[name=task][value=guess-then-spell]")
    faults += accessibility_faults(teacher)
    follow(teacher, "text=Open the room")
    teacher.select_option("[name=read-language]", "fr")
    teacher.wait_for_selector("[name=shown-language][value=fr]", state="attached")
    follow(teacher, "text=Open the room")
    assert teacher.inner_text(".deadline b").endswith("18:00 (Paris time)")

    at_school = join(open_browser(), card)
    at_school.keyboard.type("ez")
    at_school.wait_for_selector("#game[data-wrong='1']")
    at_home = join(open_browser(PHONE), card)
    at_home.keyboard.type("lv")
    at_home.tap("text=Cover it and spell it")
    at_home.wait_for_selector("[name=spelling]:focus")
    faults += accessibility_faults(at_home)
    at_home.tap(".key[value=é]")
    at_home.tap(".key[value=x]")
    at_home.tap("[name=rub_out]")
    at_home.keyboard.type("leve\n")
    at_home.wait_for_selector("text=You typed éleve.", state="attached")
    faults += accessibility_faults(at_home)
    at_home.keyboard.type("élève\n")
    at_home.wait_for_selector("#copy-it", state="detached")

    open_teachers_page(teacher, "Marks")
    rows = [" ".join(it.split()) for it in teacher.locator("#marks tbody tr").all_inner_texts()]
    assert rows == ["Zoé Martin 0 of 1 0% 1 0 Allow a retry", "Luc Petit Not started"]
    faults += accessibility_faults(teacher)
    teacher.set_viewport_size(PHONE["viewport"])
    join(open_browser(), teacher.url.split("/")[-2], "Spidey")
    follow(teacher, "text='Pupils'")
    teacher.click("tr:has-text('Spidey') summary")
    faults += accessibility_faults(teacher)
    follow(teacher, "text='Report'")
    faults += accessibility_faults(teacher)
    teacher.goto(class_url)
    assert teacher.inner_text("#missed tbody th") == "élève"
    assert faults + accessibility_faults(teacher) == []


def test_the_other_pages_pass_axe_on_a_phone(open_browser):
    page = open_browser(PHONE, color_scheme="dark", reduced_motion="reduce")
    page.request.post("/rooms", form={"words": "otter"})
    board = page.request.post("/games", form={"opponent": "cheat", "lives": "1"}).url
    page.request.post(f"{board}/guess", form={"guess": "z"})
    page.request.post(f"{board}/give-up")
    faults = []
    for url in (
        *("/privacy", "/play", "/lists", "/rooms", "/join", "/account", board, f"{board}/coach"),
        *("/solver?pattern=c_t", "/stump", "/stump/12?said=e2"),
    ):
        page.goto(url)
        faults += accessibility_faults(page)
    assert faults == []
