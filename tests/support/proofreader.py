"""Reads every page that an app sends in the pseudo-language, and notes the English left on it."""

import re

from bs4 import BeautifulSoup
from flask import request
from flask.testing import FlaskClient

from app.words.builtin import GRADED_LIST_IDS, builtin_lists, written_lists
from tests.support.pseudo_language import LANGUAGE

_READ_ATTRIBUTES = {"alt", "aria-label", "label", "placeholder", "title"}
# These hold codes and the game's word. Any other data- value that looks like a sentence is one.
_CODED_ATTRIBUTES = {"data-id", "data-mask", "data-outcome", "data-redraw"}
_LOOKS_LIKE_A_SENTENCE = re.compile(r"^[A-Z][a-z]|[A-Za-z]{2} [A-Za-z]{2}")
# Commands, and text that is declared to be in another language, as the game's words are.
_NOT_TRANSLATED = "code, [translate=no], [lang]:not(html)"
_FREE_TEXT_FIELDS = ("clue", "guess", "name", "pattern", "spelling", "title", "word", "words")
# Keyboard layouts, a time zone, and the example of a word with its article.
_SAME_IN_EVERY_LANGUAGE = ("QWERTY", "QWERTZ", "AZERTY", "UTC", "der", "Mann")
_ADDRESS = re.compile(r"(?:https?://|localhost/)\S+")
_WORD = re.compile(r"[A-Za-z]{2,}")


class _PseudoLanguageClient(FlaskClient):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.environ_base["HTTP_ACCEPT_LANGUAGE"] = LANGUAGE


class Proofreader:
    """Makes every test client of `app` ask for the pseudo-language, and reads what each gets."""

    def __init__(self, app):
        self.app = app
        self.english = set()  # of (endpoint, text)
        self.endpoints_read = set()
        self._allowed_words = set(_SAME_IN_EVERY_LANGUAGE)
        app.test_client_class = _PseudoLanguageClient
        app.before_request(self._note_what_was_typed)
        app.after_request(self._read)

    def allow(self, *texts):
        """For text that is never translated and was not typed into a form, such as a code."""
        self._allowed_words.update(_WORD.findall(" ".join(texts)))

    def allow_foreign_list_titles(self):
        """A list of German words has a German title, whatever the page's language."""
        written = [*map(builtin_lists().get, GRADED_LIST_IDS), *written_lists().values()]
        self.allow(*(it.title for it in written if it.alphabet.code != "en"))

    def _note_what_was_typed(self):
        # A body that is too large must be refused by the view, as it would be without this.
        if (request.content_length or 0) <= request.max_content_length:
            for field in _FREE_TEXT_FIELDS:
                self.allow(*request.values.getlist(field))

    def _read(self, response):
        if request.method == "GET" and response.status_code in {200, 422}:
            self.endpoints_read.add(request.endpoint)
        if response.mimetype == "text/html" and not response.location:
            soup = BeautifulSoup(response.get_data(as_text=True), "lxml")
            for element in soup.select(_NOT_TRANSLATED):
                element.clear()
            for text in texts_for_people(soup):
                if set(_WORD.findall(_ADDRESS.sub("", text))) - self._allowed_words:
                    self.english.add((request.endpoint, " ".join(text.split())))
        return response


def texts_for_people(soup):
    """Everything in some HTML that is shown or spoken."""
    yield from soup.stripped_strings
    for element in soup():
        for name, value in element.attrs.items():
            is_data = name.startswith("data-") and name not in _CODED_ATTRIBUTES
            if name in _READ_ATTRIBUTES or (is_data and _LOOKS_LIKE_A_SENTENCE.search(value)):
                yield value
