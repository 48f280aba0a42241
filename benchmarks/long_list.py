"""20,000 entries previewed and saved through the web forms: python -m benchmarks.long_list

Each try has a new server, so that no cache is warm and the peak memory is its own. The slowest
is shown. Needs Linux.
Exits with 1 if both steps together take over 2 s, or the server over 200 MB.
"""

import asyncio
import csv
import io
import sys
import time

from benchmarks.load.browser import Browser, expect
from benchmarks.load.servers import Server, serving
from benchmarks.read_lists import MOST_MEGABYTES, MOST_SECONDS, RUNS, full_list
from tests.support.sample_files import WITH_CLUES, joined

_BOUNDARY = "between-the-fields"
MULTIPART = {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}

_Pairs = list[tuple[str, str]]


def form_with(disposition: str, content: bytes) -> bytes:
    head = f"--{_BOUNDARY}\r\nContent-Disposition: form-data; {disposition}\r\n\r\n"
    return head.encode() + content + f"\r\n--{_BOUNDARY}--\r\n".encode()


def forms_for(pairs: _Pairs) -> dict[str, bytes]:
    kinds = {"csv": "csv", "xlsx": "xlsx", "docx": "docx table"}
    files = {suffix: WITH_CLUES[kind](pairs) for suffix, kind in kinds.items()}
    return {"Pasted text": form_with('name="words"', joined(pairs, " - "))} | {
        f"A .{kind} file": form_with(f'name="file"; filename="words.{kind}"', content)
        for kind, content in files.items()
    }


async def preview_and_save(server: Server, form: bytes, pairs: _Pairs) -> tuple[float, ...]:
    browser = Browser(server.port)
    await browser.get("/lists/new")
    start = time.perf_counter()
    preview = await browser.send("POST", "/lists/new", MULTIPART, form)
    previewed = time.perf_counter()
    browser.close()  # as the server would while the teacher reads the preview
    saved = await browser.post(preview.path, title="Long")
    finished, megabytes = time.perf_counter(), server.peak_megabytes()
    _, *rows = csv.reader(io.StringIO((await browser.get(f"{saved.path}.csv")).text))
    expect([tuple(row) for row in rows] == pairs, "The saved list is not the one that was sent.")
    return previewed - start, finished - previewed, megabytes


def measure(form: bytes, pairs: _Pairs) -> tuple[float, ...]:
    with serving() as server:
        return asyncio.run(preview_and_save(server, form, pairs))


def main() -> None:
    pairs, is_over = full_list(), False
    print("| Sent as | Preview | Save | Server’s peak memory |\n|---|---|---|---|")
    for name, form in forms_for(pairs).items():
        tries = [measure(form, pairs) for _ in range(RUNS)]
        preview, save, _ = max(tries, key=lambda it: it[0] + it[1])
        megabytes = max(it[2] for it in tries)
        print(f"| {name} | {preview:.2f} s | {save:.2f} s | {megabytes:.0f} MB |")
        is_over |= preview + save > MOST_SECONDS or megabytes > MOST_MEGABYTES
    sys.exit(is_over)


if __name__ == "__main__":
    main()
