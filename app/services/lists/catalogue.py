"""Which list an id means, and what its holder may do with it."""

from dataclasses import replace

from app.sentences import sentence
from app.services.errors import Refused
from app.services.lists import own_lists, sharing
from app.services.results.missed_words import practice_list
from app.storage.models.base import is_public_id
from app.words.builtin import builtin_lists
from app.words.word_list import WordList


def readable_list(player_id: int | None, list_id: str) -> WordList:
    """A built-in list, or the player's own."""
    if list_id in builtin_lists():
        return builtin_lists()[list_id]
    if not is_public_id(list_id):
        raise Refused("list", sentence("There is no such word list; choose one of those shown."))
    return own_lists.contents_of(own_lists.own_list(player_id, list_id))


def playable_list(player_id: int | None, list_id: str) -> WordList:
    """A readable list, one shared for practice, or the words that the player missed in a room."""
    if is_public_id(list_id) and (shared := sharing.shared_for_practice(list_id)):
        return replace(own_lists.contents_of(shared), id=list_id)
    if misses := practice_list(player_id, list_id):
        return misses
    return readable_list(player_id, list_id)
