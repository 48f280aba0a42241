from tests.support.chromium import play_word, wait_for_mask

NOTE_THE_NOTES = """
window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  notes.push(this.frequency.value);
  start.call(this, when);
};
"""


def test_a_miss_falls_a_hit_rises_a_win_is_longer_and_the_mute_is_remembered(page):
    def notes_after(letter, selector):
        page.keyboard.type(letter)
        page.wait_for_selector(selector)
        return page.evaluate("notes.splice(0)")

    page.add_init_script(NOTE_THE_NOTES)
    play_word(page, "ox")
    miss, hit = notes_after("z", ".key.miss"), notes_after("o", ".key.hit")
    assert page.is_visible(".glad")
    assert (miss[0] > miss[-1], hit[0] < hit[-1]) == (True, True)
    assert notes_after("o", "[data-tone=refused]") == []
    assert len(notes_after("x", "#answer")) > len(hit)

    page.click("#sound")
    play_word(page, "ax")
    page.keyboard.type("a")
    wait_for_mask(page, "a_")
    assert (page.evaluate("notes"), page.get_attribute("#sound", "aria-pressed")) == ([], "false")


def test_a_room_starts_silent(page):
    host = page.request.post("/rooms", form={"mode": "paced", "words": "ox"}).url
    code = host.split("/rooms/")[1].split("/")[0]
    page.request.post(f"/rooms/{code}/start")
    page.goto(page.request.post("/join", form={"code": code, "name": "Ann"}).url)
    page.wait_for_selector("#sound[aria-pressed=false]")
