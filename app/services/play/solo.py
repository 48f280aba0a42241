"""Playing through a word list on your own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import bindparam

from app.engine.game import DEFAULT_LIVES, Game, Rules
from app.engine.task import Task
from app.sentences import sentence
from app.services.errors import NotFound, Refused, as_field_error
from app.services.lists.catalogue import playable_list
from app.services.play import authors, cheating_host, levels
from app.services.play.entries import columns_of_entry
from app.services.rooms.cues import has_cue
from app.services.school import quotas
from app.services.voice import ahead
from app.storage import history
from app.storage.database import transaction
from app.storage.games import StoredGame, add_game, newest_where, read_game
from app.storage.models import GameRow
from app.storage.players import lock_player
from app.storage.totals import keep_totals, recount_ranked_games
from app.words.builtin import builtin_lists, builtin_title, themes_in
from app.words.choosing import choose_fresh, draw_unplayed, still_to_win
from app.words.levels import RUNGS, language_of_level_list, level_list_id
from app.words.word_list import ClueMode, Entry, WordList

_OWN = GameRow.player_id == bindparam("player_id")
_LATEST_SOLO_GAME = newest_where(_OWN, GameRow.list_id != authors.ERASED)
# Only a built-in list's id starts with a language.
_LATEST_USUAL_GAME = newest_where(_OWN, GameRow.list_id.like("__-%"), ~GameRow.is_cheat)


@dataclass(frozen=True)
class Options:
    list_id: str  # or a `level_list_id`
    rules: Rules
    picture: str
    length: int | None = None
    is_cheat: bool = False
    groups: tuple[str, ...] = ()  # none for the whole list
    says_words: bool = False
    has_pattern_keys: bool = False
    has_chosen_lives: bool = False  # so a level does not choose them


class _Choice(NamedTuple):
    """A game that is ready to store. Choosing may read a long list, so it is done with no lock."""

    game: Game
    columns: dict[str, object]


def start_game(player_id: int, options: Options) -> StoredGame:
    choice = _choose(player_id, options)
    with transaction():
        lock_player(player_id)
        # A game that is being left unfinished must count as played.
        recount_ranked_games(player_id)
        return _deal(player_id, choice)


def next_game(previous: StoredGame) -> StoredGame:
    """Starts a game with the same options, or returns the one already under way, as after Back."""
    player_id, options = previous.player_id, options_of(previous)
    if player_id is None:
        raise NotFound
    if begun := _game_under_way(player_id, options):
        return begun
    try:
        choice = _choose(player_id, options)
    except NotFound:
        reason = sentence("This list has been deleted, or is no longer shared.")
        raise Refused("list", reason) from None
    with transaction():
        lock_player(player_id)
        # The first tap of a double tap may have dealt one by now.
        return _game_under_way(player_id, options) or _deal(player_id, choice)


def latest_solo_game(player_id: int | None) -> StoredGame | None:
    return read_game(_LATEST_SOLO_GAME, player_id=player_id) if player_id else None


def usual_options(player_id: int | None) -> Options | None:
    """Those of the last fair game on built-in words, which carry into other lists."""
    latest = read_game(_LATEST_USUAL_GAME, player_id=player_id) if player_id else None
    return options_of(latest) if latest else None


def options_of(stored: StoredGame) -> Options:
    if stored.list_id is None:
        raise NotFound
    list_id = stored.list_id
    rules = replace(stored.game.rules, task=Task.GUESS)  # the list chooses the task
    if stored.level is not None:
        list_id = level_list_id(stored.game.word.alphabet.code)
        rules = replace(rules, lives=stored.chosen_lives or DEFAULT_LIVES, first_letter=False)
    return Options(
        list_id,
        rules,
        stored.picture,
        stored.chosen_length,
        stored.is_cheat,
        tuple(stored.chosen_groups or ()),
        stored.says_words,
        bool(stored.game.word.alphabet.patterns),
        stored.chosen_lives is not None,
    )


def words_beside(stored: StoredGame) -> frozenset[str]:
    """The words that this game's was chosen from, as its list now has them."""
    word_list = playable_list(stored.player_id, stored.list_id or "")
    word_list = _narrowed(word_list, options_of(stored))
    if stored.chosen_length is None:
        return word_list.words
    return frozenset(it.word for it in _entries_of_length(word_list, stored.chosen_length))


def _game_under_way(player_id: int, options: Options) -> StoredGame | None:
    newest = latest_solo_game(player_id)
    return newest if newest and not newest.game.is_over and options_of(newest) == options else None


def _deal(player_id: int, choice: _Choice) -> StoredGame:
    stored = add_game(player_id, choice.game, **choice.columns)
    ahead.prepare_game(stored)
    return keep_totals(stored)


def _choose(player_id: int, options: Options) -> _Choice:
    quotas.allow_game(player_id)
    word_list, rules, level = _source_of(player_id, options)
    word_list = _narrowed(word_list, options)
    entry = _next_entry(player_id, word_list, options.length)
    word = word_list.word_of(entry)
    if options.is_cheat:
        cheating_host.require_cheatable(word_list.id, options.says_words)
        word = cheating_host.stand_in_for(word)
    is_builtin = word_list.id in builtin_lists()
    is_plain = not (options.is_cheat or options.says_words or word.alphabet.patterns)
    columns: dict[str, object] = {
        **columns_of_entry(entry, word_list),
        "is_cheat": options.is_cheat,
        "title": "" if is_builtin else word_list.title,
        "clue_on_request": word_list.clue_mode is ClueMode.ON_REQUEST,
        "says_words": options.says_words,
        "picture": options.picture,
        "list_id": word_list.id,
        "author_id": authors.author_of(word_list.id),
        "level": level,
        "chosen_lives": rules.lives if level is not None and options.has_chosen_lives else None,
        "chosen_length": options.length,
        "chosen_groups": list(options.groups) or None,
        "is_ranked": is_builtin and is_plain and options.rules == Rules(),
    }
    return _Choice(Game(word, replace(rules, task=_task_for(entry, word_list, options))), columns)


def _source_of(player_id: int, options: Options) -> tuple[WordList, Rules, int | None]:
    """The list and rules that were asked for, or else those of the player's level."""
    language = language_of_level_list(options.list_id)
    if language is None:
        return playable_list(player_id, options.list_id), options.rules, None
    level = levels.level_of(player_id, language)
    rung, word_list = RUNGS[level], levels.list_at(level, player_id, language, options.length)
    if not rung.shows_clue and word_list in themes_in(language):
        word_list = replace(word_list, clue_mode=ClueMode.ON_REQUEST)
    if options.has_chosen_lives:
        return word_list, options.rules, level
    rules = replace(options.rules, lives=rung.lives, first_letter=rung.first_letter)
    return word_list, rules, level


def _narrowed(word_list: WordList, options: Options) -> WordList:
    with as_field_error("patterns"):
        word_list = word_list.with_pattern_keys() if options.has_pattern_keys else word_list
    with as_field_error("group"):
        return word_list.in_groups(options.groups)


def _next_entry(player_id: int, word_list: WordList, length: int | None) -> Entry:
    entries = _entries_of_length(word_list, length)
    played = history.words_played(player_id, word_list.id)
    if unplayed := draw_unplayed(entries, set(played)):
        return unplayed
    won = history.words_won(player_id, [word_list.id])[word_list.id]
    return choose_fresh(still_to_win(entries, won, played), played)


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
