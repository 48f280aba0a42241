"""The script that builds the English lists, run on tiny SCOWL folders and on the real one."""

import subprocess
import sys
from pathlib import Path

import pytest

from app.engine.game import MAX_LIVES, Game, Rules
from app.engine.word import accept_word
from app.words.from_scowl.__main__ import main
from app.words.from_scowl.build import LISTS_FOLDER, build_lists
from app.words.from_scowl.curation import Curation, DictionaryCuration, Familiarity, read_curation
from app.words.from_scowl.dictionary import DICTIONARIES_FOLDER, build_dictionary
from app.words.from_scowl.difficulty import (
    LETTERS_BY_FREQUENCY,
    Level,
    level_of,
    misses_by_frequency,
)
from app.words.from_scowl.inflections import is_regular_form
from app.words.from_scowl.scowl import ALL_SPELLINGS, DEBIAN_FOLDER, read_sizes


def make_scowl(folder: Path, files: dict[str, str], encoding: str = "utf-8") -> Path:
    for name, words in files.items():
        (folder / name).write_text("\n".join(words.split()) + "\n", encoding=encoding)
    return folder


def chosen(scowl: str, labelled: str, left_out: str = "", base_words: str = "") -> set[str]:
    curation = Curation(
        dict.fromkeys(labelled.split(), Familiarity.OLDER),
        frozenset(left_out.split()),
        frozenset(base_words.split()),
    )
    lists = build_lists(dict.fromkeys(scowl.split(), 10), curation)
    return {word for words in lists.values() for word in words}


def test_a_word_takes_the_smallest_size_that_has_it(tmp_path: Path) -> None:
    make_scowl(tmp_path, {"english-words.10": "cat", "english-words.35": "cat giraffe"})
    assert read_sizes(tmp_path) == {"cat": 10, "giraffe": 35}


def test_national_spellings_abbreviations_and_the_rarest_words_are_not_read(tmp_path: Path) -> None:
    files = {
        "english-words.10": "cat",
        "american-words.10": "color",
        "british-words.10": "colour",
        "english-abbreviations.10": "etc",
        "english-words.95": "zyzzyva",
    }
    assert read_sizes(make_scowl(tmp_path, files)) == {"cat": 10}


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_only_plain_lower_case_words_are_read(tmp_path: Path, encoding: str) -> None:
    make_scowl(tmp_path, {"english-words.10": "cat cat's café Paris"}, encoding)
    assert read_sizes(tmp_path) == {"cat": 10}


@pytest.mark.parametrize(
    ("word", "dictionary"),
    [
        ("cats", "cat"),
        ("boxes", "box"),
        ("ponies", "pony"),
        ("wolves", "wolf"),
        ("jumped", "jump jumping"),
        ("baked", "bake baking"),
        ("carried", "carry carrying"),
        ("running", "run"),
        ("baking", "bake"),
        ("taller", "tall tallest"),
        ("biggest", "big bigger"),
        ("happier", "happy happiest"),
        ("happily", "happy"),
        ("gently", "gentle"),
        ("basically", "basic"),
        ("softness", "soft"),
    ],
)
def test_a_word_with_an_ending_is_a_regular_form(word: str, dictionary: str) -> None:
    assert is_regular_form(word, dictionary.split())


@pytest.mark.parametrize(
    ("word", "dictionary"),
    [
        ("teacher", "teach teaching"),
        ("hammer", "ham"),
        ("forest", "for fore"),
        ("princess", "prince princes"),
        ("talented", "talent"),
        ("hundred", ""),
        ("thing", "the"),
    ],
)
def test_a_word_that_only_ends_alike_is_not(word: str, dictionary: str) -> None:
    assert not is_regular_form(word, dictionary.split())


def test_a_word_needs_both_a_label_and_a_place_in_scowl() -> None:
    assert chosen(scowl="cat whereby", labelled="cat colour") == {"cat"}


def test_a_word_left_out_stays_out_despite_its_label() -> None:
    assert chosen("cat noose", "cat noose", left_out="noose") == {"cat"}


def test_words_have_three_to_twelve_letters() -> None:
    words = "ox cat hippopotamus extraordinary"
    assert chosen(words, words) == {"cat", "hippopotamus"}


def test_a_base_word_is_kept_though_it_looks_inflected() -> None:
    kept = chosen("morn morning jump jumping", "morning jumping", base_words="morning")
    assert kept == {"morning"}


def test_data_files_allow_comments_and_the_younger_of_two_labels_wins(tmp_path: Path) -> None:
    files = {
        "known-by-8.txt": "cat\n",
        "known-by-11.txt": "cat\nplanet\n",
        "met-by-11.txt": "",
        "left-out.txt": "# Weapons\ngun Sword  # and so on\n",
        "poor-puzzles.txt": "went\n",
        "base-words.txt": "morning\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert read_curation(tmp_path) == Curation(
        {"cat": Familiarity.YOUNG, "planet": Familiarity.OLDER},
        left_out=frozenset({"gun", "sword", "went"}),
        base_words=frozenset({"morning"}),
    )


@pytest.mark.parametrize("word", ["tea", "elephant", "rhythm", "jazz"])
def test_misses_match_a_game_played_one_letter_at_a_time(word: str) -> None:
    game = Game(accept_word(word), Rules(lives=MAX_LIVES))
    letters = iter(LETTERS_BY_FREQUENCY)
    while not game.is_over:
        game = game.guess(next(letters))
    assert misses_by_frequency(word) == game.wrong_count


@pytest.mark.parametrize(
    ("word", "familiarity", "size", "level"),
    [
        ("rain", Familiarity.YOUNG, 10, Level.EASY),
        ("rain", Familiarity.OLDER, 10, Level.MEDIUM),
        ("rain", Familiarity.STRETCH, 10, Level.HARD),
        ("duck", Familiarity.YOUNG, 10, Level.MEDIUM),
        ("buzz", Familiarity.YOUNG, 10, Level.HARD),
        ("rhythm", Familiarity.OLDER, 10, Level.HARD),
        ("kebab", Familiarity.OLDER, 35, Level.MEDIUM),
        ("kebab", Familiarity.OLDER, 50, Level.HARD),
        ("seagull", Familiarity.YOUNG, 55, Level.EASY),
    ],
)
def test_a_level_follows_from_familiarity_letters_and_size(
    word: str, familiarity: Familiarity, size: int, level: Level
) -> None:
    assert level_of(word, familiarity, size) is level


def in_dictionary(scowl: str, listed: str = "", unfit: str = "", innocent: str = "") -> str:
    curation = DictionaryCuration(
        frozenset(unfit.split()), frozenset(innocent.split()), not_words=frozenset({"ms"})
    )
    sizes = dict.fromkeys(scowl.split(), 10)
    return " ".join(build_dictionary(sizes, set(listed.split()), curation))


def test_the_dictionary_reads_both_national_spellings(tmp_path: Path) -> None:
    files = {
        "american-words.10": "color",
        "british-words.20": "colour",
        "english-words.35": "color",
    }
    assert read_sizes(make_scowl(tmp_path, files), ALL_SPELLINGS) == {"color": 10, "colour": 20}


def test_the_dictionary_drops_letters_non_words_and_what_the_filter_stops() -> None:
    assert in_dictionary("ox a ms shit cat") == "cat ox"


def test_an_unfit_word_takes_its_family_out_of_the_dictionary() -> None:
    family = "murder murders murdered murderer murderers murderous murderously knives"
    assert in_dictionary(f"{family} skill", unfit="murder knife kill") == "skill"


def test_a_listed_or_innocent_word_shields_its_own_forms() -> None:
    words = "butter buttered rumor rumors"
    kept = in_dictionary(f"{words} butts rums", listed="butter", unfit="butt rum", innocent="rumor")
    assert kept == words


def test_a_rare_word_enters_the_dictionary_only_through_the_lists() -> None:
    sizes = {"cat": 10, "cats": 50, "catted": 70, "meerkat": 70, "meerkats": 70, "zebu": 40}
    nothing = DictionaryCuration(frozenset(), frozenset(), frozenset())
    words = build_dictionary(sizes, {"cat", "meerkat"}, nothing)
    assert words == ["cat", "cats", "meerkat", "meerkats"]


def test_the_script_writes_sorted_lists_under_their_headers(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    make_scowl(tmp_path, {"english-words.10": "tree trees jazz suicide apple went"})
    assert main([str(tmp_path), "--output", str(tmp_path / "out")]) == 0
    assert {file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()} == {
        "en-easy.txt": b"# title: Easy English\n# level: easy\napple\ntree\n",
        "en-medium.txt": b"# title: Medium English\n# level: medium\n",
        "en-hard.txt": b"# title: Hard English\n# level: hard\njazz\n",
        "en.txt": b"apple\njazz\ntree\ntrees\nwent\n",
    }
    assert "en-easy.txt: 2 words, mean length 4.5" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["missing", "."])
def test_a_folder_without_scowl_gets_one_sentence_and_nothing_is_written(
    tmp_path: Path, name: str
) -> None:
    arguments = [str(tmp_path / name), "--output", str(tmp_path / "out")]
    result = subprocess.run(
        [sys.executable, "-m", "app.words.from_scowl", *arguments],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 2
    [sentence] = result.stderr.splitlines()
    assert sentence.startswith(f"There are no SCOWL word files in {tmp_path / name}:")
    assert not (tmp_path / "out").exists()


@pytest.mark.skipif(not DEBIAN_FOLDER.is_dir(), reason="Debian's scowl package is not installed")
def test_a_rebuild_from_the_installed_scowl_gives_the_committed_files(tmp_path: Path) -> None:
    assert main(["--output", str(tmp_path)]) == 0
    lists = [LISTS_FOLDER / f"en-{level}.txt" for level in Level]
    for file in (*lists, DICTIONARIES_FOLDER / "en.txt"):
        rebuilt, committed = (
            copy.read_text(encoding="utf-8").splitlines() for copy in (tmp_path / file.name, file)
        )
        assert rebuilt == committed
