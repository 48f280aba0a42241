"""Text as people type it, paste it or save it: lists, CSV, TSV and Quizlet's exports."""

import re
from dataclasses import dataclass
from statistics import mean, mode

from app.sentences import Sentence, sentence
from app.words.reading.controls import Choices, Control
from app.words.reading.headings import is_heading_text
from app.words.reading.limits import MAX_ROWS, limited
from app.words.reading.lines import without_markers
from app.words.reading.results import Line, Row, Style, Table
from app.words.reading.separators import (
    COLON,
    COMMA,
    SEMICOLON,
    SEPARATORS,
    SPACE,
    TAB,
    TYPED,
    is_spaced,
    known_separator,
    likeliest_separator,
    lines_with,
    masked,
    separator_of_header,
)
from app.words.reading.splitting import Separator

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_CARD_END = re.compile(r";+|\|{2,}|#{2,}|\\n")
_SENTENCE_OF_WORDS = re.compile(
    r"((?:[^\W\d][\w'-]*+, )*[^\W\d][\w'-]*+, [\w'-]++),? (?:and|&) ([\w'-]++)\.?"
)
_TIGHT_HYPHEN = re.compile(r"\w+-\w+ \w")
_SAMPLED_LINES = 200


@dataclass(frozen=True)
class _Layout:
    separator: Separator
    guess: Sentence | None = None
    header_width: int = 0


def read(lines: list[Line], choices: Choices) -> Table:
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0].text)):
        return read_lines(lines[1:], choices, known_separator(hint[1]))
    return read_lines(_one_card_a_line(_without_last_and(lines)), choices)


def read_lines(lines: list[Line], choices: Choices, declared: Separator | None = None) -> Table:
    if not lines:
        return Table(())
    unmarked = without_markers(lines)
    texts = _sample(unmarked)
    layout = _layout(lines, texts, declared)
    offered = {it.value: it for it in (*SEPARATORS, layout.separator)}
    options = tuple((it.value, it.label) for it in offered.values())
    control = Control(
        "separator", sentence("Separator"), options, layout.separator.value, layout.guess
    )
    control = control.overruled_by(choices)
    separator = offered[control.chosen]
    if layout.header_width and separator == layout.separator:
        # Under a header, "1." and a tab are a column of their own.
        width = 0 if separator == TAB else layout.header_width
        return Table(tuple(separator.rows(lines, width)), controls=(control,))
    is_run = _is_word_run(separator, texts)
    rows = separator.rows(unmarked, 0 if is_run else _width(separator, texts))
    return Table(_as_written(rows, lines), controls=(control,), is_word_run=is_run)


def _as_written(rows: list[Row], lines: list[Line]) -> tuple[Row, ...]:
    """Put the bullets back in the text that is shown when a line is set aside."""
    written = {line.number: line.text for line in lines}
    if len(written) < len(lines):
        return tuple(rows)
    return tuple(
        Row(row.line, row.cells, written[row.line], row.style)
        if row.style is Style.LIST_ITEM
        else row
        for row in rows
    )


def _sample(lines: list[Line]) -> list[str]:
    """Lines that show the layout: the list's items if it has any, and never its headings."""
    spread = lines[:: 1 + len(lines) // _SAMPLED_LINES]
    items = [line for line in spread if line.style is Style.LIST_ITEM]
    if len(items) < len(spread) / 2:
        items = [
            it for it in spread if it.style is not Style.HEADING and not is_heading_text(it.text)
        ]
    return [masked(line) for line in items or spread]


def _layout(lines: list[Line], texts: list[str], declared: Separator | None) -> _Layout:
    headed = separator_of_header(lines)
    if headed and declared in (None, headed[0]):
        return _Layout(headed[0], header_width=headed[1])
    if declared:
        return _Layout(declared)
    separator = likeliest_separator(texts)
    if not lines_with(separator, texts) and _is_word_run(COMMA, texts):
        separator = COMMA
    return _Layout(separator, _doubt(separator, texts))


def _doubt(separator: Separator, texts: list[str]) -> Sentence | None:
    """A warning, if the lines could well be meant another way."""
    split = [text for text in texts if separator.find(text.rstrip(",;"))]
    if not split:
        if sum(bool(_TIGHT_HYPHEN.match(text)) for text in texts) > len(texts) / 2:
            return sentence(
                "Each line was read as one phrase. If a hyphen starts its clue, choose Hyphen."
            )
        if len(texts) == 1 and texts[0].count("/") > 1:
            return sentence(
                "The line was read as one card. To part it, put commas between the words."
            )
        if len(texts) == 1 and len(texts[0].split()) > 2:
            return sentence("The line was read as one phrase, not as several words.")
        return None
    if _is_word_run(separator, texts):
        is_plain = len(split) == len(texts) == 1 or len(split) == 1 < len(texts) < 3
        return None if is_plain else sentence("Each line was read as several words, without clues.")
    if separator == COMMA and is_spaced(",", texts) and _are_short(",", split):
        return sentence("What follows a comma was read as a clue, not as another word.")
    is_rare = len(split) < len(texts) / 2
    if is_rare and (separator != TYPED or lines_with(COLON, split)):
        return sentence("Only a few lines seem to have a clue; check that no word was cut in two.")
    return None


def _is_word_run(separator: Separator, texts: list[str]) -> bool:
    """Whether the lines are like "otter, heron, vole"."""
    delimiter = separator.delimiter
    split = [text for text in texts if delimiter and delimiter in text.strip(delimiter)]
    if not split or separator == SPACE:
        return bool(split)
    counts = [text.strip(delimiter).count(delimiter) + 1 for text in split]
    if len(texts) == 1:
        return counts[0] > 2 or (separator != TAB and _are_short(delimiter, split))
    is_typed_so = len(split) == 1 or is_spaced(delimiter, split)
    is_most_of_list = sum(counts) >= len(texts) - len(split)
    return mean(counts) > 2.3 and is_typed_so and is_most_of_list and _are_short(delimiter, split)


def _are_short(delimiter: str, texts: list[str]) -> bool:
    """Whether the cells after the first look like more words, and not like clues."""
    rows = [[len(cell.split()) for cell in text.split(delimiter)] for text in texts]
    later = [length for row in rows for length in row[1:]]
    return max(later) <= 3 and mean(later) < mean(row[0] for row in rows) + 1


def _width(separator: Separator, texts: list[str]) -> int:
    """How many cells to cut a line into, or 0 for any number.

    It is 2 where further commas belong to the clue, as in Quizlet's unquoted exports.
    """
    if separator not in (COMMA, SEMICOLON):
        return 0
    delimiter = separator.delimiter
    rests = [text.partition(delimiter)[2] for text in texts if delimiter in text]
    counts = [rest.count(delimiter) for rest in rests] or [0]
    usual = mode(counts)
    has_more_columns = usual > 0 and counts.count(usual) >= 0.75 * len(counts)
    return 0 if has_more_columns and not is_spaced(delimiter, rests) else 2


def _without_last_and(lines: list[Line]) -> list[Line]:
    """Turn a lone line such as "otter, heron and vole." into "otter, heron, vole"."""
    is_short = len(lines) == 1 and len(lines[0].text) < 2000
    found = is_short and _SENTENCE_OF_WORDS.fullmatch(lines[0].text.strip())
    return [lines[0]._replace(text=f"{found[1]}, {found[2]}")] if found else lines


def _one_card_a_line(lines: list[Line]) -> list[Line]:
    """Quizlet can put every card on one line: "otter,swims;heron,wades"."""
    if len(lines) != 1 or not (ending := _CARD_END.search(lines[0].text)):
        return lines
    parts = lines[0].text.split(ending[0], MAX_ROWS)
    cards = [Line(lines[0].number, part) for part in parts if part.strip()]
    texts = [masked(card) for card in cards[:_SAMPLED_LINES]]
    are_cards = len(cards) > 1 and lines_with(likeliest_separator(texts), texts) > 0.8 * len(texts)
    return limited(cards) if are_cards else lines
