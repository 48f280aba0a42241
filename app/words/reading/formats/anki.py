"""Anki's notes or cards in plain text, which open with `#key:value` lines about the columns."""

import re
from dataclasses import replace
from itertools import takewhile

from app.engine.text import tidy
from app.sentences import sentence
from app.words.reading.cleaning import plain_text
from app.words.reading.results import Line, Row, Skipped, Table
from app.words.reading.separators import TAB, known_separator
from app.words.reading.splitting import Separator
from app.words.reading.trials import likeliest_separator

_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column)"
    r":(.*)",
    re.IGNORECASE,
)
# (?!) never matches. Python before 3.11.5, as on Debian 12, needs it to leave (...)*+ correctly.
_CLOZE = re.compile(r"\{\{c[\d,]++::((?:[^{}]|\{(?!\{)|\}(?!\})|(?!))*+)\}\}")
_DEEPEST_CLOZE = 4
# A card has its gap filled in on the back, and "[...]" or a hint in its place on the front.
_GAP_ON_FRONT = re.compile(r"\[[^\[\]]++\]")
_GAP_ON_BACK = re.compile(r'<span class="*cloze[" >]')
_NOT_THE_ANSWER = re.compile(r'^.*<hr id="?answer"?>|\[anki:play:[qa]:\d+\]')


def recognises(lines: list[Line]) -> bool:
    """Old exports have no settings, but a gap in the first line, or in one with a tab, tells."""
    sample = lines[:1] + [line for line in lines[:200] if "\t" in line.text]
    return any(_SETTING.match(line.text) for line in _preamble(lines)) or _have_gaps(sample)


def read(lines: list[Line]) -> Table:
    preamble = _preamble(lines)
    notes = lines[len(preamble) :]
    matches = {line: _SETTING.match(line.text) for line in preamble}
    settings = {it[1].lower(): it[2] for it in matches.values() if it}
    comments = [Row.of(line.number, line.text) for line, it in matches.items() if not it]
    separator = _separator(settings.get("separator", ""), notes)
    rows = separator.rows(notes)
    roles = _column_roles(settings)
    names = separator.rows([Line(0, settings.get("columns", ""))])
    return Table(
        rows=tuple(_uncovered(_fields_only(row, roles)) for row in rows),
        header=_fields_only(names[0], roles).cells if names else (),
        skipped=tuple(Skipped.of(row, sentence("This is a comment.")) for row in comments),
        title=_deck(settings, rows, roles),
        is_structured=True,
        is_html={"true": True, "false": False}.get(_value(settings.get("html", "")).lower()),
    )


def _preamble(lines: list[Line]) -> list[Line]:
    return list(takewhile(lambda line: line.text.startswith("#"), lines))


def _value(setting: str) -> str:
    # A spreadsheet pads every line to the width of the table.
    return setting.strip(" \t,;")


def _separator(setting: str, notes: list[Line]) -> Separator:
    named = known_separator(_value(setting) or setting[:1])
    if named and named.value == "colon":
        return replace(named, delimiter=":")
    sample = notes[:200]
    return named or (TAB if _have_gaps(sample) else likeliest_separator(sample))


def _have_gaps(lines: list[Line]) -> bool:
    return any(_CLOZE.search(line.text) or _GAP_ON_BACK.search(line.text) for line in lines)


def _column_roles(settings: dict[str, str]) -> dict[int, str]:
    """The columns that hold a deck, note type, tags or id, and so are not fields."""
    return {
        int(_value(number)) - 1: key.removesuffix(" column")
        for key, number in settings.items()
        if key.endswith(" column") and re.fullmatch("[1-9][0-9]{0,2}", _value(number))
    }


def _fields_only(row: Row, roles: dict[int, str]) -> Row:
    cells = tuple("" if index in roles else cell for index, cell in enumerate(row.cells))
    return Row(row.line, cells, " ".join(cells) if any(cells) else row.text)


def _uncovered(row: Row) -> Row:
    """The first gap of a cloze note or card is the word, and its sentence is the clue."""
    cells = [_NOT_THE_ANSWER.sub("", cell) for cell in row.cells]
    for index, cell in enumerate(cells):
        if gap := _CLOZE.search(cell):
            cells[index:] = _answer(gap), _filled_in(cell.replace(gap[0], "…"))
            break
    else:
        if len(cells) == 2 and (word := _word_in_gap(*cells)):
            cells = [word, _GAP_ON_FRONT.sub("…", plain_text(cells[0]))]
    return row._replace(cells=tuple(cell.strip() for cell in cells))


def _filled_in(text: str) -> str:
    for _ in range(_DEEPEST_CLOZE):
        text = _CLOZE.sub(_answer, text)
    return text


def _word_in_gap(front: str, back: str) -> str:
    """What the back of a card has where its front has a gap, if the two are otherwise alike."""
    if "[" not in front:
        return ""
    if marked := _GAP_ON_BACK.search(back):
        return back[marked.start() :].partition(">")[2].partition("</span>")[0]
    before, *after = _GAP_ON_FRONT.split(front)
    if not after or not back.startswith(before):
        return ""
    rest = back.removeprefix(before)
    if not after[0]:
        return rest if front.endswith("[...]") else ""
    return rest.partition(after[0])[0] if after[0] in rest else ""


def _answer(gap: re.Match[str]) -> str:
    """The gap without its hint. A shape that covers part of a picture has no word."""
    return "" if gap[1].startswith("image-occlusion:") else gap[1].partition("::")[0]


def _deck(settings: dict[str, str], rows: list[Row], roles: dict[int, str]) -> str:
    column = next((index for index, role in roles.items() if role == "deck"), None)
    path = _value(settings.get("deck", "")) or (rows[0].cell(column) if rows else "")
    return tidy(path.rpartition("::")[2])
