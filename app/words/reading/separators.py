"""What can stand between a word and its clue, or between one word and the next."""

import re
from collections import Counter

from app.sentences import sentence
from app.words.reading.splitting import BRACKETED, Separator

_EQUALS = r"<?(?:={1,3}|-{1,3})>|=|[→⇒⇨⟶➔➜➝↔➡]\ufe0f?"
# A colon that is soon followed by a closing slash marks a long vowel: "/tʃi:z/".
_COLON = r"::|:-\s|:(?!//|\d|[^\s/]{0,15}/(?!\w))|："
# The dash of an ending comes before the true separator: "der Hund, -e - dog".
_NO_OTHER_FOLLOWS = r"(?!.{0,30}(?:\s[-–—]\s|[=→]))"
_ENDING = r"(?:e|e?[nrs]|nen|se|ae?|i|is|um)\b(?! \w)"
SPACED_DASH = rf"(?:(?<!,)|{_NO_OTHER_FOLLOWS})\s(?:-{{1,9}}|[–−‒])(?:\s|$)|[—―]"
# People leave out the space on one side of a dash. "Haupt- und Nebensatz" is no dash, though.
_DASH = (
    rf"{SPACED_DASH}|(?<=[^\W\d])–|(?<=\w\w)-\s(?!(?:-|and|or|und|oder|en|of|och|og|ja)\s)"
    rf"|(?<![,/])\s[-–](?=[^\W\d])(?!{_ENDING}){_NO_OTHER_FOLLOWS}"
)
# Only for speed: it rules out most places in a line at once.
_AT_A_SIGN = r"(?=[^\w ]| [-–−‒])"

AND = "and|&|und|et|y|e|en|och|og|ja|i|ve|και|и|і"

TAB = Separator("tab", sentence("Tab"), delimiter="\t")
COMMA = Separator("comma", sentence("Comma"), delimiter=",")
SEMICOLON = Separator("semicolon", sentence("Semicolon"), delimiter=";")
BAR = Separator("pipe", sentence("Bar |"), delimiter="|")
SPACE = Separator("space", sentence("A space"), delimiter=" ")
TYPED = Separator(
    "mixed",
    sentence("Dash, colon, = or tab"),
    pattern=rf"{_AT_A_SIGN}(?:\t|{_EQUALS}|{_DASH}|{_COLON})",
)
HYPHEN = Separator("hyphen", sentence("Hyphen"), pattern="-")
SLASH = Separator("slash", sentence("Slash"), pattern="/")
GAP = Separator("gap", sentence("Several spaces"), "\t", r"(?<=\S)[ \xa0]{2,}+(?=\S)")
LEADER = Separator("dots", "…", pattern=r"(?<![._…])(?:[._…]{3,}+|…++)(?= *+\w)")
NOTHING = Separator("none", sentence("Nothing: each line is one word"))
SEPARATORS = (
    TAB, COMMA, SEMICOLON, TYPED,
    Separator("dash", sentence("Dash"), pattern=_DASH),
    Separator("colon", sentence("Colon"), pattern=_COLON),
    Separator("equals", sentence("Equals sign"), pattern=_EQUALS),
    HYPHEN, SLASH, BAR, GAP, LEADER, SPACE, NOTHING,
)  # fmt: skip

_ENCLOSED = re.compile(
    rf'"[^"]*+"|{BRACKETED}|\{{\w{{1,4}}\}}|\*\*\w[^*]*+\*\*|</?[a-zA-Z][^<>]*+>|&#?\w{{1,8}};|://'
)
_SIGNS = re.compile(r"[#$%&*+/:<=>@\\^_`{|}~•·،，、-]++")
_USUAL_SIGN = re.compile(r"[=/&+%|]|-+|_{3,}|/?:[-:]?|/=|<?[-=]{1,3}>")


def known_separator(name: str) -> Separator | None:
    """The separator that a file names in words or gives outright."""
    return next((it for it in SEPARATORS if name.lower() in (it.value, it.delimiter or None)), None)


def masked(text: str) -> str:
    """The text without its quoted and bracketed parts, where nothing separates."""
    return _ENCLOSED.sub("x", text).strip(" ")


def home_made_separators(texts: list[str]) -> list[Separator]:
    """The run of signs that most lines hold. Quizlet lets people choose any, such as |||."""
    runs = Counter(
        run for text in texts for run in dict.fromkeys(_SIGNS.findall(text.rstrip("_.")[1:-1]))
    )
    return [
        Separator(run, run, pattern=re.escape(run))
        for run, lines in runs.most_common(5)
        if not _USUAL_SIGN.fullmatch(run) and lines > 0.6 * len(texts)
        if lines > 1 or len(run) > 1 or not run.isascii()
    ][:1]
