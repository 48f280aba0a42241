"""120 pupils join while a teacher keeps the server busy: python -m benchmarks.joining

They arrive within three seconds, in three rooms. A wait runs from pressing Join to having the page.
Needs Linux. Exits with 1 if anyone waits over half a second.
"""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from statistics import median

from benchmarks.load.browser import Browser, expect
from benchmarks.load.classroom import Host, Log
from benchmarks.load.servers import Server, serving
from benchmarks.long_list import MULTIPART, forms_for
from benchmarks.read_lists import full_list

ROOMS, PUPILS, SECONDS_TO_ARRIVE = 3, 120, 3
PUPILS_IN_THE_EXPORT = 40
MOST_SECONDS = 0.5

_Chore = Callable[[], Awaitable[object]]


async def join(server: Server, code: str, number: int, due: float) -> float:
    await asyncio.sleep(due - time.perf_counter())
    browser = Browser(server.port)
    page = await browser.post("/join", code=code, name=f"Pupil {number}")
    expect('id="pupil-name"' in page.text, f"Pupil {number} did not get in.")
    browser.close()
    return time.perf_counter() - due


async def waits_during(server: Server, chore: _Chore) -> list[float]:
    hosts = [Host(server.port, Log()) for _ in range(ROOMS)]
    for host in hosts:
        await host.open_room("race")
    start = time.perf_counter() + 0.1
    joining = asyncio.gather(
        *(
            join(server, hosts[at % ROOMS].code, at, start + at * SECONDS_TO_ARRIVE / PUPILS)
            for at in range(PUPILS)
        )
    )
    while not joining.done():
        await chore()
    return await joining


async def chores(server: Server) -> dict[str, _Chore]:
    teacher, uploads = Browser(server.port), forms_for(full_list())
    room = await teacher.send("POST", "/rooms", MULTIPART, uploads["Pasted text"])
    for number in range(PUPILS_IN_THE_EXPORT):
        await join(server, room.path.rpartition("/")[2], number, 0)
    return {
        "Nothing": lambda: asyncio.sleep(0.1),
        "A 20,000-entry .csv upload": lambda: upload(teacher, uploads["A .csv file"]),
        "A 20,000-entry .xlsx upload": lambda: upload(teacher, uploads["A .xlsx file"]),
        "An export of 800,000 rows": lambda: teacher.download(f"{room.path}/report.csv"),
    }


async def upload(teacher: Browser, form: bytes) -> None:
    preview = await teacher.send("POST", "/lists/new", MULTIPART, form)
    await teacher.post(preview.path, title="Long")


async def measure(server: Server) -> float:
    """Returns the longest wait."""
    all_chores, longest = await chores(server), 0.0
    await waits_during(server, all_chores["Nothing"])  # so that each worker has its templates
    print("| During | Median | Longest |\n|---|---|---|")
    for name, chore in all_chores.items():
        waits = await waits_during(server, chore)
        print(f"| {name} | {1000 * median(waits):.0f} ms | {1000 * max(waits):.0f} ms |")
        longest = max(longest, *waits)
    return longest


if __name__ == "__main__":
    with serving() as running:
        sys.exit(asyncio.run(measure(running)) > MOST_SECONDS)
