"""The committed English lists. None of this needs SCOWL."""

import re
from statistics import fmean

import pytest

from app.words.from_scowl.build import LISTS_FOLDER
from app.words.from_scowl.curation import read_curation
from app.words.from_scowl.difficulty import Level, misses_by_frequency

LINES = {
    level: (LISTS_FOLDER / f"en-{level}.txt").read_text(encoding="utf-8").splitlines()
    for level in Level
}
LISTS = {level: lines[2:] for level, lines in LINES.items()}
ALL_WORDS = {word for words in LISTS.values() for word in words}


@pytest.mark.parametrize("level", Level)
def test_a_list_is_a_header_then_sorted_plain_words(level: Level) -> None:
    assert LINES[level][:2] == [f"# title: {level.title()} English", f"# level: {level}"]
    assert LISTS[level] == sorted(LISTS[level])
    assert [word for word in LISTS[level] if not re.fullmatch("[a-z]{3,12}", word)] == []


def test_there_are_six_thousand_words_and_plenty_at_each_level() -> None:
    assert len(ALL_WORDS) >= 6000
    assert min(map(len, LISTS.values())) >= 1200


def test_no_word_appears_twice() -> None:
    assert sum(map(len, LISTS.values())) == len(ALL_WORDS)


def test_no_word_is_another_with_an_ending_unless_it_is_a_listed_base_word() -> None:
    endings = ("s", "ed", "ing", "ly", "ness")
    forms = {word + ending for word in ALL_WORDS for ending in endings if word[-1] != "s"}
    adjectives = {"crooked", "talented", "wicked"}
    assert (forms & ALL_WORDS) - read_curation().base_words - adjectives == set()


@pytest.mark.parametrize(
    "unwanted",
    [
        pytest.param("cats boxes babies jumped running bigger happiest quickly", id="regular"),
        pytest.param("went mice taken children feet wrote better geese", id="irregular"),
        pytest.param("color colour center centre gray grey", id="national spellings"),
        pytest.param("suicide noose gallows hang murder kill corpse funeral", id="death"),
        pytest.param("heroin cocaine beer wine cigarette casino gamble", id="vices"),
        pytest.param("gun bomb rifle dagger torture genocide slave abuse", id="violence"),
        pytest.param("sex naked breast virgin bottom cock screw poop", id="giggles"),
        pytest.param("idiot stupid fat ugly cripple midget dumb gypsy", id="insults"),
        pytest.param("cancer leprosy dementia plague", id="illness"),
        pytest.param("implementation whereby subroutine thereof", id="office words"),
    ],
)
def test_unwanted_words_are_absent(unwanted: str) -> None:
    assert ALL_WORDS.intersection(unwanted.split()) == set()


def test_every_word_has_a_label_and_none_is_left_out() -> None:
    curation = read_curation()
    assert ALL_WORDS - curation.familiarity.keys() == set()
    assert ALL_WORDS & curation.left_out == set()


@pytest.mark.parametrize(
    "wanted",
    [
        pytest.param("giraffe penguin pizza dinosaur rainbow teddy", id="children's words"),
        pytest.param("morning ceiling glass hundred hammer teacher", id="only look inflected"),
        pytest.param("class grape skill peacock", id="hold a rude word by chance"),
    ],
)
def test_ordinary_words_are_present(wanted: str) -> None:
    assert set(wanted.split()) - ALL_WORDS == set()


def test_long_words_can_be_easy_and_short_ones_hard() -> None:
    assert {"caterpillar", "grandmother", "helicopter"} <= set(LISTS[Level.EASY])
    assert {"jazz", "rhythm", "lynx", "fox"} <= set(LISTS[Level.HARD])


@pytest.mark.parametrize("length", [4, 5, 6, 7])
def test_among_words_of_one_length_the_easy_ones_cost_fewest_misses(length: int) -> None:
    misses = {
        level: fmean(misses_by_frequency(word) for word in words if len(word) == length)
        for level, words in LISTS.items()
    }
    assert misses[Level.EASY] + 1 < min(misses[Level.MEDIUM], misses[Level.HARD])


def test_scowls_notice_ships_beside_the_lists() -> None:
    notice = (LISTS_FOLDER / "SCOWL-NOTICE").read_text(encoding="utf-8")
    for holder in ("Kevin Atkinson", "Princeton University", "Geoff Kuenning", "Benjamin Titze"):
        assert holder in notice
    assert "Permission to use, copy, modify, distribute and sell these word" in notice
