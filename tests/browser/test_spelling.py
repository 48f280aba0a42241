"""Spelling on a phone, by a child who cannot read."""

from tests.support.chromium import PHONE, is_on_screen, join

# The server has no voice, so this stands in for the sound that it would add to each page.
ADD_SOUND = """
window.said = 0;
HTMLMediaElement.prototype.play = async () => void (window.said += 1);
addEventListener("DOMContentLoaded", () => {
  document.body.append(Object.assign(new Audio(), { id: "say" }));
});
"""


def test_each_word_is_said_unasked_and_the_keys_fit_from_right_to_left(open_browser):
    teacher, pupil = open_browser(), open_browser(PHONE)
    fields = {"mode": "paced", "task": "spell", "say": "on", "shuffle": "off"}
    room = teacher.request.post("/rooms", form=fields | {"words": "قطة: 🐱\nكلب: 🐶"}).url
    pupil.add_init_script(ADD_SOUND)
    join(pupil, room.rpartition("/")[2], "Sam")
    teacher.request.post(f"{room}/start")

    pupil.wait_for_selector("#spell-it")
    assert all(is_on_screen(pupil, part) for part in ("#clue", "#spell-it"))
    for key in "قطب":
        pupil.tap(f".key[value={key}]")
    pupil.tap("[name=rub_out]")
    pupil.tap(".key[value=ة]")
    pupil.tap(".writing .button")
    pupil.wait_for_selector("#spell[data-step=right]")
    assert pupil.evaluate("said") == 1

    pupil.tap("#next-word button")
    pupil.wait_for_selector("#spell-it")
    assert pupil.evaluate("said") == 2
    assert pupil.input_value("[name=spelling]") == ""

    # A refused copy gives way to the next key.
    for awaited in ("#copy-it", "#spell .error"):
        pupil.tap(".key[value=ب]")
        pupil.tap(".writing .button")
        pupil.wait_for_selector(awaited)
    pupil.tap(".key[value=ك]")
    assert pupil.input_value("[name=spelling]") == "ك"
