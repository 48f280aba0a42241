"""What the school filter stops in ten languages: python -m benchmarks.filter_languages [--show]

Needs the `words` extra, and Faker for its lists of real first names and surnames.
"""

import sys
from importlib import import_module
from random import Random

from wordfreq import top_n_list

from app.terminal.tables import table
from app.words.school_filter import is_fit_for_school, is_fit_name

LOCALES = "en_GB de_DE es_ES fr_FR it_IT pt_BR nl_NL pl_PL uk_UA ar_AA".split()  # noqa: SIM905
WORDS = 30_000
CLUES = 2000


def names_in(locale: str) -> list[str]:
    provider = import_module(f"faker.providers.person.{locale}").Provider
    return sorted({*provider.first_names, *provider.last_names})


def clues_from(words: list[str]) -> list[str]:
    """Eight words each, the commoner ones far more often, as in real sentences."""
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    drawn = Random(1).choices(words, weights, k=8 * CLUES)
    return [" ".join(drawn[at : at + 8]) for at in range(0, len(drawn), 8)]


def measure(locale: str) -> list[str | int]:
    language, names = locale[:2], names_in(locale)
    is_fit = {word: is_fit_for_school(word, language) for word in top_n_list(language, WORDS)}
    clues = clues_from([word for word, fit in is_fit.items() if fit])
    stopped = {
        "words": [word for word, fit in is_fit.items() if not fit],
        "clues": [clue for clue in clues if not is_fit_for_school(clue, language)],
        "names": [name for name in names if not is_fit_name(name)],
    }
    if "--show" in sys.argv:
        for kind, texts in stopped.items():
            print(f"{language} {kind}:", ", ".join(texts))
    return [language, *map(len, stopped.values()), len(names)]


if __name__ == "__main__":
    headings = ["Stopped", f"Of {WORDS:,} words", f"Of {CLUES:,} clues", "Names", "Out of"]
    print(table(headings, [measure(locale) for locale in LOCALES]))
