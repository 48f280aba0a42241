"""The real `hangman` command, in a new Python of its own."""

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
def server_process(data_dir, *arguments, stderr=None, **environment):
    migrate_for_server(data_dir)
    command = [*HANGMAN, "serve", "--port", "0", *arguments]
    with started(command, stderr, HANGMAN_DATA_DIR=str(data_dir), **environment) as found:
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
