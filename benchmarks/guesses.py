"""Guesses a second from 40 players, beside three baselines: python -m benchmarks.guesses

The servers take turns, so that anything else on the machine slows them alike. The time
includes starting each next game. Needs Linux. Exits with 1 under 3.5 times the textbook app.
"""

import asyncio
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import median

from benchmarks.load.boards import Board, SoloPlayer, TextbookPlayer
from benchmarks.load.browser import expect
from benchmarks.load.servers import BARE, HANGMAN, SKELETON, TEXTBOOK, Server, serving

PLAYERS = 40
ROUNDS = 5
SECONDS_A_ROUND = 4
LEAST_RATIO = 3.5


class BarePageReader(SoloPlayer):
    async def begin(self) -> None:
        pass

    async def guess(self) -> None:
        self.board = Board.of(await self.browser.post("/games/1/guess", guess="a"))
        expect(self.board.mask == "e_e__a__", f"The bare page showed {self.board}")


APPS = {
    "Textbook app": (TEXTBOOK, TextbookPlayer),
    "Hangman": (HANGMAN, SoloPlayer),
    "Skeleton of a guess": (SKELETON, BarePageReader),
    "Bare Flask page": (BARE, BarePageReader),
}


@dataclass(frozen=True)
class Round:
    guesses_a_second: float
    cpu_ms_a_guess: float


async def keep_guessing(player: SoloPlayer, until: float) -> int:
    count = 0
    while time.perf_counter() < until:
        await player.guess()
        await player.next_word_if_over()
        count += 1
    player.browser.close()
    return count


async def play_round(server: Server, players: list[SoloPlayer]) -> Round:
    start, cpu_before = time.perf_counter(), server.cpu_seconds()
    counts = await asyncio.gather(*(keep_guessing(it, start + SECONDS_A_ROUND) for it in players))
    seconds, cpu_seconds = time.perf_counter() - start, server.cpu_seconds() - cpu_before
    return Round(sum(counts) / seconds, 1000 * cpu_seconds / sum(counts))


async def warmed_up(server: Server, kind: type[SoloPlayer]) -> list[SoloPlayer]:
    players = [kind(server.port) for _ in range(PLAYERS)]
    for player in players:
        await player.begin()
    await play_round(server, players)
    return players


async def measure() -> dict[str, list[Round]]:
    with ExitStack() as stack:
        servers = {name: stack.enter_context(serving(it)) for name, (it, _) in APPS.items()}
        players = {name: await warmed_up(servers[name], it) for name, (_, it) in APPS.items()}
        rounds: dict[str, list[Round]] = {name: [] for name in APPS}
        for name in list(APPS) * ROUNDS:
            rounds[name].append(await play_round(servers[name], players[name]))
        return rounds


def ratios(own: list[Round], textbook: list[Round]) -> list[float]:
    return [a.guesses_a_second / b.guesses_a_second for a, b in zip(own, textbook, strict=True)]


def main() -> None:
    rounds = asyncio.run(measure())
    print("| App | Guesses a second | Server CPU a guess | Against the textbook app |")
    print("|---|---|---|---|")
    for name, own in rounds.items():
        rate = median(it.guesses_a_second for it in own)
        cpu_ms = median(it.cpu_ms_a_guess for it in own)
        each = ratios(own, rounds["Textbook app"])
        spread = f"{median(each):.1f}× ({min(each):.1f} to {max(each):.1f})"
        print(f"| {name} | {rate:,.0f} | {cpu_ms:.2f} ms | {spread} |")
    sys.exit(median(ratios(rounds["Hangman"], rounds["Textbook app"])) < LEAST_RATIO)


if __name__ == "__main__":
    main()
