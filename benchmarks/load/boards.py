"""Reading a board, choosing a guess, and checking what the server made of it."""

from dataclasses import dataclass

from benchmarks.load.browser import FRAGMENT, Answer, Browser, expect

COMMONEST_FIRST = "eariotnslcudpmhgbfywkvxzjq"
LIVES = 6


@dataclass(frozen=True)
class Board:
    id: str
    status: str
    wrong: int
    mask: str

    @classmethod
    def of(cls, answer: Answer) -> "Board":
        return cls(
            id=answer.find(r'id="game" data-id="(\w+)"'),
            status=answer.find(r'data-status="(\w+)"'),
            wrong=int(answer.find(r'data-wrong="(\d+)"')),
            mask=answer.find(r'data-mask="([^"]+)"'),
        )


def check_guess(before: Board, letter: str, after: Board) -> None:
    """The guess must have uncovered its own letter and nothing else, or have cost one life."""
    uncovered = {new for old, new in zip(before.mask, after.mask, strict=True) if old != new}
    expect(after.id == before.id and uncovered <= {letter}, f"{letter} made {before} into {after}")
    expect(after.wrong == before.wrong + (not uncovered), f"{letter} was miscounted in {after}")
    status = "lost" if after.wrong == LIVES else "playing" if "_" in after.mask else "won"
    expect(after.status == status, f"{after} should be {status}")


class SoloPlayer:
    """Plays one game after another, as the page's script does."""

    def __init__(self, port: int) -> None:
        self.browser = Browser(port)
        self.board = Board("", "", 0, "")
        self._tried = ""

    async def begin(self) -> None:
        self._take(await self.browser.post("/games"))

    async def guess(self) -> None:
        letter = COMMONEST_FIRST[len(self._tried)]
        answer = await self.browser.post(f"/games/{self.board.id}/guess", FRAGMENT, guess=letter)
        before, self.board = self.board, Board.of(answer)
        self._tried += letter
        check_guess(before, letter, self.board)
        if self.board.status != "playing":
            word = answer.find(r'id="answer"[^>]*>([^<]+)')
            mask = "".join(it if it in self._tried else "_" for it in word)
            expect(mask == self.board.mask, f"{self.board} is not {word} after {self._tried}")

    async def next_word_if_over(self) -> None:
        if self.board.status != "playing":
            self._take(await self.browser.post(self._next_url(), FRAGMENT))

    def _next_url(self) -> str:
        return f"/games/{self.board.id}/next"

    def _take(self, answer: Answer) -> None:
        self.board, self._tried = Board.of(answer), ""


class TextbookPlayer(SoloPlayer):
    def _next_url(self) -> str:
        return "/games"
