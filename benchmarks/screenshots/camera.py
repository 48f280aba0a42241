"""Chromium, looking at the application with a test visitor's cookie."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from flask import Flask
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright
from werkzeug.serving import make_server

from tests.support.chromium import find_chromium
from tests.support.visitor import Visitor

HOST = "hangman.school.example"


class Camera:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser

    @contextmanager
    def looking(self, visitor: Visitor, screen: dict, path: str = "", **options) -> Iterator[Page]:
        """At `path`, or at the page that the visitor is on."""
        options = {"reduced_motion": "reduce", "timezone_id": "UTC"} | screen | options
        with self.browser.new_context(**options) as context:
            if cookie := visitor.client.get_cookie("hangman"):
                url = f"http://{HOST}"
                context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": url}])
            page = context.new_page()
            path = path or visitor.page.path
            if not page.goto(f"http://{HOST}{path}").ok:
                raise LookupError(f"There is nothing to photograph at {path}.")
            page.evaluate("document.fonts.ready")
            yield page

    def shoot(self, visitor: Visitor, screen: dict, path: str = "", **options) -> Image.Image:
        with self.looking(visitor, screen, path, **options) as page:
            return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


@contextmanager
def camera_on(app: Flask) -> Iterator[Camera]:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    # So that the projector shows an address such as a school would have.
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{server.port}"
    try:
        with sync_playwright() as playwright:
            flags = [rules, "--no-proxy-server"]
            yield Camera(playwright.chromium.launch(executable_path=find_chromium(), args=flags))
    finally:
        server.shutdown()
