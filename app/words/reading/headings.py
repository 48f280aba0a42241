"""Titles, instructions and headings among the words. A heading names the group under it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mean, median

from app.engine.text import tidy
from app.sentences import sentence
from app.words.reading.column_names import GROUP_NAMES
from app.words.reading.controls import NO, YES, Choices, Control, clipped
from app.words.reading.results import Row, Skipped, Style, Table

_SECTION = re.compile(
    rf"\W{{0,3}}(?:{'|'.join(GROUP_NAMES)}|part|level|stage|phase|term|year|grade|day|autumn"
    r"|spring|summer)(?: ?(?:[#№]|n[°º]|n[or]\.)? ?\d+[a-z]?"
    r"| (?-i:[A-H]|[IVX]{1,4}|One|Two|Three|Four|Five|Six))\b",
    re.IGNORECASE,
)
_MARKED_UP = re.compile(r"#++ *+[^\W\d]|#++ ++\d|```|\[[^\[\]]++\]$|([-=*~_])\1\1?+ .* \1+$")
_FORM_FIELD = re.compile(
    r"(?i:name|date|class|score|total|signed|datum|klasse|nom|prénom|classe|nombre|fecha|nome)"
    r" ?:\s*+(?:[_.…]{2}|/|\d|\w+:|$)|www\.|https?://|©"
    r"|(?:Name|Date|Class|Score)\s*+[_.…]{3}|[A-ZА-ЯΑ-Ω][^:_]{1,20}:\s*+[_.…]{3,}+\W*$"
)
_EXPORT_DETAIL = re.compile(r"```|#\s*(?!title)\w+: ", re.IGNORECASE)
_TITLE_WORD = re.compile(
    r"(?i:\b(?:words|spellings|vocab\w*|\w*wörter|wortliste|vokabeln|mots|palabras|parole"
    r"|woorden|слова|(?:week|unit|lesson|year|\w+day) \d\w*)\b)"
    r"|\d[./]\d\d?[./]\d\d|^\d\d?(?:st|nd|rd|th)? [A-Z]|^spelling (?:list|test)"
    r"|^(?=[A-Z]).*\b(?i:(?:word)?list|spelling|glossary|homework|test|group|challenge)\b"
)
_INSTRUCTION = re.compile(
    r"(?:Please|Learn|Practi[cs]e|Remember|Write|Copy|Use|Look(?=,)|Good luck|Lernt?"
    r"|Dear|Due|(?:Name|Date)(?= ?:)|Page(?= \d)|(?:learn|practi[cs]e) (?:these|your))\b"
)
_TOPIC = re.compile(
    r"(?i)animals|colou?rs|numbers|food|fruits?|vegetables|family|weather|clothes|body|sports"
    r"|(?:ad)?verbs|nouns|adjectives|homophones|challenge|bonus|extension|spellings|homework"
)
_DAY_OR_LEVEL = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri)day|Easy|Medium|Hard|Core|Support")
_ALWAYS_CAPITAL = re.compile(
    r"\w+day|\w+uary|\w+ber|March|April|May|Ju(?:ne|ly)|August|I|Mrs?|.-.+"
)
_SOUND = re.compile(r"-\w+|\w[-_]e|[^\W\daeiouy]{2,3}|[aeo][aeiouwy]|[aeiu]r|igh", re.ASCII)
_LONGEST_GROUP = 60
# A line with this many signs of being a heading is asked about, set aside, or beyond doubt.
_POSSIBLE, _LIKELY, _CERTAIN = 2, 3, 4
_ONLY_CLEAR = "clear"
_OPTIONS = (
    (YES, sentence("Set them aside")),
    (_ONLY_CLEAR, sentence("Keep the doubtful ones as words")),
    (NO, sentence("Keep them as words")),
)


def names_a_section(text: str) -> bool:
    """As "Week 3" does."""
    return bool(_SECTION.fullmatch(text.strip(" :")))


def is_pattern_of(name: str, words: Sequence[str]) -> bool:
    """As "sh", "ai/ay", "a-e" and "silent k" are, of several words that are spelled so."""
    parts = re.findall(r"[^\W\d_]+(?:[-_][^\W\d_]\b)?", name[:_LONGEST_GROUP].lower())
    pattern = "|".join(re.sub("[-_]", ".", part) for part in parts if len(part) <= 5)
    matches = [" " not in it and it != name and re.search(pattern, it.lower()) for it in words]
    return bool(pattern) and len(words) > 1 and sum(map(bool, matches)) >= 0.75 * len(words)


def is_like_a_topic(text: str) -> bool:
    """As "Birds", "Food" and "Monday" are."""
    return text.lower().endswith(("s", "day")) or bool(_TOPIC.fullmatch(text))


def names_a_group(text: str) -> bool:
    """As "Verbs", "Monday" and "Tricky words" do, when several words follow."""
    is_known = _TOPIC.fullmatch(text) or _DAY_OR_LEVEL.fullmatch(text) or _TITLE_WORD.search(text)
    return text[:1].isupper() and bool(is_known)


def group_name(heading: str) -> str:
    return clipped(re.sub("--+", "", tidy(heading)).strip("#*=~_[]:,; "), _LONGEST_GROUP)


def title_among(rows: Sequence[Row]) -> str:
    for row in rows:
        text = row.filled[0] if len(row.filled) == 1 else tidy(row.text)
        if not _EXPORT_DETAIL.match(text) and not is_instruction(row):
            return re.sub(r"(?i)^title: ", "", text.strip("#*=[]: "))
    return ""


def clear_headings(rows: Sequence[Row]) -> set[int]:
    """The places of the rows that are marked as headings, however the rest is read."""
    places, labelled = set(), []
    for place, row in enumerate(rows):
        text = row.text[:200].strip(" \t,;")
        if row.style is not Style.PLAIN:
            is_heading = row.style is Style.HEADING
        elif section := _SECTION.match(text):
            is_heading = not re.search(r"[-–—:=,;\t]\s*\w", text[section.end() :])
            labelled += [] if is_heading else [place]
        else:
            ends_in_colon = text.endswith(":") and len(row.filled) == 1
            is_heading = bool(ends_in_colon or _MARKED_UP.match(text) or _FORM_FIELD.match(text))
        if is_heading:
            places.add(place)
    # "Week 2: Rivers" is a heading, but "Week 2: otter, vole" holds the words themselves.
    if len(labelled) <= (len(rows) - len(places)) / 2:
        places.update(it for it in labelled if not _holds_words(rows[it : it + 2]))
    return places


def _holds_words(row_and_next: Sequence[Row]) -> bool:
    """Whether a week's name has words after it, which go on in the next row if there is one."""
    rest, *below = (_SECTION.sub("", it.text[:200]).lstrip(" -–—:=") for it in row_and_next)
    if below and below[0].startswith(("\t", ",")):  # the name is in a merged cell
        return True
    return all(re.search(r"\w[,\t\v]\s*\w", text) for text in (rest, *below))


def lift_headings(table: Table, choices: Choices) -> Table:
    rows, marked = table.rows, clear_headings(table.rows)
    signs = _signs_of_headings(table, marked)
    clear = marked | {place for place, count in signs.items() if count >= _CERTAIN}
    doubtful = sorted(signs.keys() - clear)
    if not clear and not doubtful:
        return table
    options = tuple(it for it in _OPTIONS if it[0] != _ONLY_CLEAR or (clear and doubtful))
    control = Control("headings", sentence("Titles and headings"), options, YES)
    if doubtful:
        line, keep = clipped(tidy(rows[doubtful[0]].text)), _ONLY_CLEAR if clear else NO
        text = sentence("Is “%(line)s” a heading, or a word to learn?", line=line)
        if any(signs[place] >= _LIKELY for place in doubtful):
            guess = sentence("“%(line)s” was taken as a title or heading.", line=line)
            control = control.asking(text, guess, keep)
        else:
            guess = sentence("“%(line)s” was taken as a word, but it may be a heading.", line=line)
            control = replace(control, chosen=keep).asking(text, guess, YES)
    control = control.overruled_by(choices)
    places = {YES: {*clear, *doubtful}, _ONLY_CLEAR: clear, NO: set()}[control.chosen]
    return _without(table.with_control(control), places, marked)


def _without(table: Table, places: set[int], marked: set[int]) -> Table:
    headings = [table.rows[place] for place in sorted(places)]
    start = next((at for at in range(len(table.rows)) if at not in places), 0)
    naming = {at for at in places if not is_instruction(table.rows[at])}
    kinds = {at: (at in marked, table.rows[at].style) for at in naming}
    # A title over the whole list groups nothing, unless it is written as a group's heading is.
    of_groups = {(True, Style.PLAIN), *(kind for at, kind in kinds.items() if at > start)}
    naming = {at for at in naming if kinds[at] in of_groups}
    rows, group = [], ""
    for place, row in enumerate(table.rows):
        if place in naming:
            group = group_name(row.text)
        elif place not in places:
            rows.append(row._replace(group=group) if group else row)
    skipped = (Skipped.of(row, sentence("This looks like a title or heading.")) for row in headings)
    title = table.title or ("" if table.header else title_among(headings[:start]))
    return replace(table, rows=tuple(rows), skipped=(*table.skipped, *skipped), title=title)


def is_instruction(row: Row) -> bool:
    """Whether the line seems to tell pupils what to do. It then names no list or group."""
    text = row.text[:200].strip()
    is_sentence = text[:1].isupper() and " " in text and text.endswith((".", "!"))
    return is_sentence or any(it.match(text) for it in (_FORM_FIELD, _INSTRUCTION, _EXPORT_DETAIL))


def _signs_of_headings(table: Table, marked: set[int]) -> dict[int, int]:
    """For each row that may be a heading, by its place: how much it differs from the list."""
    rows = table.rows
    places = [place for place in range(len(rows)) if place not in marked]
    if len(places) < 2:
        return {}
    usual = _UsualRow([rows[place] for place in places[1:200]])
    signs: dict[int, int] = {}
    for earlier, place in enumerate(places):
        is_on_top = not table.header and earlier == len(signs) and place != places[-1]
        row = rows[place]
        if _SOUND.fullmatch(row.text):
            below = [it.cells[0] for it in rows[place + 1 : place + 3]]
            count = _LIKELY * is_pattern_of(row.text, below)
        elif usual.could_differ(row):
            count = usual.differences(row, is_on_top, _is_set_apart(rows, place))
            is_sign_off = place == places[-1] and " " in row.text and usual.is_lower_case
            count += is_sign_off and count == _POSSIBLE
        else:
            continue
        # One capital proves little, unless the list has a heading on top that is like it.
        if count >= (_POSSIBLE if is_on_top or places[0] in signs else _LIKELY):
            signs[place] = count
    return signs if len(signs) < len(places) * 2 / 3 or len(signs) < min(4, len(places)) else {}


def _is_set_apart(rows: Sequence[Row], place: int) -> bool:
    """Whether a blank line parts this row from others, which follow each other without one."""
    lines = [row.line for row in rows[max(place - 1, 0) : place + 3]]
    gaps = [later - earlier > 1 for earlier, later in pairwise(lines)]
    return (
        gaps[:2] == [True, False] or gaps == [True, True, False] or (gaps == [True] and not place)
    )


class _UsualRow:
    """What most of a list's rows are like."""

    def __init__(self, rows: Sequence[Row]) -> None:
        firsts = [_opening_of(row) or "-" for row in rows]
        self.length = median(len(it.split()) for it in firsts)
        self.has_bullet = mean(row.style is Style.LIST_ITEM for row in rows) >= 0.5
        self.has_clue = mean(len(row.filled) > 1 for row in rows) > 0.6
        self.is_sentence = mean(it.endswith((".", "!", "?")) for it in firsts) > 0.5
        capitals = [
            _has_capital(it)
            and (it.isalpha() or it[-1] in "?!")
            and not (is_like_a_topic(it) or _TITLE_WORD.search(it))
            for it in firsts
            if not it.isupper()
        ]
        self.share_lower = mean(it[0].islower() for it in firsts)
        self.is_lower_case = self.share_lower >= 0.5 and mean(capitals) <= 0.1
        self.is_upper_case = mean(map(str.isupper, firsts)) > 0.4

    def could_differ(self, row: Row) -> bool:
        first, *rest = row.filled
        if row.style is Style.LIST_ITEM or (first.islower() and " " not in first):
            return False
        if rest and (names_a_section(first) or "," in row.text.partition(":")[2]):
            return False  # the words follow on the same line
        is_card = rest and self.has_clue and not (self.is_lower_case and first[0].isupper())
        return self.has_bullet or not is_card

    def differences(self, row: Row, is_on_top: bool, is_apart: bool) -> int:
        """How many signs of a heading the row shows."""
        text, is_alone = _opening_of(row), len(row.filled) == 1
        is_telling = " " in text and bool(_TITLE_WORD.search(text))
        is_telling |= bool(_INSTRUCTION.match(text)) and (" " in text or ":" in row.text)
        if not is_telling and not (text[:1].isupper() and (is_alone or is_on_top)):
            return 0
        count = sum(
            (
                2 * is_telling,
                2 * self.has_bullet + (self.has_bullet and is_alone),
                self.is_lower_case and _has_capital(text) and (is_alone or is_telling),
                text.isupper() and len(text) > 3 and is_alone and not self.is_upper_case,
                self.is_lower_case and text.startswith(("Mr ", "Mrs ", "Ms ", "Miss ")),
                self.has_clue and is_alone,
                2 * (":" in row.text and is_on_top and not self.has_clue),  # "Topic: Rivers"
                len(text.split()) >= self.length + 3,
                " " in text and text.endswith(".") and not self.is_sentence,
                is_apart and is_alone,
            )
        )
        is_a_topic = is_alone and bool(_TOPIC.fullmatch(text))
        if not count:
            stands_out = is_alone and _has_capital(text) and self.share_lower >= 0.8
            return _POSSIBLE * (is_on_top and (is_a_topic or stands_out))
        count += is_on_top + is_like_a_topic(text) + is_a_topic
        return min(count, _LIKELY) if self.has_clue and "," not in text and not is_alone else count


def _opening_of(row: Row) -> str:
    """The text before any clue. A comma with a space after it may be part of a sentence."""
    first = row.filled[0]
    text = (row.text if f"{first}, " in row.text else first)[:200]
    return re.split(r"\t|[,;]\S|[:=]| [-–]", text)[0].strip("*_,; ")


def _has_capital(text: str) -> bool:
    return text[:1].isupper() and not _ALWAYS_CAPITAL.fullmatch(text)
