import socket
import sys
from urllib.request import ProxyHandler, build_opener

from tests.support.command import server_process
from tests.support.forked import hangman, serving
from tests.support.remote import Remote


def test_it_serves_on_loopback(tmp_path):
    with serving(tmp_path) as url, build_opener(ProxyHandler({})).open(f"{url}/healthz") as reply:
        assert (url.startswith("http://127.0.0.1:"), reply.status) == (True, 200)


def test_a_busy_port_gets_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = hangman("serve", "--port", str(port))
    assert result.returncode == 2
    assert result.stderr == f"Port {port} is in use; choose another with --port.\n"


def test_an_unusable_data_folder_gets_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    result = hangman("serve", "--port", "0", HANGMAN_DATA_DIR=str(tmp_path / "file"))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "set HANGMAN_DATA_DIR" in result.stderr


def test_a_bad_option_gets_one_sentence():
    result = hangman("serve", "--port", "many")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_it_passes_a_trusted_proxys_headers_on(tmp_path):
    headers = {"X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/hangman"}
    with serving(tmp_path, HANGMAN_BEHIND_PROXY="on") as url:
        reply = Remote(url).test_client().post("/games", headers=headers)
    assert reply.location.startswith("/hangman/games/")
    assert "Secure" in reply.headers["Set-Cookie"]


def test_lan_opens_the_browser_explains_the_firewall_and_starts_with_challenges_off(tmp_path):
    browser = f"{sys.executable} -c \"import sys; print('opened', sys.argv[1])\" %s"
    # Kept to loopback, so that the test opens no port to the network.
    with server_process(tmp_path, "--lan", "--host", "127.0.0.1", BROWSER=browser) as (url, server):
        said = "".join(server.stdout.readline() for _ in range(3))
        with build_opener(ProxyHandler({})).open(f"{url}/play") as reply:
            page = reply.read().decode()
    assert f"opened {url}/teach" in said
    assert "firewall" in said
    assert ("Word of the day" in page, "Challenge a friend" in page) == (True, False)


def test_a_database_in_memory_is_refused(tmp_path):
    settings = {"HANGMAN_DATA_DIR": str(tmp_path), "HANGMAN_DATABASE_URL": "sqlite://"}
    refused = hangman("serve", "--port", "0", **settings)
    assert (refused.returncode, refused.stderr.startswith("A database in memory")) == (2, True)
