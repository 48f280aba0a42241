"""play, guess, solve and analyze."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from app import cli
from app.words.builtin import builtin_lists
from tests.support.command import HANGMAN, ROOT, hangman

A_TO_Z = " ".join("abcdefghijklmnopqrstuvwxyz")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in this process, in a folder where DICT holds the words given."""
    monkeypatch.chdir(tmp_path)

    def run(command, typed="", words="man"):
        Path("DICT").write_text("\n".join(words.split()), "utf-8")
        lines = "".join(f"{line}\n" for line in typed.split())
        return CliRunner().invoke(cli.hangman, command, lines, catch_exceptions=False)

    return run


@pytest.mark.parametrize(
    ("command", "typed", "output"),
    [
        ("play DICT 5", "c m d a n", "___ ___ m__ m__ ma_ LIFE!"),
        ("play DICT 2", "c m d", "___ ___ m__ DEATH! (man)"),
        ("play DICT 2", "c c 7 long M a n", "___ ___ ___ ___ ___ m__ ma_ LIFE!"),
        ("play DICT --vowels", "a man", "_+_ _a_ LIFE!"),
        ("play DICT 1 --cheat", "z", "___ DEATH! (man)"),
    ],
)
def test_play_speaks_the_line_protocol(run, command, typed, output):
    result = run(command, typed)
    assert (result.exit_code, result.stdout.splitlines()) == (0, output.split())


def test_with_no_dictionary_the_word_is_built_in(run):
    word = run("play --length 9 --seed 1", A_TO_Z).stdout.split()[-1].strip("()")
    assert word in [entry.word for entry in builtin_lists()["en-medium"].by_length[9]]


@pytest.mark.parametrize("host", ["", "--cheat --length 4"])
def test_a_seed_repeats_a_game_and_another_changes_it(run, host):
    games = [run(f"play {host} --seed {seed}", A_TO_Z).stdout for seed in (1, 1, 2, 3)]
    assert games[0] == games[1]
    assert len(set(games)) > 1


def test_the_cheater_shows_its_hand_beside_the_protocol(run):
    result = run("play DICT 1 --cheat", "a", words="cat cot")
    assert result.stdout.split() == ["___", "DEATH!", "(cot)"]
    assert result.stderr.splitlines()[-1].split() == ["a", "___", "1", "cat"]


def test_a_language_gives_its_letters_their_own_keys(run):
    result = run("play DICT --language es", "n ñ a o", words="año")
    assert result.stdout.split() == ["___", "___", "_ñ_", "añ_", "LIFE!"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play nowhere", "no file called nowhere"),
        ("play .", "it is a folder"),
        *((f"play DICT {lives}", "from 1 to 26") for lives in ("0", "-3", "27", "six", "2.5")),
        ("play DICT --length 9", "no word of 9 letters"),
        ("play DICT --length 0", "from 2 to 80"),
        ("play --length 40", "40 letters"),
        ("play --cheat --length 40", "40 letters"),
        ("play --language pl", "no built-in Polish"),
        ("play --language xx", "choose from"),
        ("guess DICT 0", "from 1 to 26"),
        ("solve c_t --missed c", "both"),
        ("solve c_t --language pl", "no built-in Polish"),
        ("analyze nowhere", "no file called nowhere"),
    ],
)
def test_a_mistake_gets_one_sentence(run, command, cause):
    result = run(command)
    (sentence,) = result.stderr.splitlines()
    assert cause in sentence
    assert not result.stdout


def test_input_that_ends_early_is_an_error():
    result = hangman("play", typed="")
    assert (result.returncode, result.stderr) == (2, "The input ended before the game did.\n")


def test_guess_starts_afresh_after_each_game(run):
    masks = "___ ___ DEATH! (dog) ___ _a_ LIFE! ___"
    result = run("guess DICT 2 --strategy words", masks, words="bat can dog")
    assert result.stdout.split() == ["a", "d", "a", "b", "a"]


def test_guess_remembers_vowel_help_after_the_last_vowel_shows(run):
    assert run("guess DICT --strategy words", "+_ a_", words="ae at").stdout.split() == ["a", "t"]


def test_solve_prints_json_or_a_table(run):
    command, words = "solve c+t --missed u --dict DICT", "cat cot cut"
    assert json.loads(run(f"{command} --json", words=words).stdout) == {
        "count": 2,
        "candidates": ["cat", "cot"],
        "letters": [{"letter": "a", "words": 1}, {"letter": "o", "words": 1}],
    }
    assert "2 words fit:\ncat cot" in run(command, words=words).stdout
    assert "more (--json lists them all)" in run("solve ____").stdout
    assert "No word" in run("solve qqq_").stdout


def test_analyze_prints_json_or_tables_and_keeps_its_progress_out_of_pipes(run):
    result = run("analyze DICT --json", words="noon deed cat")
    assert json.loads(result.stdout)["patterns"] == [
        {"pattern": "abba", "words": 2, "example": "deed"}
    ]
    assert not result.stderr
    assert "Hardest words" in run("analyze DICT").stdout


def test_play_and_guess_can_be_joined_by_pipes(tmp_path):
    (tmp_path / "words").write_text("bar\ncan\ncaw\nlax\nmad\npap\nraw\nsaw\nsay\n")

    def start(command):
        # Unbuffered output would hide a missing flush.
        return subprocess.Popen(
            [*HANGMAN, command, tmp_path / "words"],
            env=os.environ | {"PYTHONUNBUFFERED": ""},
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )

    with start("play") as host, start("guess") as guesser:
        while b"_" in (line := host.stdout.readline()):
            guesser.stdin.write(line)
            host.stdin.write(guesser.stdout.readline())
    assert (line.strip(), host.returncode, guesser.returncode) == (b"LIFE!", 0, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdin")
def test_the_dictionary_may_be_a_pipe():
    assert hangman("play", "/dev/stdin", typed="man\n").stdout == "___\n"


def test_the_terminal_game_loads_no_web_framework():
    imports = hangman("play", "--cheat", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "app.engine.cheater" in imports
    assert "flask" not in imports
    assert "sqlalchemy" not in imports
