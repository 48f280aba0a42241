"""The `hangman` command in a process of its own, forked from one that has loaded the app already.

That saves seconds at each start. Tests of starting itself use command.py.
"""

import multiprocessing
import os
import re
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

from app.cli import main

_USUAL_START = multiprocessing.get_all_start_methods()[0]
_PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
multiprocessing.set_forkserver_preload(["pytest", "tests.support.loaded_app"])


def hangman(*arguments, **environment):
    with _started(arguments, environment) as (process, output):
        process.join(60)
        return CompletedProcess(arguments, process.exitcode, output("stdout"), output("stderr"))


@contextmanager
def serving(data_dir, *arguments, port=0, **environment):
    """Yields the server's address, and ends it as abruptly as `kill -9`."""
    command = ("serve", "--port", str(port), *arguments)
    with _started(command, {"HANGMAN_DATA_DIR": str(data_dir)} | environment) as (process, output):
        deadline = time.monotonic() + 60
        while not (ready := re.search(r"ready at (http://\S+)/\n", output("stdout"))):
            assert process.is_alive(), output("stderr")
            assert time.monotonic() < deadline
            time.sleep(0.02)
        yield ready[1]


@contextmanager
def _started(arguments, environment):
    """Yields the process, and a function that reads its "stdout" or "stderr" so far."""
    ended, held_open = _PROCESSES.Pipe(duplex=False)
    with TemporaryDirectory() as folder, ended:

        def output(name):
            return Path(folder, name).read_text("utf-8")

        for name in ("stdout", "stderr"):
            Path(folder, name).touch()
        given = (arguments, os.environ | environment, folder, held_open)
        process = _PROCESSES.Process(target=_run, args=given)
        with held_open:
            process.start()
        try:
            yield process, output
        finally:
            process.kill()
            with suppress(EOFError):
                ended.recv()  # until its workers have gone too
            process.join()
            print(output("stderr"), file=sys.stderr)  # for a failure's report


def _run(arguments, environment, folder, _held_open):
    os.environ.clear()
    os.environ.update(environment)
    for name in ("stdout", "stderr"):
        with Path(folder, name).open("w") as file:
            os.dup2(file.fileno(), getattr(sys, name).fileno())
    multiprocessing.set_start_method(_USUAL_START, force=True)
    sys.argv[1:] = map(str, arguments)
    main()
