"""A school's lessons on one `hangman serve`: python -m benchmarks.school [--help]

Each pupil guesses about every 3 s, and every page polls as the real one does. A wait is counted
from when the request was due, so a slow server cannot hide by slowing its pupils down.
Needs Linux. Exits with 1 on any error, a guess p99 of 150 ms, or 300 MB.
"""

import argparse
import asyncio
import random
import sys
import time
from collections.abc import Awaitable
from itertools import cycle, islice
from math import ceil
from statistics import quantiles

from benchmarks.load.browser import WrongAnswer, expect
from benchmarks.load.classroom import Host, Log, Pupil
from benchmarks.load.servers import HANGMAN, Server, serving

MODES = ["race", "paced", "together"] * 3 + ["race"]
PUPILS_A_ROOM = 40
LESSON_SECONDS = 60
SECONDS_BETWEEN_GUESSES = (2.5, 3.5)
# How long the teacher leaves a race's word or a vote open, and a finished word on show.
SECONDS_OPEN = {"race": 25, "together": 6, "paced": LESSON_SECONDS}
SECONDS_ON_SHOW = 2
MOST_P99_SECONDS = 0.15
MOST_MEGABYTES = 300

chance = random.Random(1)


async def learn(pupil: Pupil, until: float) -> None:
    await pupil.poll()
    due = time.perf_counter()
    while (due := due + chance.uniform(*SECONDS_BETWEEN_GUESSES)) < until:
        await pupil.poll_until(due)
        if pupil.can_guess():
            await pupil.guess()
            pupil.log.waits["Guess"].append(time.perf_counter() - due)
            await pupil.next_word_if_offered()
        else:
            pupil.log.events["turns spent waiting for the next word"] += 1


async def teach(host: Host, until: float) -> None:
    await host.poll()
    # Teachers do not keep time with each other, so each is part of the way through a word.
    due = time.perf_counter() + chance.uniform(0.3, 1) * SECONDS_OPEN[host.mode]
    while due < until and host.mode != "paced":
        await host.poll_until(due)
        await host.move_on()
        host.log.waits["Host’s button"].append(time.perf_counter() - due)
        is_on_show = 'data-phase="reveal"' in host.shown.text
        due += SECONDS_ON_SHOW if is_on_show else SECONDS_OPEN[host.mode]
    await host.poll_until(until)


async def after(seconds: float, work: Awaitable[None], log: Log) -> None:
    await asyncio.sleep(seconds)
    try:
        await work
    except (WrongAnswer, OSError, EOFError) as error:
        log.events["errors"] += 1
        print(repr(error), file=sys.stderr)


async def filled_room(server: Server, mode: str, log: Log) -> tuple[Host, list[Pupil]]:
    host, pupils = Host(server.port, log), [Pupil(server.port, log) for _ in range(PUPILS_A_ROOM)]
    await host.open_room(mode)
    await asyncio.gather(*(it.join(host, f"Pupil {n}") for n, it in enumerate(pupils, start=1)))
    await host.press("start")
    for page in (host, *pupils):
        page.browser.close()
    return host, pupils


async def check_report(host: Host, pupils: list[Pupil]) -> None:
    await host.press("close")
    reported = await host.reported_guesses()
    for pupil in pupils if host.mode != "together" else []:
        extra = reported[pupil.name] - pupil.counted_guesses
        expect(0 <= extra <= pupil.late_guesses, f"{pupil.name}’s guesses are misreported.")


async def run_lessons(server: Server, modes: list[str], log: Log) -> float:
    """Returns the share of a core that the server used."""
    rooms = [await filled_room(server, mode, log) for mode in modes]
    until, cpu_before = time.perf_counter() + LESSON_SECONDS, server.cpu_seconds()
    work = [teach(host, until) for host, _ in rooms]
    work += [learn(pupil, until) for _, pupils in rooms for pupil in pupils]
    await asyncio.gather(*(after(chance.uniform(0, 3), it, log) for it in work))
    share = (server.cpu_seconds() - cpu_before) / LESSON_SECONDS
    for host, pupils in rooms:
        log.events["guesses too late for a word or vote"] += sum(it.late_guesses for it in pupils)
        await after(0, check_report(host, pupils), log)
    return share


def percentile(waits: list[float], rank: int) -> float:
    return quantiles(waits, n=100, method="inclusive")[rank - 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=1200)
    parser.add_argument("--mode", choices=SECONDS_OPEN, help="play every room this way")
    parser.add_argument("--one-process", action="store_true")
    options, log = parser.parse_args(), Log()
    modes = islice(
        cycle([options.mode] if options.mode else MODES), ceil(options.pupils / PUPILS_A_ROOM)
    )
    with serving((*HANGMAN, "--one-process") if options.one_process else HANGMAN) as server:
        share = asyncio.run(run_lessons(server, list(modes), log))
        megabytes = server.peak_megabytes()
    print("| Request | Count | Median | p99 | Longest |\n|---|---|---|---|---|")
    for kind, waits in sorted(log.waits.items()):
        figures = (percentile(waits, 50), percentile(waits, 99), max(waits))
        print(f"| {kind} | {len(waits):,} |", *(f"{1000 * it:.0f} ms |" for it in figures))
    errors = log.events.pop("errors", 0)
    print(f"\n{errors} errors, {megabytes:.0f} MB at most, {share:.0%} of a core")
    print(*(f"{count} {event}" for event, count in log.events.items()), sep="\n")
    is_slow = percentile(log.waits["Guess"], 99) >= MOST_P99_SECONDS
    sys.exit(bool(errors) or is_slow or megabytes >= MOST_MEGABYTES)


if __name__ == "__main__":
    main()
