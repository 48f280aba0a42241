"""A million finished games against none: python -m benchmarks.full_database

Two servers get the same requests in turn, one at a time, and each figure is a median.
Needs Linux and about 1 GB of disk. Exits with 1 if anything is over 1.5 times slower.
"""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from statistics import median

from benchmarks.load import history
from benchmarks.load.boards import SoloPlayer
from benchmarks.load.browser import Browser, expect
from benchmarks.load.classroom import Host, Log, Pupil
from benchmarks.load.servers import Server, serving

FINISHED_GAMES = 1_000_000
PUPILS = 30
REPEATS = 200
MOST_RATIO = 1.5

_Request = Callable[[], Awaitable[None]]


class Users:
    """A named player with a few games behind them, and a class in the middle of its lesson."""

    def __init__(self, server: Server) -> None:
        self.player = SoloPlayer(server.port)
        self.host = Host(server.port, Log())
        self.pupils = [Pupil(server.port, Log()) for _ in range(PUPILS)]

    async def arrive(self) -> None:
        await history.play_games(self.player, 20)
        await self.player.browser.post("/winners", name="Newcomer")
        await self.host.open_room("paced")
        await self.host.press("start")
        for number, pupil in enumerate(self.pupils):
            await pupil.join(self.host, f"Pupil {number}")
            await pupil.guess()

    async def get_ready(self) -> None:
        """What must happen between guesses, and is not timed."""
        self.pupils.append(self.pupils.pop(0))
        await self.pupils[0].next_word_if_offered()
        await self.player.next_word_if_over()

    def requests(self) -> dict[str, _Request]:
        player, host, pupil = self.player, self.host, self.pupils[0]
        return {
            "A guess": player.guess,
            "The home page": page(player.browser, "/", 'id="new-game"'),
            "Top winners": page(player.browser, "/winners", "Newcomer"),
            "A pupil’s guess": pupil.guess,
            "A pupil’s poll": pupil.poll,
            "A pupil’s page": page(pupil.browser, pupil.url, pupil.name),
            "The host’s page": page(host.browser, host.url, host.code),
            "The list of pupils": page(host.browser, f"{host.url}/pupils", pupil.name),
            "The report": page(host.browser, f"{host.url}/report", pupil.name),
        }


def page(browser: Browser, path: str, must_hold: str) -> _Request:
    async def fetch() -> None:
        expect(must_hold in (await browser.get(path)).text, f"{path} lacks {must_hold}")

    return fetch


async def time_each(users: Users) -> dict[str, float]:
    await users.get_ready()
    seconds = {}
    for name, request in users.requests().items():
        start = time.perf_counter()
        await request()
        seconds[name] = time.perf_counter() - start
    return seconds


async def measure(empty: Server, full: Server) -> list[dict[str, float]]:
    await history.play_history(full.port)
    times = FINISHED_GAMES // history.GAMES_PLAYED
    games, players, rooms = history.multiply(full.data_dir / "hangman.sqlite3", times)
    expect(games >= FINISHED_GAMES, f"Only {games} games are finished.")
    print(f"{games:,} finished games, {players:,} players and {rooms:,} rooms\n")
    both = Users(empty), Users(full)
    await asyncio.gather(*(users.arrive() for users in both))
    rounds = [[await time_each(users) for users in both] for _ in range(REPEATS)]
    return [
        {name: median(it[name] for it in side) for name in side[0]}
        for side in zip(*rounds, strict=True)
    ]


def main() -> None:
    with serving() as empty, serving() as full:
        without, beside = asyncio.run(measure(empty, full))
    print("| Request | With none | With a million | Ratio |\n|---|---|---|---|")
    for name, seconds in without.items():
        times = f"{1000 * seconds:.1f} ms | {1000 * beside[name]:.1f} ms"
        print(f"| {name} | {times} | {beside[name] / seconds:.2f}× |")
    sys.exit(any(beside[name] > MOST_RATIO * without[name] for name in without))


if __name__ == "__main__":
    main()
