"""Habits of typing that show only across several lines, rewritten in the usual way."""

import re
from itertools import pairwise

from app.words.reading.column_names import GROUP_NAMES, is_header
from app.words.reading.lines import without_marker
from app.words.reading.results import Line, Row, Style, Table
from app.words.reading.separators import LEADER, TYPED, masked

_SAMPLED_LINES = 50
_LABELLED = re.compile(r"([^\W\d]{1,20}) ?\d*: *(.*)")
_SHORT_LABELS = {"Q": "Question", "A": "Answer"}
_UNDERLINE = re.compile(r"-{3,}|={3,}")
_SIGN_OF_CELLS = re.compile(r"[\t,;:=|]|\s[-\s]")
_BULLETED_WORD = re.compile(r"\s*+[-*•◦]\s++\w++(?: \w++)?")
_NUMBERED_NAME = re.compile(r"(?:\d{1,2}\.? [^\W\d]+|[^\W\d]+ \d{1,2}):?")
_NUMBER_FIRST = re.compile(rf"(?i)(\d{{1,2}})\.? ({'|'.join(GROUP_NAMES)})(?= ?[-–:\t]\s*\w)")
_OTHER_SCRIPT = r"[\u0391-\u06ff\u3040-\ud7a3]"  # from Greek to Arabic, and East Asia's
_SPACE_BEFORE_A_CLUE = re.compile(
    r"(?:(?<=[\]?])|(?<=[^\s/]/)"  # after phonetics or a question
    r"|(?<=[ (][nvmf][.)])|(?<=[ (]ad[jv][.)])|(?<=[nvmfjl]\.\))"  # after a label
    r"|(?<=noun\)|verb\))|(?<=\w\})"
    r"|(?<=[a-z]{3})\.(?= [A-Z])"  # "because. I ran because I was late."
    rf"|(?<=[a-zß-ž.!)])(?= {_OTHER_SCRIPT})|(?<={_OTHER_SCRIPT})(?= [a-zA-Z])"
    rf") (?=\w)|(?<=[a-z])-(?={_OTHER_SCRIPT})"
)


def labelled_cards(lines: list[Line]) -> Table | None:
    """Lines such as "Word: otter" and "Clue: swims", by turns, as a table under those names."""
    fields = []
    for line in lines:
        if not (found := _LABELLED.fullmatch(without_marker(line.text).strip())):
            return None
        fields.append((_SHORT_LABELS.get(found[1], found[1]), found[2]))
    labels = [label for label, _ in fields]
    names = list(dict.fromkeys(labels))
    cards = len(labels) // max(len(names), 1)
    if cards < 2 or not is_header(names) or labels != names * cards:
        return None
    rows = [
        Row.of(lines[at].number, *(text for _, text in fields[at : at + len(names)]))
        for at in range(0, len(lines), len(names))
    ]
    return Table((Row.of(lines[0].number, *names), *rows))


def with_group_numbers_last(lines: list[Line]) -> list[Line]:
    """Turn "1. Woche: …" and "2. Woche: …" round, or their numbers would come off as bullets."""
    names = [found[2] for it in lines[:_SAMPLED_LINES] if (found := _NUMBER_FIRST.match(it.text))]
    if len(names) < 2 or len(set(names)) > 1:
        return lines
    return [
        line._replace(text=f"{found[2]} {found[1]}{line.text[found.end() :]}")
        if (found := _NUMBER_FIRST.match(line.text))
        else line
        for line in lines
    ]


def with_headings_marked(lines: list[Line]) -> list[Line]:
    """Mark the lines that show they are headings only by what stands around them."""
    headings = _numbered_headings(lines)
    headings |= {at for at in range(len(lines) - 1) if _heads_what_follows(lines, at)}
    return [
        it._replace(style=Style.HEADING) if at in headings else it for at, it in enumerate(lines)
    ]


def _heads_what_follows(lines: list[Line], place: int) -> bool:
    """Whether it is underlined, or is numbered over words with bullets, as in an outline."""
    line, below = lines[place], lines[place + 1]
    if _UNDERLINE.fullmatch(below.text):
        opens_a_block = place == 0 or lines[place - 1].number < line.number - 1
        is_ruled = any(it.text == below.text for it in lines[place + 3 : place + 4])
        return opens_a_block and not is_ruled and not _SIGN_OF_CELLS.search(line.text)
    if not _BULLETED_WORD.fullmatch(below.text) or not re.match(r"\d+[.)] ", line.text):
        return False
    return any(_BULLETED_WORD.fullmatch(it.text) for it in lines[place + 2 : place + 3])


def _numbered_headings(lines: list[Line]) -> set[int]:
    """In any language: one name with several numbers, from the top down, with words between."""
    first = next((it.text for it in lines[:2] if _NUMBERED_NAME.fullmatch(it.text.strip())), "")
    if not first:
        return set()
    alike = re.compile(r"(\d{1,2})".join(map(re.escape, re.split(r"\d+", first.strip()))))
    found = {at: alike.fullmatch(line.text.strip()) for at, line in enumerate(lines)}
    numbers = {at: int(it[1]) for at, it in found.items() if it}
    count_up = len(numbers) > 1 and all(b == a + 1 for a, b in pairwise(numbers.values()))
    stand_alone = not any(place + 1 in numbers for place in numbers)
    return set(numbers) if count_up and stand_alone else set()


def with_tabs_before_clues(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Part "bed [bed] кровать" and "brief adj. short", in a list where most lines have a clue."""
    texts = [row.cells[0] for row in rows[:_SAMPLED_LINES]]
    parted = list(map(_with_tab, texts))
    if parted == texts or sum(bool(TYPED.find(it)) for it in parted) <= 0.6 * len(texts):
        return rows
    return tuple(row._replace(cells=(_with_tab(row.cells[0]),)) for row in rows)


def _with_tab(text: str) -> str:
    space = _SPACE_BEFORE_A_CLUE.search(text, 0, 200)
    if not space or re.search(r'[,;|"]|^\[', text[: space.start()]):
        return text
    if any(separator.find(masked(text[:1000])) for separator in (TYPED, LEADER)):
        return text
    return f"{text[: space.start()]}\t{text[space.end() :]}"
