"""Every shipped translation is whole, current, and safe to fill in."""

import re
from collections import Counter

import pytest
from babel.messages import Message
from babel.messages.pofile import read_po

from app.paths import TRANSLATIONS
from app.services.public_text import MAX_NAME_LENGTH
from app.services.rooms.settings import SIZE_CAPS
from app.web.translation import translate
from app.words.nicknames import nicknames
from app.words.school_filter import is_fit_name
from tests.support.page import Page
from tests.support.pseudo_language import extracted_messages

FILES = {path.parts[-3]: path for path in TRANSLATIONS.glob("*/LC_MESSAGES/messages.po")}
PLACEHOLDER = re.compile(r"%\(\w+\)s")
TAG = re.compile(r"<[^>]*>")


def forms_of(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def fault_in(message):
    english = forms_of(message.id)
    allowed = set(PLACEHOLDER.findall(" ".join(english)))
    # "One life" needs no number, and in some languages nor does "two lives".
    optional = {"%(num)s"} if message.pluralizable else set()
    for text in forms_of(message.string):
        if not text or message.fuzzy:
            return "not translated"
        if set(PLACEHOLDER.findall(text)) | optional != allowed | optional:
            return "other placeholders"
        if "%" in PLACEHOLDER.sub("", text).replace("%%", ""):
            return "a stray %"
        if Counter(TAG.findall(text)) != Counter(TAG.findall(english[-1])):
            return "other tags"
    return None


@pytest.mark.parametrize("language", sorted(FILES))
def test_a_catalogue_has_every_message_no_other_and_no_fault(language):
    with FILES[language].open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    messages = [it for it in catalogue if it.id]
    assert str(catalogue.locale) == language
    assert {it.id for it in messages} == {it.id for it in extracted_messages()}, "make messages"
    assert {it.id: fault_in(it) for it in messages if fault_in(it)} == {}


@pytest.mark.parametrize("language", ["en", *sorted(FILES)])
def test_made_up_names_fill_the_largest_room_and_are_fit_for_it(app, language):
    with app.test_request_context(headers={"Accept-Language": language}):
        names = set(nicknames(translate))
    assert len(names) > max(SIZE_CAPS)
    assert [it for it in names if len(it) > MAX_NAME_LENGTH or not is_fit_name(it)] == []


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        (Message("Play", ""), "not translated"),
        (Message("Play", "Spielen", flags=["fuzzy"]), "not translated"),
        (Message("Hello %(name)s", "Hallo %(Name)s"), "other placeholders"),
        (Message("Hello %(name)s", "Hallo"), "other placeholders"),
        (Message("All right", "100% richtig"), "a stray %"),
        (Message("<b>Play</b>", "<b>Spielen<b>"), "other tags"),
        (Message(("%(num)s life", "%(num)s lives"), ("Ein Leben", "")), "not translated"),
        (Message(("%(num)s life", "%(num)s lives"), ("Ein Leben", "%(num)s Leben")), None),
    ],
)
def test_a_faulty_translation_is_caught(message, fault):
    assert fault_in(message) == fault


def test_the_pages_come_in_ten_languages(app):
    for language in ("ar", "de", "es", "fr", "it", "nl", "pl", "pt", "uk"):
        page = Page(app.test_client().get("/", headers={"Accept-Language": f"{language}-XX"}))
        assert page.one("html")["lang"] == language
        assert page.text("h1") != "Can you guess the word?"
    assert len(page.texts(".language-switch button")) == 10
