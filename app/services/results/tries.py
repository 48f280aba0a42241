"""Attempts as evidence of what a pupil can do: only their own work, and only where they tried."""

from collections import defaultdict
from collections.abc import Iterable

from app.engine.languages import alphabet_for
from app.engine.phonics import patterns_named
from app.engine.spelling.needs import Try
from app.engine.spelling.orthography import Orthography
from app.services.results.attempts import Attempt
from app.services.results.reports import Result
from app.storage.models.attempts import AttemptKind, Outcome
from app.words.word_list import Entry


def orthography_of(language: str, entries: Iterable[Entry]) -> Orthography:
    """With the patterns that the words' groups are named after."""
    by_group = defaultdict(list)
    for entry in entries:
        by_group[entry.group].append(entry.word)
    alphabet = alphabet_for(language)
    named = (patterns_named(group, words, alphabet) for group, words in by_group.items())
    return Orthography(language, frozenset().union(*named))


def try_at(entry: Entry, result: Result, orthography: Orthography) -> Try | None:
    own = [it for it in (result.go, result.spelling) if it and _is_evidence(it)]
    if not own:
        return None
    typed = result.spelling.typed if result.spelling else ""
    return Try(entry.word, orthography, entry.group, typed, any(it.is_miss for it in own))


def _is_evidence(attempt: Attempt) -> bool:
    is_decided = attempt.is_won or (attempt.is_miss and attempt.outcome != Outcome.NOT_STARTED)
    return is_decided and attempt.kind != AttemptKind.SHARED
