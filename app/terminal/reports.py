"""The cheater's hand, a solution and an analysis, laid out for reading."""

import textwrap
from itertools import islice

from app.engine.analysis import Analysis, LengthReport
from app.engine.review import Dodge
from app.engine.solver import Solution
from app.engine.text import count_of
from app.terminal.tables import table

_CANDIDATES_SHOWN = 100
_LETTERS_SHOWN = 8


def hand_report(hand: list[Dodge]) -> str:
    rows = [(it.guess.text, it.mask, it.words_left, ", ".join(it.dodged)) for it in hand]
    headings = ("Guess", "Answer", "Words left", "Dodged")
    return "I never chose a word. Here is my hand:\n" + table(headings, rows)


def solution_report(solution: Solution) -> str:
    if not solution.count:
        return f"No word in the dictionary fits. {solution.why_none}"
    words = " ".join(solution.candidates[:_CANDIDATES_SHOWN])
    if solution.count > _CANDIDATES_SHOWN:
        words += f" and {solution.count - _CANDIDATES_SHOWN} more (--json lists them all)"
    parts = [count_of(solution.count, "word fits:", "words fit:") + "\n" + textwrap.fill(words, 80)]
    if solution.letters:
        parts.append(table(("Letter", "Words"), islice(solution.letters.items(), _LETTERS_SHOWN)))
    return "\n\n".join(parts)


def analysis_report(analysis: Analysis) -> str:
    letters = [(it.length, it.words, _shares(it.letters, it.words)) for it in analysis.lengths]
    places = [(it.length, _commonest_by_place(it)) for it in analysis.lengths]
    openings = [(it.length, _opening(it)) for it in analysis.lengths]
    patterns = [(it.pattern, it.words, it.example) for it in analysis.patterns]
    hardest = [(it.word, it.misses) for it in analysis.hardest]
    sections = {
        count_of(analysis.words, "word"): _shares(analysis.letters, analysis.words),
        "Share of words that hold a letter": table(("Length", "Words", "Letters"), letters),
        "Commonest three letters in each place": table(("Length", "From the first"), places),
        "Best openings: try each while all before it miss": table(("Length", "Chance"), openings),
        "Repeated-letter patterns": table(("Pattern", "Words", "Example"), patterns),
        "Hardest words, always trying the likeliest letter": table(("Word", "Misses"), hardest),
    }
    return "\n\n".join(f"{title}\n{body}" for title, body in sections.items())


def _shares(letters: dict[str, int], words: int) -> str:
    commonest = islice(letters.items(), _LETTERS_SHOWN)
    return "  ".join(_share(letter, hits, words) for letter, hits in commonest)


def _opening(report: LengthReport) -> str:
    return "  ".join(_share(move.letter, move.hits, move.words) for move in report.opening)


def _share(letter: str, hits: int, words: int) -> str:
    return f"{letter} {hits / words:<4.0%}"


def _commonest_by_place(report: LengthReport) -> str:
    return " ".join("".join(islice(counts, 3)).ljust(3) for counts in report.positions)
