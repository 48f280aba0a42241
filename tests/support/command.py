"""The real `hangman` command, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.shortcuts import migrate_for_server

ROOT = Path(__file__).parents[2]
HANGMAN = [sys.executable, "-m", "app"]


def hangman(*arguments, typed="", **environment):
    return subprocess.run(
        [*HANGMAN, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


@contextmanager
def serving(data_dir, *arguments, port=0, **environment):
    """Yields the server's address, and ends it as abruptly as `kill -9`."""
    if not environment.get("HANGMAN_DATABASE_URL"):
        migrate_for_server(Path(data_dir))
    with server_process(data_dir, *arguments, port=port, **environment) as (url, _):
        yield url


@contextmanager
def server_process(data_dir, *arguments, port=0, stderr=None, **environment):
    command = [*HANGMAN, "serve", "--port", str(port), *arguments]
    with started(command, stderr, **{"HANGMAN_DATA_DIR": str(data_dir)} | environment) as found:
        yield found


@contextmanager
def started(command, stderr=None, **environment):
    """Yields the address that a server announces, and its process."""
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=stderr,
        encoding="utf-8",
    ) as server:
        try:
            yield re.search(r"ready at (http://\S+)/", server.stdout.readline())[1], server
        finally:
            server.kill()
            if not server.stdout.closed:
                server.stdout.read()  # it ends when the workers have gone too


def workers_of(server):
    """Their process ids. Linux only."""
    children = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text()
    return [int(child) for child in children.split()]
