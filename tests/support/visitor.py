"""One browser's worth of Flask's test client, which submits the forms that it finds in pages."""

from string import ascii_lowercase
from urllib.parse import urlencode

from sqlalchemy import select

from app.storage.database import db
from app.storage.models import GameRow
from tests.support.page import Page


class Visitor:
    def __init__(self, app):
        self.app = app
        self.client = app.test_client()
        self.page = None

    def in_another_tab(self, app=None):
        tab = Visitor(app or self.app)
        tab.client.set_cookie("hangman", self.client.get_cookie("hangman").value)
        return tab

    def get(self, url):
        self.page = Page(self.client.get(url, follow_redirects=True))
        return self.page

    def post(self, url, **fields):
        self.page = Page(self.client.post(url, data=fields, follow_redirects=True))
        assert all(step.status_code == 303 for step in self.page.response.history)
        return self.page

    def reload(self):
        return self.get(self.page.path)

    def follow(self, link):
        return self.get(self.page.one(link)["href"])

    def submit(self, selector, **typed):
        """Send a form as a browser would. Typing into a field that it lacks fails the test."""
        form = self.page.form(selector)
        assert set(typed) <= {field["name"] for field in form.select("[name]")}
        fields = _filled_in(form) | typed
        if form["method"] == "get":
            return self.get(f"{form['action']}?{urlencode(fields, doseq=True)}")
        sent = {name: value for name, value in fields.items() if value is not None}
        return self.post(form["action"], **sent)

    def press(self, button, **typed):
        """Send a button's form, with the button's own name and value."""
        url, sent = self._sent_by(button)
        return self.post(url, **sent | typed)

    def download(self, button):
        url, sent = self._sent_by(button)
        return self.client.post(url, data=sent, follow_redirects=True).data

    def _sent_by(self, selector):
        button = self.page.one(selector)
        form = self.page.one(f"#{button.get('form') or button.find_parent('form')['id']}")
        return form["action"], _filled_in(form) | {button["name"]: button.get("value", "")}

    def preview_list(self, words="", **fields):
        self.get("/lists/new")
        return self.submit("#word-box", words=words, **fields)

    def make_list(self, words, **fields):
        self.preview_list(words)
        return self.submit("#preview", **fields)

    def register(self, name, password="correct horse"):
        self.get("/account/new")
        return self.submit("#register", name=name, password=password)

    def sign_in(self, name, password="correct horse", **fields):
        self.get("/account")
        return self.submit("#sign-in", name=name, password=password, **fields)

    def guess(self, *guesses):
        for guess in guesses:
            self.submit("#guess-form", guess=guess)
        return self.page

    def play(self, **options):
        """From the options page. Unless a list is named or was played last, on Medium English."""
        if self.get("/options").one("[name=list][checked]")["value"].endswith("-level"):
            options.setdefault("list", "en-medium")
        return self.submit("#options", **options)

    def set_challenge(self, word, **fields):
        self.get("/challenges")
        return self.submit("#new-challenge", word=word, **fields).one("a#challenge-link")["href"]

    def accept(self, link, **fields):
        self.get(link)
        return self.submit("#accept-challenge", **fields)

    def play_word(self, word, **fields):
        """A board whose word the test knows, because someone else set it."""
        return self.accept(Visitor(self.app).set_challenge(word, **fields))

    def secret(self):
        game_id = self.page.form("#guess-form")["action"].split("/")[-2]
        with self.app.app_context():
            return db.session.scalar(select(GameRow.word).filter_by(public_id=game_id))

    def miss(self, times):
        tried = {key["value"] for key in self.page.soup.select(".key.miss")}
        absent = sorted(set(ascii_lowercase) - set(self.secret().lower()) - tried)
        return self.guess(*absent[:times])

    def win(self, misses=0):
        self.miss(misses)
        return self.guess(self.secret())

    def next_word(self):
        return self.submit("#next-word")


def _filled_in(form):
    fields = {}
    for field in form.select("input[name]"):
        kind = field.get("type")
        is_box = kind in {"radio", "checkbox"}
        if kind != "file" and (field.has_attr("checked") or not is_box):
            fields.setdefault(field["name"], []).append(field.get("value", "on" if is_box else ""))
    for field in form.select("select[name]"):
        option = field.select_one("[selected]") or field.option
        fields[field["name"]] = option.get("value", option.text)
    for field in form.select("textarea[name]"):
        fields[field["name"]] = field.get_text().removeprefix("\n")
    return fields
