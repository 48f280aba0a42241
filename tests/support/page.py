"""A fetched page, read with BeautifulSoup and checked for the faults that any page could have."""

from collections import Counter

from bs4 import BeautifulSoup


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.path = response.request.path
        self.html = response.text
        response.close()  # the client keeps a large upload in a file until then
        self.soup = BeautifulSoup(self.html, "html.parser")
        self._check_markup()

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
        self.one("h1")
        ids = Counter(element["id"] for element in self.soup.select("[id]"))
        assert [name for name, count in ids.items() if count > 1] == []
        # The content security policy would block all of these.
        assert not self.soup.select("[style], style, script:not([src])")
        assert not any(name.startswith("on") for tag in self.soup() for name in tag.attrs)


def _words_of(element):
    return " ".join(element.get_text().split())
