"""Playing through a word list on your own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import bindparam

from app.engine.game import Game, Rules
from app.engine.task import Task
from app.sentences import sentence
from app.services.errors import NotFound, Refused, as_field_error
from app.services.lists.catalogue import playable_list
from app.services.play import authors, cheating_host
from app.services.rooms.cues import has_cue
from app.services.school import quotas
from app.services.voice import ahead
from app.storage.database import transaction
from app.storage.games import StoredGame, add_game, newest_where, read_game, words_played
from app.storage.models import GameRow
from app.storage.players import lock_player
from app.storage.totals import keep_totals, recount_ranked_games
from app.words.builtin import GRADED_LIST_IDS, builtin_lists, builtin_title
from app.words.choosing import choose_fresh
from app.words.word_list import ClueMode, Entry, WordList

_OWN = GameRow.player_id == bindparam("player_id")
_LATEST_SOLO_GAME = newest_where(_OWN, GameRow.list_id != authors.ERASED)
_LATEST_GRADED_GAME = newest_where(_OWN, GameRow.list_id.in_(GRADED_LIST_IDS), ~GameRow.is_cheat)


@dataclass(frozen=True)
class Options:
    list_id: str
    rules: Rules
    picture: str
    length: int | None = None
    is_cheat: bool = False
    groups: tuple[str, ...] = ()  # none for the whole list
    says_words: bool = False
    has_pattern_keys: bool = False


def start_game(player_id: int, options: Options) -> StoredGame:
    with transaction():
        lock_player(player_id)
        # A game that is being left unfinished must count as played.
        recount_ranked_games(player_id)
        return _deal(player_id, options)


def next_game(previous: StoredGame) -> StoredGame:
    """Starts a game with the same options, or returns the one already under way, as after Back."""
    player_id, options = previous.player_id, options_of(previous)
    if player_id is None:
        raise NotFound
    with transaction():
        lock_player(player_id)
        newest = latest_solo_game(player_id)
        if newest and not newest.game.is_over and options_of(newest) == options:
            return newest
        try:
            return _deal(player_id, options)
        except NotFound:
            raise Refused(
                "list", sentence("This list has been deleted, or is no longer shared.")
            ) from None


def latest_solo_game(player_id: int | None) -> StoredGame | None:
    return read_game(_LATEST_SOLO_GAME, player_id=player_id) if player_id else None


def usual_options(latest: StoredGame | None) -> Options | None:
    """The options last chosen on the home page. Themes and the cheating host do not count."""
    if latest and (latest.is_cheat or latest.list_id not in GRADED_LIST_IDS):
        latest = read_game(_LATEST_GRADED_GAME, player_id=latest.player_id)
    return options_of(latest) if latest else None


def options_of(stored: StoredGame) -> Options:
    if stored.list_id is None:
        raise NotFound
    return Options(
        stored.list_id,
        replace(stored.game.rules, task=Task.GUESS),  # the list chooses the task
        stored.picture,
        stored.chosen_length,
        stored.is_cheat,
        tuple(stored.chosen_groups or ()),
        stored.says_words,
        bool(stored.game.word.alphabet.patterns),
    )


def _deal(player_id: int, options: Options) -> StoredGame:
    quotas.allow_game(player_id)
    word_list = playable_list(player_id, options.list_id)
    with as_field_error("patterns"):
        word_list = word_list.with_pattern_keys() if options.has_pattern_keys else word_list
    with as_field_error("group"):
        word_list = word_list.in_groups(options.groups)
    entries = _entries_of_length(word_list, options.length)
    entry = choose_fresh(entries, words_played(player_id, word_list.id))
    word = word_list.word_of(entry)
    if options.is_cheat:
        cheating_host.require_cheatable(word_list.id, options.says_words)
        word = cheating_host.stand_in_for(word)
    stored = add_game(
        player_id,
        Game(word, replace(options.rules, task=_task_for(entry, word_list, options))),
        is_cheat=options.is_cheat,
        title="" if word_list.id in builtin_lists() else word_list.title,
        clue=word_list.clue_of(entry),
        clue_on_request=word_list.clue_mode is ClueMode.ON_REQUEST,
        says_words=options.says_words,
        note=entry.note,
        clue_picture=word_list.picture_of(entry),
        recording=entry.recording,
        said_as=entry.said_as,
        picture=options.picture,
        list_id=word_list.id,
        author_id=authors.author_of(word_list.id),
        chosen_length=options.length,
        chosen_groups=list(options.groups) or None,
        is_ranked=word_list.id in builtin_lists()
        and options.rules == Rules()
        and not (options.is_cheat or options.says_words or word.alphabet.patterns),
    )
    ahead.prepare_game(stored)
    return keep_totals(stored)


def _task_for(entry: Entry, word_list: WordList, options: Options) -> Task:
    """Nobody is there to read a word aloud, so one with no cue is guessed first."""
    is_cued = has_cue(entry, word_list, says_words=options.says_words)
    is_unknowable = word_list.task is Task.SPELL and not is_cued
    return Task.GUESS_THEN_SPELL if is_unknowable else word_list.task


def _entries_of_length(word_list: WordList, length: int | None) -> Sequence[Entry]:
    if length is None:
        return word_list.entries
    if length not in word_list.by_length:
        lengths = ", ".join(map(str, sorted(word_list.by_length)))
        reason = sentence(
            "%(title)s has no word of that length; it has %(lengths)s.",
            title=builtin_title(word_list.id) or word_list.title or sentence("This list"),
            lengths=lengths,
        )
        raise Refused("length", reason)
    return word_list.by_length[length]
