"""`hangman voices`, and the one click, against a stand-in for the site that has the voices."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from app.cli.voices import voices
from tests.support.voices import REAL_NAME, write_voice

FOLDER = "/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium"
MODEL = b"w" * 2**21


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        config = b'{"language": {"code": "en_US"}}'
        files = {f"{FOLDER}/{REAL_NAME}.onnx": MODEL, f"{FOLDER}/{REAL_NAME}.onnx.json": config}
        body = files.get(self.path, b"")
        self.send_response(200 if body else 404)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body[: 2**20])
        if body is MODEL and self.server.may_finish.wait(30) and not self.server.hangs_up:
            self.wfile.write(body[2**20 :])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def site(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.may_finish, server.hangs_up = threading.Event(), False
        server.may_finish.set()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def run(voiceless, tmp_path):
    runner = CliRunner(env={"HANGMAN_DATA_DIR": str(tmp_path)})
    return lambda *arguments: runner.invoke(voices, list(map(str, arguments))).output


def reload_until(visitor, selector):
    give_up_at = time.monotonic() + 30
    while not visitor.reload().has(selector):
        assert time.monotonic() < give_up_at


def test_add_list_and_remove(run, voiceless, tmp_path):
    assert f"{REAL_NAME}\ten\tnot installed\tPublic domain\n" in run("list")
    assert "Licence: Public domain" in run("add", REAL_NAME)
    assert voiceless.folder.model_for("en").read_bytes() == MODEL
    run("add", write_voice(tmp_path / "stick", "en_GB-cori-high"))
    assert run("list").startswith(
        f"en_GB-cori-high\ten\tin use\tsee its model card\n{REAL_NAME}\ten\tspare\t"
    )
    run("remove", "en_GB-cori-high")
    assert voiceless.folder.model_for("en").stem == REAL_NAME
    assert "No voice called ../x" in run("remove", "../x")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("en_US-nobody-low", "has no voice called en_US-nobody-low"),
        ("pt_PT-tugão-medium", "has no voice called pt_PT-tugão-medium"),
        ("../../etc", "neither a file nor a voice’s name"),
        ("missing.onnx", "missing.onnx and missing.onnx.json"),
        ("en", "could not be fetched"),
        ("stick/ja_JP-a-low.onnx", "speaks ja_JP, which has no keyboard"),
        ("stick/en_US-damaged-low.onnx.json", "could not speak"),
        ("stick/page.onnx", "does not describe a Piper voice"),
    ],
)
def test_a_voice_that_fails_says_why_and_leaves_nothing(
    run, site, tmp_path, monkeypatch, name, cause
):
    monkeypatch.chdir(tmp_path)
    site.hangs_up = True
    write_voice(tmp_path / "stick", "ja_JP-a-low")
    write_voice(tmp_path / "stick", "en_US-damaged-low", b"damaged")
    write_voice(tmp_path / "stick", "page").with_suffix(".onnx.json").write_text("<html>")
    assert cause in run("add", name)
    assert list(tmp_path.glob("voices/*")) == []


def test_one_click_shows_progress_and_can_be_tried_again(voiceless, site, visitor):
    site.may_finish.clear()
    site.hangs_up = True
    visitor.get("/voices")
    visitor.submit("#add-en")
    reload_until(visitor, "#voice-en progress[value='50']")
    site.may_finish.set()
    reload_until(visitor, "#voice-en [role=alert]")
    site.hangs_up = False
    visitor.submit("#add-en")
    reload_until(visitor, "#voice-en [role=status]:-soup-contains(Installed)")
    assert not visitor.get("/teach").has("#needs-voice")


@pytest.mark.parametrize(
    "elsewhere",
    [
        {"environ_overrides": {"REMOTE_ADDR": "192.168.1.20"}},
        {"headers": {"X-Forwarded-For": "192.168.1.20"}},
        {"base_url": "http://hangman.example"},
    ],
)
def test_anyone_else_is_only_told_the_command(voiceless, visitor, elsewhere):
    assert f"hangman voices add {REAL_NAME}" in visitor.client.get("/voices", **elsewhere).text
    assert visitor.client.post("/voices", data={"language": "en"}, **elsewhere).status_code == 404
    assert not voiceless.folder.path.exists()
