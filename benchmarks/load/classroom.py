"""A teacher and pupils whose browsers behave as static/js/stage.js makes real ones behave."""

import asyncio
import csv
import io
import random
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from benchmarks.load.boards import COMMONEST_FIRST, Board, check_guess
from benchmarks.load.browser import FRAGMENT, Answer, Browser, expect

WORDS = [
    "workshop", "blacksmith", "dragonfly", "playground", "microscope", "butterfly",
    "lighthouse", "chimpanzee", "watermelon", "trampoline", "background", "earthquake",
]  # fmt: skip
_IS_CLOSED = re.compile(r"(?:word|vote) is closed|It is a tie")
_UNTRIED_KEY = re.compile(r'value="(\w)" class="key untried')


@dataclass
class Log:
    """How long each kind of request took, in seconds, and what else happened."""

    waits: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    events: Counter[str] = field(default_factory=Counter)


class LivePage:
    """Sends one request at a time, and asks for news `data-poll` ms after the last answer."""

    def __init__(self, port: int, log: Log) -> None:
        self.browser, self.log = Browser(port), log
        self.shown = Answer("", 0, {}, "")
        self.url = ""
        self._answered_at = 0.0

    async def poll_until(self, moment: float) -> None:
        while (due := self._answered_at + self._poll_seconds()) < moment:
            await asyncio.sleep(due - time.perf_counter())
            await self.poll()
            self.log.waits[f"{type(self).__name__}’s poll"].append(time.perf_counter() - due)
        await asyncio.sleep(moment - time.perf_counter())

    async def poll(self) -> None:
        have = {"X-Have": self.shown.headers.get("x-stamp", "")}
        self._show(await self.browser.get(self.url, FRAGMENT | have))

    async def submit(self, url: str, **fields: object) -> None:
        self._show(await self.browser.post(url, FRAGMENT, **fields))

    def action_of(self, form_id: str) -> str | None:
        match = re.search(rf'<form id="{form_id}"[^>]* action="([^"]+)"', self.shown.text)
        return match[1] if match else None

    def _show(self, answer: Answer) -> None:
        self._answered_at = time.perf_counter()
        if answer.status != 204:
            self.shown = answer

    def _poll_seconds(self) -> float:
        return int(self.shown.find(r'data-poll="(\d+)"')) / 1000


class Host(LivePage):
    async def open_room(self, mode: str) -> None:
        page = await self.browser.post("/rooms", mode=mode, words="\n".join(WORDS))
        self.mode, self.url, self.code = mode, page.path, page.path.rpartition("/")[2]
        await self.poll()

    async def press(self, control: str, **fields: object) -> None:
        await self.submit(f"{self.url}/{control}", **fields)

    async def move_on(self) -> None:
        """Press the one obvious button. A tied vote has none, so the teacher picks a letter."""
        if url := self.action_of("go"):
            turn = re.search(r'name="turn" value="(\d+)"', self.shown.text)
            await self.submit(url, **({"turn": turn[1]} if turn else {}))
        elif url := self.action_of("keyboard"):
            await self.submit(url, guess=self.shown.find(r'value="(\w)" class="key untried marked'))

    async def reported_guesses(self) -> Counter[str]:
        report = await self.browser.get(f"{self.url}/report.csv")
        counts: Counter[str] = Counter()
        for row in csv.DictReader(io.StringIO(report.text.lstrip("\ufeff"))):
            counts[row["pupil"]] += len(row["guesses"].split())
        return counts


class Pupil(LivePage):
    async def join(self, host: Host, name: str) -> None:
        self.name, self.mode = name, host.mode
        self.counted_guesses = self.late_guesses = 0
        self._chance = random.Random(f"{host.mode} {name}")
        self.url = (await self.browser.post("/join", code=host.code, name=name)).path
        await self.poll()

    async def next_word_if_offered(self) -> None:
        if url := self.action_of("next-word"):
            await self.submit(url)

    def can_guess(self) -> bool:
        return 'id="controls">' in self.shown.text

    async def guess(self) -> None:
        untried = sorted(_UNTRIED_KEY.findall(self.shown.text), key=COMMONEST_FIRST.index)
        before, letter = Board.of(self.shown), self._chance.choice(untried[:3])
        await self.submit(f"/games/{before.id}/guess", guess=letter)
        after = Board.of(self.shown)
        if after.id != before.id or _IS_CLOSED.search(self.shown.text):
            # The answer cannot always say whether the guess got in just ahead of the teacher.
            self.late_guesses += 1
        elif self.mode == "together":
            self._check_vote(before, letter, after)
        elif before.status == "playing":
            self._check_own_guess(before, letter, after)

    def _check_vote(self, before: Board, letter: str, after: Board) -> None:
        is_marked = f'value="{letter}" class="key untried marked' in self.shown.text
        expect(is_marked or after != before, f"The vote for {letter} is not shown.")

    def _check_own_guess(self, before: Board, letter: str, after: Board) -> None:
        self.counted_guesses += 1
        # A race covers a word as soon as it is won, so that nobody can peek.
        if (self.mode, after.status) != ("race", "won"):
            check_guess(before, letter, after)
        expect(any(re.fullmatch(after.mask.replace("_", "."), it) for it in WORDS), str(after))
