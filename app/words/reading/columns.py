"""Choosing the column of words and the column of clues."""

from dataclasses import dataclass
from statistics import median

from app.sentences import Sentence, sentence
from app.words.reading.column_names import Role, role_of
from app.words.reading.controls import NO, YES, Choices, Control, column_label
from app.words.reading.headings import names_a_section
from app.words.reading.limits import limited
from app.words.reading.results import Card, Table

_EVERY_CELL = "all"
_NO_CLUES = "none"
_MOST_COLUMNS_OFFERED = 50
_SAMPLED_CELLS = 200


@dataclass(frozen=True)
class Columns:
    """Which columns hold the words and the clues. With no `word` column, every cell is a word."""

    word: int | None
    clue: int | None
    controls: tuple[Control, ...] = ()

    def cards(self, table: Table) -> list[Card]:
        if self.word is not None:
            return [Card(row, row.cell(self.word), row.cell(self.clue)) for row in table.rows]
        return limited(
            Card(row._replace(text=cell), cell, "") for row in table.rows for cell in row.filled
        )

    def language(self, table: Table) -> str:
        return dict(enumerate(table.languages)).get(self.word or 0, "")

    def word_heading(self, table: Table) -> str:
        return dict(enumerate(table.header)).get(self.word or 0, "")


@dataclass(frozen=True)
class _Column:
    index: int
    name: str
    sample: list[str]
    is_name_implied: bool

    @property
    def value(self) -> str:
        return str(self.index + 1)

    @property
    def label(self) -> Sentence:
        first_cell = self.sample[0] if self.sample else ""
        return column_label(
            self.index, first_cell if self.is_name_implied else self.name or first_cell
        )

    @property
    def role(self) -> Role | None:
        return role_of(self.name)

    @property
    def has_text(self) -> bool:
        """Not a column of numbers, dates, ticks or "Unit 3"."""
        lettered = [cell for cell in self.sample if any(map(str.isalpha, cell[:100]))]
        return sum(not names_a_section(cell) for cell in lettered) >= len(self.sample) / 2

    @property
    def is_varied(self) -> bool:
        """Not a column of topics or parts of speech."""
        return len(set(self.sample)) > len(self.sample) / 2

    def rivals(self, other: "_Column") -> bool:
        """Whether this column could as well be the one that `other` was taken for."""
        return self.role is None and self.has_text and len(self.sample) > len(other.sample) / 2


def choose_columns(table: Table, choices: Choices) -> Columns:
    columns = _columns_of(table)
    if len(columns) < 2:
        return Columns(columns[0].index if columns else 0, None)
    word = _word_control(table, columns).overruled_by(choices)
    if word.chosen == _EVERY_CELL:
        return Columns(None, None, (word,))
    by_value = {column.value: column for column in columns}
    words = by_value.pop(word.chosen)
    clue = _clue_control(words, list(by_value.values())).overruled_by(choices)
    if clue.chosen == _NO_CLUES:
        return Columns(words.index, None, (word, clue))
    clues = by_value[clue.chosen]
    swap = _swap_control(words, clues).overruled_by(choices)
    if swap.chosen == YES:
        words, clues = clues, words
    return Columns(words.index, clues.index, (word, clue, swap))


def _columns_of(table: Table) -> list[_Column]:
    """The columns that have anything in them, and the one that the header gives to words."""
    names = dict(enumerate(table.header[:_MOST_COLUMNS_OFFERED]))
    samples: dict[int, list[str]] = {
        index: [] for index, name in names.items() if role_of(name) is Role.WORD
    }
    for row in table.rows:
        for index, cell in enumerate(row.cells):
            if cell and (index in samples or len(samples) < _MOST_COLUMNS_OFFERED):
                sample = samples.setdefault(index, [])
                if len(sample) < _SAMPLED_CELLS:
                    sample.append(cell)
    return [
        _Column(index, names.get(index, ""), samples[index], table.is_header_implied)
        for index in sorted(samples)
    ]


def _likeliest(columns: list[_Column], role: Role) -> _Column:
    fullest = max(len(column.sample) for column in columns)

    def merit(column: _Column) -> tuple[bool, ...]:
        is_unclaimed = column.role in (None, Role.LANGUAGE)
        is_full = len(column.sample) >= fullest / 2
        is_language = column.role is Role.LANGUAGE
        return (
            column.role is role,
            is_unclaimed,
            column.has_text,
            is_language,
            is_full,
            column.is_varied,
        )

    return max(columns, key=merit)


def _word_control(table: Table, columns: list[_Column]) -> Control:
    options = (
        *((it.value, it.label) for it in columns),
        (_EVERY_CELL, sentence("Every cell is a word")),
    )
    if table.is_word_run:
        return Control("word_column", sentence("Words"), options, _EVERY_CELL)
    best = _likeliest(columns, Role.WORD)
    is_guess = best.role is None and sum(it.rivals(best) for it in columns) > 2
    guess = sentence(
        "Several columns could hold the words; they were taken from column %(number)s.",
        number=best.value,
    )
    return Control(
        "word_column", sentence("Words"), options, best.value, guess if is_guess else None
    )


def _clue_control(words: _Column, others: list[_Column]) -> Control:
    options = (*((it.value, it.label) for it in others), (_NO_CLUES, sentence("No clues")))
    # Numbers before the words count them, but numbers after them can be clues: "seven, 7".
    usable = [
        it
        for it in others
        if it.role is not Role.OTHER and (it.has_text or it.role or it.index > words.index)
    ]
    if not usable:
        return Control("clue_column", sentence("Clues"), options, _NO_CLUES)
    best = _likeliest(usable, Role.CLUE)
    is_guess = best.role is None and sum(it.rivals(best) for it in usable) > 1
    guess = sentence(
        "Several columns could hold the clues; they were taken from column %(number)s.",
        number=best.value,
    )
    return Control(
        "clue_column", sentence("Clues"), options, best.value, guess if is_guess else None
    )


def _swap_control(words: _Column, clues: _Column) -> Control:
    options = ((NO, sentence("As they are")), (YES, sentence("Swap word and clue")))
    looks_reversed = (
        words.role is not Role.WORD
        and clues.has_text
        and _usual_word_count(words) >= max(3, 1.5 * _usual_word_count(clues))
    )
    guess = sentence("The words are longer than their clues, so the two may need swapping.")
    return Control(
        "swap", sentence("Word and clue"), options, NO, guess if looks_reversed else None
    )


def _usual_word_count(column: _Column) -> float:
    # "le chien / la chienne" and "der Mann, die Männer" are short cards written twice.
    first_forms = [cell.partition("/")[0].partition(",")[0] for cell in column.sample]
    return median([form.strip().count(" ") + 1 for form in first_forms] or [0])
