"""A word's page, for its picture and sound, and suggested pictures. For the list's owner alone."""

from collections.abc import Callable

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import plural, sentence
from app.services.errors import Refused
from app.services.lists import own_lists
from app.services.media import list_words
from app.services.media.list_words import ListWord, address_key
from app.services.voice import hearing
from app.services.voice.voices import can_be_heard
from app.storage.models.base import is_public_id
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.fields import Text
from app.web.lists.carry_on import keeps_typing
from app.web.lists.word_box import takes_words
from app.web.lists.word_rows import PAGE_SIZE
from app.web.translation import flash
from app.web.voice.sounds import send_sound
from app.words.media import MAX_MEGABYTES, MAX_SECONDS
from app.words.pictures import search_pictures

blueprint = Blueprint("list_words", __name__, url_prefix="/lists/<id:list_id>")
blueprint.add_app_template_filter(address_key)


class SearchForm(forms.Form):
    search = Text()


class WordForm(SearchForm):
    said_as = Text()
    # Each of these is a button.
    choose = Text()
    remove = Text()
    go_to = Text()  # another word's key, or "list"


@blueprint.get("/words/<id:key>")
@open_to(Who.OWNER)
@keeps_typing
def show(list_id: str, key: str) -> str:
    return _page(_own_word(list_id, key), SearchForm.read().search.data)


@blueprint.post("/words/<id:key>")
@open_to(Who.OWNER)
@takes_words
def change(list_id: str, key: str) -> ResponseReturnValue:
    """Every button sends the whole form, so nothing that was typed or chosen is left behind."""
    word, search = _own_word(list_id, key), ""
    before = word.entry
    try:
        form = WordForm.read()
        search = form.search.data
        _make_changes(word, form)
    except Refused as error:
        return _page(word, search, error), forms.UNPROCESSABLE
    if word.entry != before:
        flash(sentence("Your changes to “%(word)s” are saved.", word=before.word))
    if form.go_to.data == "list":
        page = word.place // PAGE_SIZE + 1
        return forms.see_other("lists.show", list_id=list_id, page=page if page > 1 else None)
    if is_public_id(form.go_to.data):
        return forms.see_other(".show", list_id=list_id, key=form.go_to.data)
    return forms.see_other(".show", list_id=list_id, key=key, search=search or None)


@blueprint.get("/words/<id:key>/sound")
@open_to(Who.OWNER)
def sound(list_id: str, key: str) -> Response:
    word = _own_word(list_id, key)
    return send_sound(hearing.of_lists_word(word.row, word.entry))


@blueprint.get("/pictures")
@open_to(Who.OWNER)
@keeps_typing
def suggestions(list_id: str) -> str:
    row = own_lists.own_list(current_player(), list_id)
    suggested = list_words.suggested_pictures(row)
    return render_template("media/suggestions.html", row=row, suggested=suggested)


@blueprint.post("/pictures")
@open_to(Who.OWNER)
@keeps_typing
def accept_suggestions(list_id: str) -> ResponseReturnValue:
    row = own_lists.own_list(current_player(), list_id)
    if count := list_words.accept_suggestions(row, set(request.form.getlist("use"))):
        flash(plural("%(num)s word has a new picture.", "%(num)s words have new pictures.", count))
    return forms.see_other("lists.show", list_id=list_id)


def _own_word(list_id: str, key: str) -> ListWord:
    return ListWord(own_lists.own_list(current_player(), list_id), key)


def _make_changes(word: ListWord, form: WordForm) -> None:
    """Makes all that it can before it refuses any, since a page cannot show a chosen file again."""
    changes: list[Callable[[], None]] = []
    if form.remove.data == "picture":
        changes.append(lambda: list_words.remove_picture(word))
    if form.remove.data == "recording":
        changes.append(lambda: list_words.remove_recording(word))
    if "said_as" in request.form:
        changes.append(lambda: list_words.respell(word, form.said_as.data))
    if sound_file := request.files.get("sound_file"):
        changes.append(lambda: list_words.upload_recording(word, sound_file.read()))
    if form.choose.data:
        changes.append(lambda: list_words.choose_picture(word, form.choose.data))
    elif picture_file := request.files.get("picture_file"):
        changes.append(lambda: list_words.upload_picture(word, picture_file.read()))
    refusals = []
    for make_change in changes:
        try:
            make_change()
        except Refused as error:
            refusals.append(error)
    if refusals:
        raise refusals[0]


def _page(word: ListWord, search: str, error: Refused | None = None) -> str:
    entry, language = word.entry, word.row.language
    return render_template(
        "media/word.html",
        error=error,
        typed={"said_as": entry.said_as, "search": search} | forms.plain_fields(),
        row=word.row,
        entry=entry,
        next_entry=next(iter(word.entries[word.place + 1 :]), None),
        found=search_pictures(search or entry.word, language),
        can_be_heard=can_be_heard(entry, language),
        most_megabytes=MAX_MEGABYTES,
        most_seconds=MAX_SECONDS,
    )
