"""Just enough of a browser: one kept-alive connection, a cookie, gzip and redirects.

It shares the processor with the server, so it is far lighter than a general HTTP client.
"""

import asyncio
import gzip
import re
from dataclasses import dataclass
from urllib.parse import urlencode

FRAGMENT = {"X-Fragment": "1"}
_PATIENCE_SECONDS = 30


class WrongAnswer(Exception):
    pass


def expect(is_right: object, otherwise: str) -> None:
    if not is_right:
        raise WrongAnswer(otherwise)


@dataclass(frozen=True)
class Answer:
    path: str
    status: int
    headers: dict[str, str]
    text: str

    def find(self, pattern: str) -> str:
        match = re.search(pattern, self.text)
        if match is None:
            raise WrongAnswer(f"{self.path} has no {pattern}")
        return match[1]


class Browser:
    def __init__(self, port: int) -> None:
        self._port = port
        self._cookie = ""
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def get(self, path: str, headers: dict[str, str] | None = None) -> Answer:
        return await self.send("GET", path, headers or {})

    async def post(
        self, path: str, headers: dict[str, str] | None = None, /, **fields: object
    ) -> Answer:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return await self.send("POST", path, form | (headers or {}), urlencode(fields).encode())

    async def send(
        self, method: str, path: str, headers: dict[str, str], body: bytes = b""
    ) -> Answer:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            answer = await self._exchange(method, path, headers, body)
        if answer.status in {302, 303}:
            kept = FRAGMENT if FRAGMENT.keys() <= headers.keys() else {}
            return await self.get(answer.headers["location"], kept)
        expect(answer.status in {200, 204}, f"{method} {path} gave {answer.status}")
        return answer

    async def download(self, path: str) -> None:
        """Read a big file and drop it. Gathering it would hold up this process's other browsers."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        writer.write(self._head("GET", path, {"Connection": "close"}, 0))
        expect(b" 200 " in await reader.readline(), f"GET {path} was refused")
        while await reader.read(64 * 1024):
            await asyncio.sleep(0)
        writer.close()

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _exchange(
        self, method: str, path: str, headers: dict[str, str], body: bytes
    ) -> Answer:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        writer.write(self._head(method, path, headers, len(body)) + body)
        answer = await _read_answer(reader, path)
        if cookie := answer.headers.get("set-cookie"):
            self._cookie = cookie.partition(";")[0]
        if answer.headers.get("connection") == "close":
            self.close()
        return answer

    def _head(self, method: str, path: str, headers: dict[str, str], length: int) -> bytes:
        host = f"127.0.0.1:{self._port}"
        usual = {"Host": host, "Accept-Encoding": "gzip, deflate", "Cookie": self._cookie}
        if method == "POST":
            usual |= {"Origin": f"http://{host}", "Content-Length": str(length)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in (usual | headers).items())
        return f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode()


async def _read_answer(reader: asyncio.StreamReader, path: str) -> Answer:
    status_line, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    headers = {name.lower(): value for name, _, value in (it.partition(": ") for it in lines)}
    if headers.get("transfer-encoding") == "chunked":
        body = await _read_chunks(reader)
    else:
        body = await reader.readexactly(int(headers.get("content-length", 0)))
    if headers.get("content-encoding") == "gzip":
        body = gzip.decompress(body)
    return Answer(path, int(status_line.split()[1]), headers, body.decode())


async def _read_chunks(reader: asyncio.StreamReader) -> bytes:
    chunks = []
    while size := int(await reader.readline(), 16):
        chunks.append((await reader.readexactly(size + 2))[:-2])
    await reader.readline()
    return b"".join(chunks)
