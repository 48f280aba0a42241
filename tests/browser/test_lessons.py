"""A lesson in each mode, with a teacher and pupils in browsers of their own."""

from contextlib import closing

import pytest

from tests.support.chromium import (
    PHONE,
    PROJECTOR,
    accessibility_faults,
    click_over,
    hold_next_guess,
    is_on_screen,
    join,
    open_room,
    open_teachers_page,
    stop_timers,
    wait_for_mask,
)

CARDS = "otter - swims in rivers\nvole - a small rodent"


@pytest.fixture
def lesson(open_browser, classroom_url):
    def start(mode, **settings):
        teacher = open_browser(PROJECTOR, base_url=classroom_url)
        code = open_room(teacher, mode, CARDS, **settings)
        # Ada's phone has the animations, which can come between a tap and its key.
        motions = {"Ada": "no-preference", "Sam": "reduce", "Kim": "reduce"}
        pupils = [
            join(open_browser(PHONE, base_url=classroom_url, reduced_motion=motion), code, name)
            for name, motion in motions.items()
        ]
        teacher.wait_for_selector("#names :text('Kim')")
        assert is_on_screen(teacher, ".qr")
        teacher.click("text='Start'")
        for pupil in pupils:
            pupil.wait_for_selector("#keyboard")
        return teacher, *pupils

    return start


@pytest.fixture
def join_unseen(chromium, server):
    """Joins a pupil whose page the test never looks at."""

    def post(code, name, **fields):
        with closing(chromium.new_context(base_url=server)) as context:
            assert context.request.post("/join", form={"code": code, "name": name, **fields}).ok

    return post


def test_a_paced_lesson(lesson):
    teacher, *pupils = lesson("paced")
    for pupil in pupils:
        pupil.keyboard.type("otervl")
        pupil.wait_for_selector("#stage:not(.just-ended) #next-word")
        pupil.keyboard.press("Enter")
        pupil.keyboard.type("zqxjkw" if pupil is pupils[0] else "otervl")
        pupil.wait_for_selector("#summary")
    teacher.wait_for_selector("text=5 words solved so far. 3 of 3 pupils finished.")
    pupils[0].tap("#practise button")
    pupils[0].wait_for_selector("h1:text('Your missed words')")
    open_teachers_page(teacher, "Report")
    assert teacher.locator(".grid [data-outcome=won]").count() == 5
    assert accessibility_faults(teacher) == []


def test_a_race(lesson):
    teacher, ada, sam, kim = lesson("race")
    ada.keyboard.type("oter")
    ada.wait_for_selector("#covered")
    sam.keyboard.type("zqxjkwt")
    wait_for_mask(sam, "_tt__")
    teacher.wait_for_selector("text=2 of 3 finished")
    assert accessibility_faults(teacher) + accessibility_faults(ada) == []

    teacher.click("text='Pause'")
    kim.wait_for_selector("text=Paused")
    teacher.click("text='Carry on'")
    kim.wait_for_selector("#keyboard")

    # Kim's guesses are held up until the teacher has moved on.
    held = hold_next_guess(kim, "ov")
    teacher.evaluate("fetch(`${location}/next`, { method: 'POST' }).then(() => {})")
    held.continue_()
    kim.wait_for_selector("text=Too late")
    kim.keyboard.type("e")
    wait_for_mask(kim, "___e")
    wait_for_mask(ada, "____")

    # A button acts on the word that its page shows, and this page hears of the move when it polls.
    teacher.wait_for_selector("text=Word 2 of 2")
    teacher.click("text='Show the word'")
    sam.wait_for_selector("#answer:text('vole')")
    teacher.click("#go :text('Finish')")
    assert teacher.inner_text("#podium bdi") == "Ada"


def test_a_double_click_on_start_only_starts_the_timer(open_browser):
    teacher = open_browser(PROJECTOR)
    pupil = join(open_browser(PHONE), open_room(teacher, "race", CARDS, timer="600"), "Ada")
    teacher.wait_for_selector("#names :text('Ada')")
    stop_timers(teacher)
    teacher.click("text='Start'")
    click_over(teacher, "#go button:text('Show the word')")
    pupil.wait_for_selector("#keyboard")
    pupil.keyboard.type("t")
    wait_for_mask(pupil, "_tt__")
    assert [it for it in ("#timer", "#word", "#keyboard") if not is_on_screen(pupil, it)] == []


def test_a_double_click_lets_in_one_pupil_and_not_the_next(open_browser, join_unseen):
    teacher = open_browser()
    code = open_room(teacher, "race", CARDS)
    teacher.request.post(f"/rooms/{code.replace(' ', '')}/lock", form={"locked": "on"})
    for name in ("Ada", "Sam"):
        join_unseen(code, name, ask="on")
    open_teachers_page(teacher, "Pupils")
    stop_timers(teacher)
    teacher.click(".request:has-text('Ada') .primary")
    teacher.wait_for_selector("#pupils :text('Ada')")
    click_over(teacher, ".request:has-text('Sam') .primary")
    # The page sends its requests in order, so this one is answered after any that the click sent.
    teacher.fill("[name=size_cap]", "9")
    teacher.press("[name=size_cap]", "Enter")
    teacher.wait_for_selector("[name=size_cap][value='9']")
    assert teacher.locator("#pupils th bdi").all_inner_texts() == ["Ada"]


def test_a_together_lesson(lesson):
    teacher, ada, sam, kim = lesson("together")
    for pupil, letter in [(ada, "t"), (sam, "z"), (kim, "t")]:
        pupil.tap(f".key[value={letter}]")
    teacher.locator("#guess-field").press_sequentially("ott")
    teacher.wait_for_selector("text=(3 of 3)")
    assert teacher.evaluate("document.activeElement.value") == "ott"
    teacher.click("#go button")
    for page in (teacher, sam):
        wait_for_mask(page, "_tt__")
    assert [it for it in (".picture", "#keyboard", "#go") if not is_on_screen(teacher, it)] == []
    assert accessibility_faults(teacher) == []
    teacher.keyboard.type("oer")
    kim.wait_for_selector("#answer:text('otter')")


def test_the_pupils_page_keeps_focus_and_typing_while_pupils_come_and_go(open_browser, join_unseen):
    teacher, sam = open_browser(), open_browser()
    code = open_room(teacher, "race", CARDS)
    join_unseen(code, "Fake")
    join(sam, code, "Sam")
    open_teachers_page(teacher, "Pupils")
    teacher.click("tr:has-text('Sam') summary")
    teacher.fill("tr:has-text('Sam') [name=name]", "Samu")
    join_unseen(code, "Kim")
    teacher.request.post(teacher.get_attribute("tr:has-text('Fake') [id^=remove]", "action"))
    teacher.wait_for_selector("#pupils:has-text('Kim'):not(:has-text('Fake'))")
    assert accessibility_faults(teacher) == []
    teacher.keyboard.type("el\n")
    sam.wait_for_selector("h1:has-text('Samuel')")


def test_a_pupil_without_javascript_follows_along(open_browser):
    teacher = open_browser()
    code = open_room(teacher, "race", CARDS)
    pupil = join(open_browser(java_script_enabled=False), code, "Sam")
    teacher.click("text='Start'")
    pupil.click(".key[value=t]")
    wait_for_mask(pupil, "_tt__")
