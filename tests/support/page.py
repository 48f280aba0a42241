"""A fetched page, read with BeautifulSoup and checked for the faults that any page could have."""

import re
from collections import Counter
from functools import cached_property
from zlib import crc32

from bs4 import BeautifulSoup

_TAG = re.compile(r"<([a-zA-Z][\w-]*)([^>]*)>")
_ATTRIBUTE = re.compile(r"""([\w:-]+)=("[^"]*"|'[^']*'|\S*)""")
_STROKES = re.compile(r'(<svg class="picture[^>]*)>(.*?)</svg>', re.S)


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.path = response.request.path
        self.html = response.text
        response.close()  # the client keeps a large upload in a file until then
        self._check_markup()

    @cached_property
    def soup(self):
        """Without the strokes of its drawings, which are slow to parse. A checksum stands in."""
        return BeautifulSoup(_STROKES.sub(_as_checksum, self.html), "lxml")

    def form(self, selector):
        """Like `one`. Most pages are only passed through, so this parses no more than it must."""
        found = re.search(rf'<form id="{re.escape(selector[1:])}".*?</form>', self.html, re.S)
        if found and selector.startswith("#") and "soup" not in vars(self):
            return BeautifulSoup(found[0], "lxml").form
        return self.one(selector)  # with anything that the test has typed into it

    def one(self, selector):
        found = self.soup.select(selector)
        assert len(found) == 1, f"{len(found)} of {selector} on {self.path} ({self.status})"
        return found[0]

    def has(self, selector):
        return bool(self.soup.select(selector))

    def text(self, selector):
        return _words_of(self.one(selector))

    def texts(self, selector):
        return [_words_of(element) for element in self.soup.select(selector)]

    def rows(self, table):
        return [
            [_words_of(cell) for cell in row.select("th, td")]
            for row in self.soup.select(f"{table} tbody tr")
        ]

    @property
    def mask(self):
        return self.one("#word")["data-mask"]

    @property
    def outcome(self):
        return self.one("#game")["data-status"]

    @property
    def wrong(self):
        return int(self.one("#game")["data-wrong"])

    @property
    def keys(self):
        return "".join(key["value"] for key in self.soup.select("#keyboard button[name=guess]"))

    @property
    def message(self):
        return self.text("#message .said")

    @property
    def score(self):
        return dict(zip(self.texts("#score dt"), self.texts("#score dd"), strict=True))

    def _check_markup(self):
        """By pattern, because parsing is slow and many pages are never looked at."""
        tags = _TAG.findall(self.html)
        names = Counter(name for name, _ in tags)
        assert names["h1"] == 1, f"{names['h1']} of h1 on {self.path} ({self.status})"
        attributes = [pair for _, inside in tags for pair in _ATTRIBUTE.findall(inside)]
        ids = Counter(value for name, value in attributes if name == "id")
        assert [name for name, count in ids.items() if count > 1] == []
        # The content security policy would block all of these.
        assert not names["style"]
        assert all("src=" in inside for name, inside in tags if name == "script")
        assert [name for name, _ in attributes if name == "style" or name.startswith("on")] == []


def _as_checksum(drawing):
    return f'{drawing[1]} data-strokes="{crc32(drawing[2].encode())}"></svg>'


def _words_of(element):
    return " ".join(element.get_text().split())
