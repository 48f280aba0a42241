"""From a table's rows to a list's entries. A preview and a saved list follow the same rules."""

from dataclasses import dataclass, field, replace

from app.engine.languages import alphabet_for
from app.sentences import Sentence, sentence
from app.services.errors import Refused, as_field_error
from app.services.lists.word_table import WordTable
from app.words.reading import MAX_ENTRIES
from app.words.reading.controls import clipped
from app.words.reading.limits import TooManyEntries
from app.words.reading.sifting import fault_in
from app.words.word_list import Entry


@dataclass
class Checked:
    """What a table's kept rows come to. Each part is by the key of its row."""

    entries: dict[str, Entry]
    faults: dict[str, Sentence] = field(default_factory=dict)
    # Rows that only add to another row with the same word, and are saved as part of it.
    joined: set[str] = field(default_factory=set)

    def to_save(self) -> list[Entry]:
        """Refuses them all if any row has a fault, so that no row silently vanishes."""
        for key, fault in self.faults.items():
            text = clipped(self.entries[key].word or self.entries[key].clue)
            reason = sentence("Change or untick “%(text)s”. %(reason)s", text=text, reason=fault)
            raise Refused(key, reason)
        return within_limit(list(self.entries.values()))


def check(table: WordTable, language: str, *, is_new_language: bool = False) -> Checked:
    """Only corrected rows are checked, since the rest have been, unless the language is new."""
    with as_field_error("language"):
        alphabet = alphabet_for(language)
    kept = table.kept
    checked = Checked({row.key: row.entry for row in kept})
    key_of_word = {row.entry.word: row.key for row in kept if not row.is_corrected}
    for row in kept:
        if (row.is_corrected or is_new_language) and (fault := fault_in(row.entry, alphabet)):
            checked.faults[row.key] = fault
        elif row.is_corrected:
            first = key_of_word.setdefault(row.entry.word, row.key)
            if first != row.key:
                _join(checked, first, row.key)
    return checked


def within_limit(entries: list[Entry]) -> list[Entry]:
    if len(entries) > MAX_ENTRIES:
        raise Refused("words", TooManyEntries().reason)
    return entries


def filled_in(entry: Entry, other: Entry) -> Entry:
    """`entry`, with whatever it lacks taken from `other`."""
    return replace(other, **{name: value for name, value in vars(entry).items() if value})


def _join(checked: Checked, first: str, repeat: str) -> None:
    one, other = checked.entries[first], checked.entries[repeat]
    if filled_in(one, other) == filled_in(other, one):
        checked.entries[first] = filled_in(one, checked.entries.pop(repeat))
        checked.joined.add(repeat)
    else:
        checked.faults[repeat] = sentence("Another row has this word.")
