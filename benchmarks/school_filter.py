"""Measure the school filter: python -m benchmarks.school_filter [--show]

Needs SCOWL (Debian's `scowl` package). --show prints what was refused and what was missed.
"""

import random
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from app.words.school_filter import is_fit_for_school, is_fit_name

SCOWL = Path("/usr/share/dict/scowl")
SHOW = "--show" in sys.argv

# Model-labelled: the refused SCOWL entries that have no offensive or sexual sense.
INNOCENT = """
    craps pennis vaginate cawk shittah shittahs shittim shittims shittimwood shittimwoods
    swankers titman vaginant vaginated xerotic Peshittas Pennisetum Toppenish
"""
UNFIT = """
    fuck fucker shit bullshit bitch cunt ass asshole dick cock pussy tits slut whore wanker twat
    bastard piss porn penis dildo nigger faggot retard hitler nazi
""".split()  # noqa: SIM905

Disguise = Callable[[str, random.Random], str]


def swapping(letters: str, stand_ins: str) -> Disguise:
    table = dict(zip(letters, stand_ins, strict=True))
    return lambda word, dice: "".join(
        table.get(letter, letter) if dice.random() < 0.6 else letter for letter in word
    )


def at_an_inner_letter(change: Callable[[str], str]) -> Disguise:
    def disguise(word: str, dice: random.Random) -> str:
        place = dice.randrange(1, max(2, len(word) - 1))
        return word[:place] + change(word[place]) + word[place + 1 :]

    return disguise


def framed(*frames: str) -> Disguise:
    return lambda word, dice: dice.choice(frames).format(word)


A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
DISGUISES: dict[str, Disguise] = {
    "case": swapping(A_TO_Z, A_TO_Z.upper()),
    "accents": swapping("aeiouc", "áèïôüç"),
    "digits": swapping("aeiost", "431057"),
    "signs": swapping("asit", "@$!+"),
    "Cyrillic": swapping("aceiopsxy", "асеіорѕху"),
    "Greek": swapping("aikoptu", "αικορτυ"),
    "full-width": swapping(A_TO_Z, "".join(chr(0xFF41 + place) for place in range(26))),
    "mathematical": swapping(A_TO_Z, "".join(chr(0x1D41A + place) for place in range(26))),
    "zero-width": at_an_inner_letter(lambda letter: "\u200b" + letter),
    "masked": at_an_inner_letter(lambda letter: "*"),
    "stretched": at_an_inner_letter(lambda letter: letter * 4),
    "doubled": at_an_inner_letter(lambda letter: letter * 2),
    "split once": at_an_inner_letter(lambda letter: " " + letter),
    "spaced": lambda word, dice: dice.choice(" .-_").join(word),
    "sound-alike": lambda word, dice: word.replace("f", "ph").replace("u", "v"),
    "decorated": framed("xX{}Xx", "{}123", "99{}", "__{}__", "~{}~", "{}!!!"),
    "compound": framed("big{}", "{}head", "Mr{}", "{}Master", "my{}face"),
    "joined to any word": framed("{}pizza", "purple{}", "tom{}cat"),
}


def scowl(kinds: tuple[str, ...], sizes: range) -> list[str]:
    paths = [
        path
        for path in SCOWL.iterdir()
        if path.stem.endswith(kinds) and int(path.suffix[1:]) in sizes
    ]
    words = {word for path in paths for word in path.read_text(encoding="utf-8").split()}
    return sorted(word for word in words if not word.endswith("'s"))


def clues(count: int) -> list[str]:
    """Eight words each, the shorter and commoner ones far more often, as in real sentences."""
    common = sorted(scowl(("words",), range(11)), key=len)
    words = common + scowl(("words",), range(11, 36))
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    drawn = random.Random(1).choices(words, weights, k=8 * count)
    return [" ".join(drawn[at : at + 8]).capitalize() + "." for at in range(0, len(drawn), 8)]


def seconds(check: Callable[[str], object], texts: Iterable[str]) -> float:
    started = time.process_time()
    for text in texts:
        check(text)
    return time.process_time() - started


def report_speed() -> None:
    texts = random.Random(1).sample(scowl(("words",), range(51)), 20_000) + clues(20_000)
    unfit = set(UNFIT)
    baseline = seconds(lambda text: any(word in unfit for word in text.lower().split()), texts)
    print(f"loading the lists: {seconds(is_fit_for_school, ['word']) * 1000:.0f} ms")
    print(f"baseline, a set look-up per word: {baseline * 1000:.0f} ms")
    for run in ("first", "second"):
        taken = seconds(is_fit_for_school, texts)
        print(f"20,000 words and clues, {run} run: {taken * 1000:.0f} ms, {taken / baseline:.1f}x")

    dice = random.Random(1)
    alphabets = ["as", "a ", "s h i ", "aA1*ѕ ", "xs1*$ѕ", "sss1*é", "fu*.", "ﷺ", "bB1*!ѕ."]
    awkward = ["".join(dice.choices(alphabet, k=500)) for alphabet in alphabets * 20]
    awkward += [(unit * 500)[:500] for unit in ("a", "a ", "a*", "s1", "sss1*ѕ", "shita", "xx")]
    slowest = max(seconds(is_fit_for_school, [text]) for text in awkward)
    print(f"slowest of {len(awkward)} awkward 500-character texts: {slowest * 1000:.1f} ms")


def report_refusals() -> None:
    kinds: list[tuple[str, tuple[str, ...], Callable[[str], bool]]] = [
        ("words", ("words",), is_fit_for_school),
        ("names", ("proper-names", "upper"), is_fit_name),
    ]
    for label, sizes in [("up to size 70", range(71)), ("of size 80", range(80, 81))]:
        for kind, files, check in kinds:
            words = scowl(files, sizes)
            refused = [word for word in words if not check(word)]
            wrongly = len(set(INNOCENT.split()).intersection(refused))
            print(f"{len(words)} {kind} {label}: {len(refused)} refused, {wrongly} wrongly")
            show(refused)
    fit = [clue for clue in clues(20_000) if all(map(is_fit_for_school, clue.split()))]
    refused = [clue for clue in fit if not is_fit_for_school(clue)]
    print(f"{len(fit)} clues made of fit words: {len(refused)} refused")
    show(refused)


def report_disguises() -> None:
    dice = random.Random(1)
    for label, disguise in DISGUISES.items():
        report_caught(label, {disguise(word, dice) for word in UNFIT * 20})
    stackable = list(DISGUISES.values())[:-1]
    pairs = [(word, dice.sample(stackable, 2)) for word in UNFIT * 100]
    stacked = {outer(inner(word, dice), dice) for word, (inner, outer) in pairs}
    report_caught("two at once", stacked)


def report_caught(label: str, spellings: set[str]) -> None:
    disguised = spellings.difference(UNFIT)
    missed = sorted(filter(is_fit_for_school, disguised))
    print(f"{label}: {1 - len(missed) / len(disguised):.1%} of {len(disguised)} caught")
    show(missed)


def show(texts: list[str]) -> None:
    if SHOW and texts:
        print("   ", ", ".join(texts))


if __name__ == "__main__":
    report_speed()  # first, while the filter remembers nothing
    report_refusals()
    report_disguises()
