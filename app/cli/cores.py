"""How many workers the server has, and which cores each one runs on."""

import os
import socket
import sys
from contextlib import suppress

_WORKER_COUNT = "_HANGMAN_WORKERS"


def plan_workers(one_process: bool) -> int:
    """Choose their number, and leave it in the environment for them.

    A Python process uses one core. Only Linux shares connections out evenly between several.
    """
    count = 1
    if sys.platform == "linux" and not one_process:
        count = min(2, len(os.sched_getaffinity(0)))
    os.environ[_WORKER_COUNT] = str(count)
    return count


def keep_to_own_cores() -> None:
    """Give this worker cores of its own, because threads are slow to pass the GIL between cores.

    A worker is not told its number. It claims one by binding a name, which its death sets free.
    """
    if sys.platform != "linux":
        return
    count, cores = int(os.environ[_WORKER_COUNT]), sorted(os.sched_getaffinity(0))
    for number in range(count):
        # The name may be taken. Or a sandbox may forbid all this, which costs only speed.
        with suppress(OSError), socket.socket(socket.AF_UNIX) as claim:
            claim.bind(f"\0hangman-{os.getppid()}-{number}")
            os.sched_setaffinity(0, cores[number::count])
            claim.detach()  # leaves it open
            return
