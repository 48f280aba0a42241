"""The server's processes, and what it does with slow, broken and numerous connections."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPException
from itertools import chain
from pathlib import Path

import pytest

from tests.support.command import HANGMAN, server_process, started, workers_of
from tests.support.forked import hangman, serving
from tests.support.shortcuts import migrate_for_server
from tests.support.toy_server import MEGABYTES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these look into /proc")
needs_two_cores = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="one core has one worker"
)
FORM = "application/x-www-form-urlencoded"


@contextmanager
def toy_server():
    with started([sys.executable, "-m", "tests.support.toy_server"], subprocess.PIPE) as found:
        yield found


def connect_to(url):
    return closing(HTTPConnection(url.removeprefix("http://"), timeout=20))


def status_over(connection, path="/healthz"):
    connection.request("GET", path)
    with connection.getresponse() as answer:
        answer.read()
        return answer.status


def begin_post(connection, path, first_part, length):
    headers = {"Content-Length": str(length), "Content-Type": FORM}
    connection.request("POST", path, first_part, headers)


def wait_until(is_so):
    deadline = time.monotonic() + 20
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def socket_count(process_id):
    files = Path(f"/proc/{process_id}/fd").iterdir()
    return sum("socket:" in os.path.realpath(file) for file in files)


def every_worker_answers(url, workers):
    """A connection stays open in the worker that answered it."""
    before = {worker: socket_count(worker) for worker in workers}
    with ExitStack() as stack:
        assert {status_over(stack.enter_context(connect_to(url))) for _ in range(40)} == {200}
        return all(socket_count(worker) > before[worker] + 3 for worker in workers)


@needs_two_cores
def test_two_workers_share_the_requests_and_cores_and_a_dead_one_is_replaced_and_logged(tmp_path):
    with server_process(tmp_path, stderr=subprocess.PIPE) as (url, server):
        wait_until(lambda: len(workers_of(server)) == 2)
        doomed, survivor = workers_of(server)
        wait_until(lambda: every_worker_answers(url, [doomed, survivor]))
        os.kill(doomed, signal.SIGKILL)
        wait_until(lambda: len(set(workers_of(server)) - {doomed}) == 2)
        assert survivor in workers_of(server)
        wait_until(lambda: every_worker_answers(url, workers_of(server)))
        shares = [os.sched_getaffinity(worker) for worker in workers_of(server)]
        assert sorted(chain(*shares)) == sorted(os.sched_getaffinity(0))
        server.terminate()
        (line,) = server.stderr.readlines()
    assert "ERROR Unexpected exit from worker" in line


def test_one_process_means_one_worker(tmp_path):
    with server_process(tmp_path, "--one-process") as (_, server):
        (worker,) = workers_of(server)
        assert os.sched_getaffinity(worker) == os.sched_getaffinity(0)


def test_a_worker_that_is_spawned_as_on_windows_and_macos_gets_the_commands_settings(tmp_path):
    migrate_for_server(tmp_path)
    spawning = "import multiprocessing, app.cli; multiprocessing.set_start_method('spawn')"
    command = [sys.executable, "-c", f"{spawning}; app.cli.main()", "serve", "--port", "0"]
    settings = {"HANGMAN_DATA_DIR": str(tmp_path), "BROWSER": "true"}
    with (
        started([*command, "--lan", "--host", "127.0.0.1"], **settings) as (url, _),
        connect_to(url) as connection,
    ):
        assert (status_over(connection, "/"), status_over(connection, "/challenges")) == (200, 403)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"])
def test_however_the_server_ends_it_leaves_no_process_holding_its_port(tmp_path, ending):
    migrate_for_server(tmp_path)
    # A shell may have started the tests with some signals ignored.
    command = ["env", "--default-signal", *HANGMAN, "serve", "--port", "0"]
    with (
        started(command, subprocess.PIPE, HANGMAN_DATA_DIR=str(tmp_path)) as (url, server),
        connect_to(url) as idle,
    ):
        assert status_over(idle) == 200
        server.send_signal(signal.Signals[ending])
        _, log = server.communicate(timeout=30)  # its output is open until the workers go
    assert log == ""
    socket.create_server(("127.0.0.1", int(url.rpartition(":")[2]))).close()


def test_a_second_server_may_not_share_the_port(tmp_path):
    with serving(tmp_path) as url:
        second = hangman("serve", "--port", url.rpartition(":")[2], HANGMAN_DATA_DIR=str(tmp_path))
    assert (second.returncode, "is in use" in second.stderr) == (2, True)


def test_sigterm_lets_a_request_finish():
    with toy_server() as (url, server), connect_to(url) as connection:
        connection.request("GET", "/slow")
        assert server.stdout.readline() == "begun\n"
        server.terminate()
        assert connection.getresponse().read() == b"finished"
        assert server.wait(timeout=30) == 0


def test_stalled_uploads_hold_up_nobody_and_complete_when_the_wifi_returns(tmp_path):
    with serving(tmp_path, "--one-process") as url, ExitStack() as stack:
        uploads = [stack.enter_context(connect_to(url)) for _ in range(100)]
        for upload in uploads:
            begin_post(upload, "/games", b"lives=", length=len("lives=3"))
        time.sleep(6)
        assert status_over(stack.enter_context(connect_to(url))) == 200
        for upload in uploads:
            upload.send(b"3")
            with upload.getresponse() as answer:
                assert answer.status == 303


def test_a_form_that_is_cut_short_never_reaches_the_app():
    with toy_server() as (url, server):
        with connect_to(url) as connection:
            begin_post(connection, "/count", b"words=ott", length=100)
            time.sleep(0.3)
        server.terminate()
        assert server.communicate(timeout=30) == ("", "")


def test_a_large_body_arrives_whole_with_or_without_a_length():
    body = bytes(3_000_000)
    with toy_server() as (url, _), connect_to(url) as connection:
        for sent in (body, iter([body[:5], body[5:]])):
            connection.request("POST", "/count", sent)
            assert connection.getresponse().read() == b"3000000"


def test_an_enormous_body_is_refused_without_waiting_for_it(tmp_path):
    with serving(tmp_path) as url, connect_to(url) as connection:
        begin_post(connection, "/games", b"", length=10**10)
        with connection.getresponse() as answer:
            assert (answer.status, b"too much to send" in answer.read()) == (413, True)


def test_a_download_is_made_no_faster_than_it_is_read_and_holds_up_nobody():
    with toy_server() as (url, server), ExitStack() as stack:
        *readers, other = [stack.enter_context(connect_to(url)) for _ in range(9)]
        for reader in readers:
            reader.request("GET", "/huge")
        assert status_over(other, "/slow") == 200
        assert server.stdout.readline() == "begun\n"  # and not "all made"
        answer = readers[0].getresponse()
        assert sum(map(len, iter(lambda: answer.read(2**20), b""))) == MEGABYTES * 2**20
        assert server.stdout.readline() == "all made at /huge\n"


def test_a_download_that_fails_midway_looks_failed_and_is_logged_without_its_data():
    with toy_server() as (url, server), connect_to(url) as connection:
        with pytest.raises(HTTPException):
            status_over(connection, "/broken/wampeter")
        server.terminate()
        _, log = server.communicate(timeout=30)
    assert ("toy_server.py" in log, "ValueError" in log, "wampeter" in log) == (True, True, False)


@pytest.mark.parametrize("limit", ["-Sn 256", "-n 256"], ids=["can be raised", "cannot"])
def test_more_connections_than_the_limit_on_open_files(tmp_path, limit):
    migrate_for_server(tmp_path)
    limited = ["sh", "-c", f'ulimit {limit} && exec "$@"', "sh"]
    command = [*limited, *HANGMAN, "serve", "--port", "0", "--one-process"]
    with (
        started(command, subprocess.PIPE, HANGMAN_DATA_DIR=str(tmp_path)) as (url, server),
        ExitStack() as stack,
    ):
        crowd = [stack.enter_context(connect_to(url)) for _ in range(270)]
        for connection in crowd:
            connection.connect()
        for connection in crowd:
            connection.request("GET", "/join")
        answers = [stack.enter_context(connection.getresponse()) for connection in crowd]
        assert {answer.status for answer in answers} == {200}
        assert {answer.will_close for answer in answers} == {limit == "-n 256"}
        server.kill()
        assert server.stderr.read() == ""
