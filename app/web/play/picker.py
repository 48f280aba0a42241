"""Other things to play: the built-in themes, and lists that are shared for practice."""

from dataclasses import replace

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.sentences import Sentence
from app.services.errors import NotFound, as_field_error
from app.services.lists import own_lists, sharing, titles
from app.services.play import list_progress
from app.services.voice.voices import voice_for
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.lists import by_language
from app.web.lists.groups import ticked_groups
from app.web.lists.sharing import no_longer_shared
from app.web.play.new_game import starting_context
from app.words.builtin import DICTIONARY_LANGUAGES, builtin_lists, builtin_title, medium_list_id
from app.words.phonics import is_phonics
from app.words.word_list import WordList

blueprint = Blueprint("picker", __name__)


@blueprint.get("/play")
@open_to(Who.ANYONE)
def show() -> str:
    player_id, menu = current_player(), by_language.menu()
    language = menu.language.code
    return render_template(
        "play/picker.html",
        menu=menu,
        language=language if language in DICTIONARY_LANGUAGES else None,
        cheaters_list_id=medium_list_id(language),
        progress=list_progress.progress_in(
            player_id, [it for _, lists in menu.sections for it in lists]
        ),
        own_lists=own_lists.own_lists(player_id),
        **starting_context(player_id),
    )


@blueprint.get("/p/<id:practice_id>")
@open_to(Who.LINK_HOLDER)
def practice(practice_id: str) -> ResponseReturnValue:
    shared = sharing.shared_for_practice(practice_id)
    if shared is None:
        return no_longer_shared()
    is_own = shared.owner_id == current_player()
    word_list = replace(own_lists.contents_of(shared), id=practice_id)
    return _practice_page(word_list, titles.shown_title(shared), is_own=is_own)


@blueprint.get("/play/<list_id>")
@open_to(Who.ANYONE)
def practise_builtin(list_id: str) -> str:
    """Where the QR code on a built-in list's sheet leads."""
    if list_id not in builtin_lists():
        raise NotFound
    return _practice_page(builtin_lists()[list_id], builtin_title(list_id), is_own=False)


def _practice_page(word_list: WordList, title: Sentence | str, *, is_own: bool) -> str:
    ticked = ticked_groups()
    with as_field_error("group"):
        size = len(word_list.in_groups(ticked).entries)
    # Only its title, size, groups and patterns, so that the page cannot give a word away.
    return render_template(
        "lists/practice.html",
        title=title,
        size=size,
        can_be_heard=bool(voice_for(word_list.alphabet.code))
        or any(it.recording for it in word_list.entries),
        groups=word_list.groups,
        ticked=ticked,
        patterns=word_list.patterns,
        is_phonics=is_phonics(word_list.id),
        is_own=is_own,
        practice_id=word_list.id,
        **starting_context(current_player()),
    )
