# A microphone that hums. The recorder is the browser's own.
HUMMING = """navigator.mediaDevices.getUserMedia = async () => {
  const audio = new AudioContext();
  const [hum, microphone] = [audio.createOscillator(), audio.createMediaStreamDestination()];
  hum.connect(microphone);
  hum.start();
  window.hummed = () => audio.currentTime;
  return microphone.stream;
}"""


def open_a_word(page, url):
    page.goto(f"{url}/lists/new")
    page.fill("[name=words]", "otter")
    page.click("#word-box .primary")
    page.click("#preview .save-bar .primary")
    page.press(".open-word", "Enter")
    page.wait_for_url("**/words/*")


def test_a_word_is_recorded_and_played_in_its_list(page, server):
    page.add_init_script(HUMMING)
    open_a_word(page, server)
    page.click("#record")
    while page.evaluate("window.hummed?.() ?? 0") < 0.5:
        page.wait_for_timeout(100)
    page.click("#record")
    page.wait_for_selector("#remove-recording")
    assert page.locator("#listen").evaluate("it => it.play().then(() => it.duration)") > 0.2
    page.click("#done")
    with page.expect_response("**/sound"):
        page.click(".play-word")
    assert page.is_visible("#edit-list")


def test_plain_http_offers_the_upload_alone(page, classroom_url):
    open_a_word(page, classroom_url)
    page.wait_for_selector("#needs-https")
    assert page.is_hidden("#record")
