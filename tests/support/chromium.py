"""Steps that the browser tests share."""

import os
import shutil

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}

_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def find_chromium():
    # The headless shell is the same engine without a window, and quicker to open pages in.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def play_word(page, word, **fields):
    link = page.request.post("/challenges", form={"word": word, **fields}).url
    page.goto(page.request.post(link.replace("/challenges/", "/c/")).url)


def follow(page, selector):
    """A plain click returns before the next page has its styles and scripts."""
    with page.expect_navigation():
        page.click(selector)


def hold_next_guess(page, typed):
    """Types, and gives back the first guess's request, which waits to be let through."""
    held = []
    page.route("**/guess", lambda route: held.append(route), times=1)
    page.keyboard.type(typed)
    for _ in range(400):
        if held:
            break
        page.wait_for_timeout(50)
    return held[0]


def stop_timers(page):
    """So that a second click is in time for a double click, however slow this computer is."""
    page.evaluate("void (window.setTimeout = () => 0)")


def click_over(page, selector):
    """As a person would, without waiting until it can be pressed."""
    box = page.locator(selector).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def slow_down(page, milliseconds):
    """Every answer to this page arrives that much later."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", {"latency": milliseconds, **unlimited})


def wait_for_mask(page, mask):
    page.wait_for_selector(f'#word[data-mask="{mask}"]')


def is_on_screen(page, selector):
    box, screen = page.locator(selector).bounding_box(), page.viewport_size
    return (
        min(box["x"], box["y"]) >= 0
        and box["x"] + box["width"] <= screen["width"]
        and box["y"] + box["height"] <= screen["height"]
    )


def accessibility_faults(page):
    from axe_playwright_python.sync_playwright import Axe

    page.wait_for_load_state()
    found = Axe().run(page, options={"runOnly": _WCAG_22_AA}).response["violations"]
    faults = [(page.url, it["id"], [node["html"] for node in it["nodes"]]) for it in found]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append((page.url, "scrolls sideways"))
    return faults


def open_room(teacher, mode, words, **settings):
    """From the home page, as a teacher would. Returns the code."""
    teacher.goto("/")
    follow(teacher, "text='Teach'")
    if teacher.is_visible("#make-room"):  # she has taught before
        follow(teacher, "#make-room")
    teacher.fill("textarea", words)
    teacher.check(f"[name=mode][value={mode}]")
    teacher.click("#settings summary")
    for name, value in settings.items():
        teacher.fill(f"[name={name}]", value)
    follow(teacher, "text=Open the room")
    if teacher.is_visible("#preview"):  # only a plain column of words skips it
        follow(teacher, "#preview .primary")
    return teacher.inner_text("#room-code")


def open_teachers_page(teacher, name):
    """From the projector, which asks first."""
    teacher.click("#teachers-pages summary")
    follow(teacher, f"text='{name}'")


def join(pupil, code, name=""):
    pupil.goto("/join")
    pupil.fill("[name=code]", code.lower())
    pupil.fill("[name=name]", name)
    pupil.click("#join .primary")
    pupil.wait_for_url("**/play")
    return pupil
