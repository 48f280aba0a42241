"""The committed English dictionary. None of this needs SCOWL."""

import re

import pytest

from app.words.from_scowl.build import LISTS_FOLDER
from app.words.from_scowl.curation import read_dictionary_curation, read_words
from app.words.from_scowl.dictionary import DICTIONARIES_FOLDER
from app.words.from_scowl.difficulty import Level
from app.words.school_filter import is_fit_for_school

LINES = (DICTIONARIES_FOLDER / "en.txt").read_text(encoding="utf-8").splitlines()
WORDS = set(LINES)


def test_it_is_sorted_plain_words_with_no_header_and_no_repeats() -> None:
    assert sorted(WORDS) == LINES
    assert [word for word in LINES if not re.fullmatch("[a-z]{2,}", word)] == []


def test_it_is_large_but_stops_short_of_the_rare_words() -> None:
    assert 34_000 <= len(WORDS) <= 40_000


@pytest.mark.parametrize("level", Level)
def test_it_holds_every_word_of_a_list(level: Level) -> None:
    assert read_words(LISTS_FOLDER / f"en-{level}.txt") - WORDS == set()


def test_every_word_passes_the_school_filter() -> None:
    assert [word for word in LINES if not is_fit_for_school(word)] == []


def test_the_data_files_are_obeyed() -> None:
    # Fails when a word marked unfit is still in a list: it belongs in left-out.txt.
    curation = read_dictionary_curation()
    assert WORDS & (curation.unfit | curation.not_words) == set()
    assert curation.innocent - WORDS == set()


@pytest.mark.parametrize(
    "unwanted",
    [
        pytest.param("sex sexes nudity breasts seduction fondled ovaries panties", id="sex"),
        pytest.param("damned pooping urinated bums screwed asses", id="swearing"),
        pytest.param("idiots idiotic stupidity fattest ugliest crippled yokels", id="insults"),
        pytest.param("kills killers murderous suicides slain dying decapitated", id="death"),
        pytest.param("hanged hanging hung nooses executioner lynched crucified", id="execution"),
        pytest.param("guns gunmen shot knives bombers stabbed", id="weapons"),
        pytest.param("tortured abusive molested enslaved sadistic kidnappers", id="abuse"),
        pytest.param("drugged stoned alcoholic drunken whisky cigars gambling", id="vices"),
        pytest.param("etc mph cs ms ii iv xiv", id="abbreviations and numerals"),
    ],
)
def test_unwanted_words_and_their_forms_are_absent(unwanted: str) -> None:
    assert WORDS.intersection(unwanted.split()) == set()


@pytest.mark.parametrize(
    "wanted",
    [
        pytest.param("cats babies jumped running bigger happiest quickly meerkats", id="regular"),
        pytest.param("went mice taken children wrote better geese", id="irregular"),
        pytest.param("color colour centers centres gray grey mom mum", id="national spellings"),
        pytest.param("an be of ox we", id="two letters"),
        pytest.param("buttered assessed holy vapors rumors diets skills warmer", id="look-alikes"),
    ],
)
def test_ordinary_words_are_present(wanted: str) -> None:
    assert set(wanted.split()) - WORDS == set()
