"""Working out what stands between a word and its clue."""

import re
from collections import Counter

from app.sentences import sentence
from app.words.reading.column_names import is_header
from app.words.reading.results import Line
from app.words.reading.splitting import BRACKETED, Separator

# People leave out the space on one side of a dash. "Haupt- und Nebensatz" is no dash, though.
_DASH = (
    r"\s(?:--?|–)(?:\s|$)|—|(?<=[^\W\d])–"
    r"|(?<=\w\w)-\s(?!(?:and|or|und|oder|en|of|och|og|ja)\s)|\s[-–](?=[^\W\d]++\s)"
)
_COLON = r":(?!//|\d)"
_EQUALS = r"=>?|->|→"

TAB = Separator("tab", sentence("Tab"), delimiter="\t")
COMMA = Separator("comma", sentence("Comma"), delimiter=",")
SEMICOLON = Separator("semicolon", sentence("Semicolon"), delimiter=";")
BAR = Separator("pipe", sentence("Bar |"), delimiter="|")
SPACE = Separator("space", sentence("Space"), delimiter=" ")
COLON = Separator("colon", sentence("Colon"), pattern=_COLON)
TYPED = Separator(
    "mixed", sentence("Dash, colon, = or tab"), pattern=rf"\t|{_DASH}|{_COLON}|{_EQUALS}"
)
GAP = Separator("gap", sentence("Several spaces"), pattern=r"(?<=\S)[ \xa0]{3,}+(?=\S)")
NOTHING = Separator("none", sentence("Nothing: each line is one word"))
SEPARATORS = (
    TAB, COMMA, SEMICOLON, TYPED,
    Separator("dash", sentence("Dash"), pattern=_DASH),
    COLON,
    Separator("equals", sentence("Equals sign"), pattern=_EQUALS),
    Separator("hyphen", sentence("Hyphen"), pattern="-"),
    Separator("slash", sentence("Slash"), pattern="/"),
    BAR, GAP, SPACE, NOTHING,
)  # fmt: skip

_ENCLOSED = re.compile(
    rf'"[^"]*+"|{BRACKETED}|\*\*\w[^*]*+\*\*|</?[a-zA-Z][^<>]*+>|&#?\w{{1,8}};|://'
)
_SIGNS = re.compile(r"""[^\w\s"'’‘“”«»„()\[\].,;!?¿¡…]++""")
_USUAL_SIGN = re.compile(r"[-–—:=/&+%|]|--|=>|->")
_TIGHT_DELIMITER = re.compile(r"[,;](?=[^\s\d])")
_LONGEST_SAMPLED_LINE = 1000


def known_separator(name: str) -> Separator | None:
    """The separator that a file names in words or gives outright."""
    return next((it for it in SEPARATORS if name.lower() in (it.value, it.delimiter or None)), None)


def masked(line: Line) -> str:
    """The start of a line, without the quoted and bracketed parts, where nothing separates."""
    return _ENCLOSED.sub("x", line.text[:_LONGEST_SAMPLED_LINE]).strip(" ")


def separator_of_header(lines: list[Line]) -> tuple[Separator, int] | None:
    """The separator and the number of columns, if a header line shows them."""
    for place, line in enumerate(lines[:10]):
        for separator in (TAB, SEMICOLON, COMMA, BAR):
            rows = separator.rows([line]) if len(line.text) < _LONGEST_SAMPLED_LINE else []
            is_followed = any(separator.find(it.text) for it in lines[place + 1 : place + 6])
            if rows and is_header(rows[0].cells) and (is_followed or place == 0):
                return separator, len(rows[0].cells)
    return None


def likeliest_separator(texts: list[str]) -> Separator:
    """The one on most lines. In a tie the leftmost wins, since clues hold more punctuation."""
    candidates = [*_home_made(texts), TYPED, SEMICOLON, BAR, COMMA, GAP]
    counts = {it: lines_with(it, texts) for it in candidates}
    most = max(counts.values())
    if texts and lines_with(TAB, texts) >= max(0.9 * counts[TYPED], len(texts) / 2):
        return TAB
    if most < len(texts) / 2 or not most:
        return _rare_separator(texts, counts[TYPED])
    equals = [it for it in candidates if counts[it] >= 0.8 * most]
    # A comma with a space after it is prose: "der Mann, die Männer - the man".
    if COMMA in equals and len(equals) > 1 and len(texts) > 1 and is_spaced(",", texts):
        equals.remove(COMMA)
    votes = Counter(_earliest(equals, text) for text in texts)
    return max(equals, key=votes.__getitem__)


def lines_with(separator: Separator, texts: list[str]) -> int:
    return sum(separator.find(text) is not None for text in texts)


def is_spaced(delimiter: str, texts: list[str]) -> bool:
    """Whether a space usually follows the first delimiter, as when a person types it."""
    rests = [rest for text in texts if (rest := text.partition(delimiter)[2])]
    return sum(rest[0].isspace() for rest in rests) > len(rests) / 2


def _rare_separator(texts: list[str], typed_lines: int) -> Separator:
    """Where few words have clues, only a delimiter with no space after it is believed."""
    tight = Counter(found[0] for text in texts if (found := _TIGHT_DELIMITER.search(text)))
    if tight.total() <= typed_lines:
        return TYPED
    return SEMICOLON if tight[";"] > tight[","] else COMMA


def _earliest(separators: list[Separator], text: str) -> Separator | None:
    starts = {it: found.start() for it in separators if (found := it.find(text))}
    return min(starts, key=starts.__getitem__, default=None)


def _home_made(texts: list[str]) -> list[Separator]:
    """A run of signs that most lines hold just once. Quizlet lets people choose any, like |||."""
    once: Counter[str] = Counter()
    for text in texts:
        runs = Counter(_SIGNS.findall(text[1:-1]))
        once.update(run for run, times in runs.items() if times == 1 and _could_separate(run))
    return [
        Separator(run, run, pattern=re.escape(run))
        for run, lines in once.most_common(1)
        if lines > 0.6 * len(texts) and (lines > 1 or len(run) > 1)
    ]


def _could_separate(signs: str) -> bool:
    return signs.isascii() and signs.isprintable() and not _USUAL_SIGN.fullmatch(signs)
