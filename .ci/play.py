"""Plays a game on the server at the address given, once it is up. Needs only Python."""

import re
import ssl
import sys
import time
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, build_opener

url = sys.argv[1]
trusted = ssl.create_default_context(cafile=sys.argv[2] if sys.argv[2:] else None)
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(), HTTPSHandler(context=trusted))
browser.addheaders = [("Origin", urljoin(url, "/").rstrip("/"))]


def read(address, form=None):
    with browser.open(urljoin(url, address), form, timeout=60) as answer:
        return answer.url, answer.read().decode()


deadline = time.monotonic() + 600  # a recipe may install the game first
while True:
    try:
        read("healthz")
        break
    except OSError:
        if time.monotonic() > deadline:
            raise
        time.sleep(0.2)

board, page = read("games", b"lives=1")
assert board.startswith(url), board
assert read(re.search(r'src="([^"]+\.js)"', page)[1])[1]
assert 'id="manual"' in read("help")[1]
assert 'data-status="lost"' in read(f"{board}/give-up", b"")[1]
print(f"Played a game at {url}")
