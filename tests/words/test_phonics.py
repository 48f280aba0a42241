"""The phonics lists ask for nothing that has not been taught."""

import re

import pytest

from app.engine.word import accept_word
from app.words.builtin import builtin_lists
from app.words.phonics import TITLES, phonics_lists, steps_of
from app.words.pictures import picture_for
from app.words.school_filter import is_fit_for_school

PHASES = [list_id for list_id in TITLES if "phonics" in list_id]
STEPS = [(list_id, *step) for list_id in PHASES for step in steps_of(list_id)]
BLENDS = {pattern for pattern, _ in steps_of("en-phonics-4")}
NEVER_TAUGHT = {"tch", "dge", "kn", "wr", "mb", "ey", "ei", "ui", "ore", "are", "all", "alk"}
GRAPHEMES = sorted(
    {pattern for _, pattern, _ in STEPS if pattern not in BLENDS and "-" not in pattern}
    | NEVER_TAUGHT,
    key=len,
    reverse=True,
)


def graphemes_of(word):
    """The longest graphemes first, so that "ship" cannot pass as s, h, i, p."""
    word = re.sub(r"([bdgmnprt])\1", r"\1", word.lower())  # a doubled letter makes its one sound
    if split := re.fullmatch(r"(.*)(?<![aeiou])([aeiou])([^aeiour])e", word):
        return [*graphemes_of(split[1]), f"{split[2]}-e", split[3]]
    found = re.findall("|".join([*GRAPHEMES, "."]), word)
    # A last e or y does not make the sound that was taught for it.
    return [*found, "ending"] if found[-1:] in (["e"], ["y"]) else found


def is_decodable(word, taught):
    graphemes = graphemes_of(word)
    has_blend = "CC" in "".join("V" if it[0] in "aeiou" else "C" for it in graphemes)
    is_too_hard = has_blend and not taught & BLENDS
    return set(graphemes) <= taught and not is_too_hard


def taught_by(pattern):
    patterns = [it for _, it, _ in STEPS]
    return set(patterns[: patterns.index(pattern) + 1])


def test_every_word_has_its_pattern_and_needs_only_what_has_been_taught():
    for _, pattern, words in STEPS:
        assert [word for word in words if not is_decodable(word, taught_by(pattern))] == []
        for word in words:
            assert pattern in (word if pattern in BLENDS else graphemes_of(word)), word


@pytest.mark.parametrize(
    ("word", "pattern"),
    [
        ("ship", "ss"),
        ("duck", "k"),
        ("stop", "er"),
        ("cake", "au"),
        ("my", "u-e"),
        ("catch", "u-e"),
    ],
)
def test_a_word_that_comes_too_early_would_be_noticed(word, pattern):
    assert not is_decodable(word, taught_by(pattern))


def test_exception_words_are_whole_and_are_in_no_phase():
    years = [builtin_lists()[f"en-exceptions-{year}"].entries for year in (1, 2)]
    assert [len(entries) for entries in years] == [45, 64]
    decodable = {word for _, _, words in STEPS for word in words}
    assert decodable & {entry.word for entries in years for entry in entries} == set()


@pytest.mark.parametrize("word_list", phonics_lists(), ids=TITLES)
def test_words_are_playable_fit_and_listed_once(word_list):
    words = [entry.word for entry in word_list.entries]
    assert [accept_word(word).text for word in words if is_fit_for_school(word)] == words
    assert len(set(words)) == len(words)


def test_a_pattern_is_a_group_whose_words_have_pictures_where_one_fits():
    entries = builtin_lists()["en-phonics-3"].in_groups(["sh"]).entries
    pictures = {entry.word: entry.picture for entry in entries}
    assert (pictures["ship"], pictures["rush"]) == (picture_for("ship", "en"), "")
