"""Plays a game and a short lesson in Firefox and in WebKit. It is not part of .ci/run.

Needs selenium, geckodriver, and Debian's firefox-esr, webkit2gtk-driver and xvfb:

    xvfb-run python .ci/browsers/lesson.py [FOLDER FOR SCREENSHOTS]
"""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from shutil import which

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.support.command import serving


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(which("WebKitWebDriver")))


def find(browser, selector):
    return WebDriverWait(browser, 30).until(lambda it: it.find_element("css selector", selector))


def click(browser, selector):
    """Tries again if the page is changing, or ignoring the second half of a double click."""
    patient = WebDriverWait(browser, 30, ignored_exceptions=[WebDriverException])
    patient.until(lambda it: it.find_element("css selector", selector).click() is None)


def press(browser, keys):
    ActionChains(browser).send_keys(keys).perform()


def screenshot(browser, name):
    if sys.argv[1:]:
        browser.save_screenshot(Path(sys.argv[1]) / f"{browser.name}-{name}.png")


def play_a_game(player, url):
    player.get(url)
    click(player, "#new-game .primary")
    find(player, "#keyboard")
    player.execute_script("window.sameDocument = true")
    click(player, ".key[value=e]")
    assert find(player, ".key[value=e][aria-disabled]").size["width"] > 30
    screenshot(player, "game")
    press(player, "zqxjvkwyfbghmpdculsnoitra")
    find(player, "#next-word button:focus")
    press(player, Keys.ENTER)
    find(player, "#game[data-status=playing]")
    assert player.execute_script("return window.sameDocument")


def teach_a_lesson(teacher, pupil, url):
    teacher.get(f"{url}/teach")
    find(teacher, "textarea").send_keys("otter", Keys.ENTER, "vole")
    click(teacher, "[name=mode][value=race]")
    click(teacher, "#new-room .primary")
    code = find(teacher, "#room-code").text
    pupil.get(f"{url}/join?code={code}")
    find(pupil, "[name=name]").send_keys("Sam" + Keys.ENTER)
    find(teacher, "#names li")
    click(teacher, "#go")
    find(pupil, "#keyboard")
    click(pupil, ".key[value=t]")
    find(pupil, "#word[data-mask=_tt__]")
    screenshot(teacher, "race")
    press(pupil, "oer")
    find(pupil, "#game[data-status=won]")
    teacher.get(f"{url}/rooms/{code}/report")
    find(teacher, "[data-outcome=won]")


for launch in (firefox, webkit):
    with tempfile.TemporaryDirectory() as data, serving(data) as url, ExitStack() as stack:
        teacher, pupil = (stack.enter_context(launch()) for _ in range(2))
        play_a_game(pupil, url)
        teach_a_lesson(teacher, pupil, url)
        print(f"Played a game and a race in {pupil.name} {pupil.capabilities['browserVersion']}.")
