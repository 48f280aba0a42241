import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.support.command import ROOT, server_process, serving

HAS_TWO_CORES = sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1

# More than waitress will buffer, so the thread that answers has to wait for the main loop.
MEGABYTES = 40
SERVER = f"""
import socket
from app.cli.server import server_for

def app(environ, start_response):
    start_response("200 OK", [])
    return [bytes(2**20)] * {MEGABYTES}

listener = socket.create_server(("127.0.0.1", 0))
server = server_for(app, listener)
print(listener.getsockname()[1], flush=True)
server.run()
"""


def connect_to(url):
    return closing(HTTPConnection(url.removeprefix("http://"), timeout=30))


def health_over(connection):
    connection.request("GET", "/healthz")
    with connection.getresponse() as answer:
        answer.read()
        return answer


def children_of(server):
    return Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux is there a second process")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_however_the_server_ends_it_leaves_no_process_holding_its_port(tmp_path, ending):
    with server_process(tmp_path) as (url, server):
        with connect_to(url) as connection:
            assert health_over(connection).status == 200
        assert len(children_of(server)) == HAS_TWO_CORES
        server.send_signal(signal.Signals[ending])
        server.communicate(timeout=30)  # its output stays open until both processes have gone
    socket.create_server(("127.0.0.1", int(url.rpartition(":")[2]))).close()


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux is there a second process")
def test_the_processes_share_the_cores_out(tmp_path):
    with server_process(tmp_path) as (_, server):
        shares = [os.sched_getaffinity(int(it)) for it in (server.pid, *children_of(server))]
    assert sorted(core for share in shares for core in share) == sorted(os.sched_getaffinity(0))


def test_connections_are_kept_alive_until_there_is_a_crowd(tmp_path):
    with serving(tmp_path, "--one-process") as url, ExitStack() as stack:
        answers = [health_over(stack.enter_context(connect_to(url))) for _ in range(35)]
    assert (answers[0].will_close, answers[-1].will_close) == (False, True)


def test_a_large_answer_reaches_a_slow_reader_whole():
    command = [sys.executable, "-c", SERVER]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as server:
        try:
            with connect_to(f"127.0.0.1:{int(server.stdout.readline())}") as reader:
                reader.request("GET", "/")
                time.sleep(0.5)
                assert len(reader.getresponse().read()) == MEGABYTES * 2**20
        finally:
            server.kill()
