"""How unlikely a way of reading a list is. Every weight that chooses between ways is here.

A way pays for each odd thing that it makes of a row: a separator left inside a word, a clue that
looks like more words, a sentence taken for a word. One clear mistake costs about 1.
"""

import re
from collections.abc import Sequence
from statistics import mean

from app.engine.notation.articles import ANY_ARTICLE
from app.engine.notation.written import split_note
from app.words.reading.column_names import is_header, is_only_a_note, role_of
from app.words.reading.header import names_groups
from app.words.reading.headings import (
    is_like_a_topic,
    is_pattern_of,
    names_a_group,
    names_a_section,
)
from app.words.reading.language import share_of_english
from app.words.reading.layouts import Layout, Way, items_in, items_of
from app.words.reading.lines import is_latin, without_marker
from app.words.reading.results import INNER_BREAK, Card, Row, Style, Table
from app.words.reading.separators import (
    COMMA,
    GAP,
    LEADER,
    SEMICOLON,
    SPACED_DASH,
    TAB,
    TYPED,
    masked,
)
from app.words.reading.splitting import Separator

# Two ways are close if they differ by less than this, for each row that they read differently.
CLOSE = 0.35
MISTAKE = 1.0

# What it costs to part words from each other with a separator.
_BETWEEN_WORDS = {"comma": 0.5, "semicolon": 0.6, "tab": 0.6, "pipe": 0.6, "gap": 0.6}
_BETWEEN_WORDS |= {"space": 0.8, "slash": 0.8} | dict.fromkeys("،，、•·", 0.5)
_SEPARATOR_INSIDE = re.compile(
    rf"{TYPED.pattern}|[,;][^\s\d¨–-]|\D[,;]\d|[,;]$|[|،，、]|\s[~•·#>*@]|[#@*~]{{2}}"
    rf"|\.{{3}} |(?:\.{{3}}|…|_{{3}}) ?[^\W_]"
    r'|^/|^"[^"]*$'  # phonetics, or the first line of a quoted cell
)
_PAUSE_INSIDE = re.compile(r"[,;] (?![-–¨])")
_CLEAR_SEPARATOR = re.compile(rf"\t|{SPACED_DASH}|[=→]")
_PARTS_OF_SPEECH = frozenset({"noun", "verb", "adjective", "adverb"})
_LINKING_WORDS = frozenset({*ANY_ARTICLE, "and", "for", "out", "off", "with", "you", "und", "your"})


def cost_of(way: Way, table: Table, cards: Sequence[Card]) -> float:
    """`table` is a sample cut at every separator, without its headings, and `cards` come of it."""
    rows = [row for row in table.rows if len(row.filled) > 1]
    has_header = len(table.header) > 1
    cost = sum(_word_cost(card) for card in cards)
    cost += sum(_cut_cost(way.separator, row, len(rows) / len(table.rows)) for row in rows)
    cost += 2 * MISTAKE * len(rows) * (way.separator == LEADER and _dots_are_gaps(rows))
    cost += sum(_uncut_cost(way.separator, row) for row in table.rows)
    if way.layout is Layout.COLUMNS:
        cost += sum(_clue_cost(way.separator, row, rows) for row in rows if not has_header)
        cost += 0.4 * len(rows) * (not has_header and _may_be_a_grid(way.separator, rows))
    elif way.layout is Layout.GROUPS:
        cost += sum(_group_cost(way.separator, row, cards) for row in rows)
    elif way.layout is Layout.PAIRS:
        cost += _pairs_cost(table, cards)
    else:
        runs = [row for row in table.rows if len(row.filled) > 1 or ";" in row.text.strip(";")]
        cost += sum(_items_cost(way.separator, row) for row in runs)
        cost += MISTAKE * (len(cards) - len({card.word for card in cards}))
        cost += 0.6 * len(rows) * (not has_header and _columns_differ(rows))
    return cost + _header_cost(way.layout, table) + _lone_card_cost(way, cards)


def _word_cost(card: Card) -> float:
    """How little the card's word looks like one word or phrase."""
    if card.word.isalpha():
        return 0
    word = masked(split_note(without_marker(card.word)).word).rstrip(":")
    parts = word.split()
    if not any(map(str.isalpha, word)) or names_a_section(word) or is_only_a_note(card.word):
        return MISTAKE
    if separators := _SEPARATOR_INSIDE.findall(word):
        return MISTAKE * min(len(separators), 2)
    if (pauses := len(_PAUSE_INSIDE.findall(word))) and not word.endswith(("?", "!")):
        return 0.3 + 0.7 * pauses * (not card.clue)  # "go, went, gone - aller" is one card
    if not card.clue and word.count("/") > 1:
        return 0.6  # "otter/heron/vole"
    if not card.clue and re.match(r"\w{3,}-[a-z]+ \w+ \w", word):
        return 0.5  # "otter-swims in rivers"
    if not card.clue and len(parts) > 2 and all(it.islower() and _is_bare(it) for it in parts):
        return min(0.2 * len(parts) - 0.1, MISTAKE)  # "otter heron vole"
    return min(0.1 * max(len(parts) - 3, 0), 0.5)


def _cut_cost(separator: Separator, row: Row, share_cut: float) -> float:
    """How likely it is that the separator was only part of the text."""
    if separator.value == "space":
        return MISTAKE * sum(not _is_bare(it) for it in row.filled)
    if separator.value == "hyphen":
        return 0.3 + MISTAKE * (not re.search(r"^[^-]*\w{3}-[a-zà-я]", row.text))
    if separator == COMMA and not _PAUSE_INSIDE.search(split_note(row.text).word):
        return MISTAKE * (", " in row.text and not re.search(",[^ ]", row.text))  # "der Hund, -e"
    is_rare = share_cut < 0.5 and separator != TAB and not _CLEAR_SEPARATOR.search(row.text)
    is_rare &= "," not in row.text.partition(":")[2]
    return 0.75 * (is_rare and (separator == TYPED or _starts_with_a_pause(row)))


def _dots_are_gaps(rows: Sequence[Row]) -> bool:
    """As in "ne ... pas" over "ne ... plus", and in a clue with its word left out."""
    is_repeated = len({row.cells[0] for row in rows}) < len(rows)
    return is_repeated or any(TYPED.find(masked(row.text)) or "," in row.cells[0] for row in rows)


def _uncut_cost(separator: Separator, row: Row) -> float:
    """Tidying hides a tab or a gap that was left inside a cell."""
    text = without_marker(row.text).strip()
    if separator != GAP and (tabs := len(re.findall(r"\t+", text))):
        return 2 * MISTAKE * (separator != TAB and (separator != TYPED or tabs > 1))
    return MISTAKE * (len(row.filled) == 1 and bool(GAP.find(text)))


def _clue_cost(separator: Separator, row: Row, rows: Sequence[Row]) -> float:
    """How much the rest of the row looks like more words, and not like a clue."""
    is_numbered = row.cells[0].isdigit() and len(row.filled) > 2
    cells = row.filled[1:] if is_numbered else row.filled
    word, *rest = cells
    items = items_of(cells, separator)[len(items_in(word, separator)) :]
    if names_a_section(word):
        return 2 * MISTAKE * (len(items) > 2 or "," in rest[0])
    if is_pattern_of(word, " ".join(items).split()):
        return 2 * MISTAKE if ":" in row.text or len(items) > 2 else 0.4  # "in - inside, within"
    is_listed = row.style is Style.LIST_ITEM and separator != TYPED
    is_next_item = is_listed and re.match(r"\d+[.)] |[•-] ", rest[0])
    if INNER_BREAK in word or is_next_item or (row.text.endswith(",") and ", " in row.text):
        return 1.2  # "1. cat | 6. hen", or "cat, dog,"
    is_typed_comma = separator == COMMA and _starts_with_a_pause(row)
    if is_typed_comma and _CLEAR_SEPARATOR.search(row.text):
        return MISTAKE  # "der Mann, die Männer - the man"
    cost = 0.3 * is_typed_comma
    if len(items) < 2 or _share_of_long(word, items) >= 0.5:
        return cost
    if separator == TYPED:
        is_labelled = ":" in row.text and (
            len(items) > 2 or is_like_a_topic(word) or names_a_group(word)
        )
        has_a_label = items[0] in _PARTS_OF_SPEECH or is_only_a_note(items[0])
        return 0.5 * is_labelled + MISTAKE * (
            len(_CLEAR_SEPARATOR.findall(row.text)) > 1 + has_a_label
        )
    if not separator.delimiter:
        return MISTAKE * bool(separator.find(rest[0]))
    if not is_typed_comma and (len(rest) < 2 or ", " in row.text):  # "otter,swims, dives"
        return MISTAKE * (len(items_in(word)) > 2)
    is_ragged = any(len(it.cells) != len(row.cells) for it in rows)
    return cost + 0.7 + 0.5 * (len(rest) > 2) + 0.6 * is_ragged


def _items_cost(separator: Separator, row: Row) -> float:
    """How unlike each other the items of a row are."""
    word, *rest = items_of(row.filled, separator) or [""]
    cost = _BETWEEN_WORDS.get(separator.value, 0.9) + _share_of_long(word, rest)
    if len(rest) == 1 and len(rest[0].split()) > len(word.split()):
        cost += 0.25
    mixes_separators = len(rest) >= len(row.filled) and "," in row.text
    mixes_separators |= separator == COMMA and ", " in row.text and not _starts_with_a_pause(row)
    has_a_name = names_a_section(word) or is_pattern_of(word, rest)
    has_a_label = word not in _PARTS_OF_SPEECH and not _PARTS_OF_SPEECH.isdisjoint(rest[:1])
    return cost + 0.4 * mixes_separators + MISTAKE * (has_a_name or has_a_label)


def _group_cost(separator: Separator, row: Row, cards: Sequence[Card]) -> float:
    """How little the first cell looks like a name for the words after it."""
    name, words = row.cells[0], [card.word for card in cards if card.row.line == row.line]
    if _SEPARATOR_INSIDE.search(name):
        return 2 * MISTAKE
    if (
        names_a_section(name)
        or is_pattern_of(name, words)
        or (len(words) > 1 and names_a_group(name))
    ):
        could_have_a_clue = len(row.cells) == 3 and separator != COMMA  # Week 1 | otter | swims
        return 0.1 + 0.5 * could_have_a_clue
    if len(words) < 2 or (separator != TYPED and len(row.filled) > 2 and name[:1].islower()):
        return 1.5 * MISTAKE
    has_colon, stands_out = ":" in row.text, name[:1].isupper() and "".join(words).islower()
    is_topic = (has_colon and is_like_a_topic(name)) or (stands_out and len(words) > 2)
    return (0.3 if is_topic else 0.8) + 0.4 * (not has_colon) + _share_of_long("", words)


def _pairs_cost(table: Table, cards: Sequence[Card]) -> float:
    """Pairs show by a sign between word and clue, or less surely by the columns' looks."""
    rows = len(table.rows)
    signs = [bool(TYPED.find(cell)) for row in table.rows for cell in row.filled]
    are_longer = mean(len(it.clue.split()) > len(it.word.split()) for it in cards) > 0.7
    are_prose = any(signs) or any(_starts_with_a_pause(row) for row in table.rows)
    if len({card.word for card in cards}) < max(1.5 * rows, len(cards)):
        return 2 * MISTAKE * rows
    kinds = _column_kinds(table.rows)
    do_alternate = len(kinds) > 3 and kinds[:2] == kinds[2:4] and kinds[0].isdisjoint(kinds[1])
    look_paired = (are_longer or do_alternate) and rows > 1 and not are_prose
    return rows * (-0.4 if all(signs) else -0.1 if look_paired else 2 * MISTAKE)


def _header_cost(layout: Layout, table: Table) -> float:
    """A header says what its columns hold."""
    if is_header(table.header) or any(map(role_of, table.header[1:])):
        return 2 * MISTAKE * len(table.rows) * (layout is not Layout.COLUMNS)
    if names_groups(Row(0, table.header, ""), table.rows):
        return 2 * MISTAKE * len(table.rows) * (layout is not Layout.ITEMS)
    has_many_columns = layout is Layout.COLUMNS and len(table.header) > 2
    return 0.8 * len(table.rows) * has_many_columns


def _lone_card_cost(way: Way, cards: Sequence[Card]) -> float:
    """Few lists have only one word."""
    if len(cards) != 1:
        return 0
    cells = cards[0].row.filled
    are_alike = len({len(cell.split()) for cell in cells}) == 1 < len(cells)
    could_be_words = len(cells) > 2 or way.separator in (COMMA, SEMICOLON)
    if way.separator.value == "hyphen" or (could_be_words and are_alike and "." not in cells[0]):
        return MISTAKE
    return 0 if cards[0].clue else 0.25


def _columns_differ(rows: Sequence[Row]) -> bool:
    """Whether one column keeps to capitals, or to a script, that another never has."""
    kinds = _column_kinds(rows)
    return len(rows) > 1 and any(kind.isdisjoint(kinds[-1]) for kind in kinds[1:] or kinds)


def _column_kinds(rows: Sequence[Row]) -> list[set[tuple[bool, bool]]]:
    columns = zip(*(row.filled for row in rows), strict=False)
    return [{(cell[0].isupper(), is_latin(cell)) for cell in column} for column in columns]


def _may_be_a_grid(separator: Separator, rows: Sequence[Row]) -> bool:
    """Whether two columns both hold single English words, as a spelling list set in two does."""
    if separator not in (TAB, GAP) or len(rows) < 4 or any(len(it.filled) != 2 for it in rows):
        return False
    if not all(cell.isalpha() and cell.isascii() for row in rows for cell in row.filled):
        return False
    return all(share_of_english([row.filled[at] for row in rows]) > 0.5 for at in (0, 1))


def _share_of_long(word: str, items: Sequence[str]) -> float:
    longest = min(max(len(word.split()), 2), 4)
    return sum(len(item.split()) > longest for item in items) / max(len(items), 1)


def _starts_with_a_pause(row: Row) -> bool:
    """People type a space after a comma, and programs do not."""
    return row.text.partition(",")[2][:1].isspace()


def _is_bare(word: str) -> bool:
    """Not one of the small words that hold a phrase together."""
    return word.isalpha() and len(word) > 2 and word not in _LINKING_WORDS
