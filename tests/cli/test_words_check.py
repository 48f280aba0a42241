"""`hangman words check`."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.cli import hangman
from tests.support.sample_files import xlsx


def check(data, *options):
    return CliRunner().invoke(hangman, ["words", "check", "-", *options], input=data)


def test_json_holds_entries_skipped_lines_and_warnings():
    assert json.loads(check("otter\tan otter\nvole\n123\tdigits", "--json").output) == {
        "entries": [{"word": "otter", "clue": "an otter"}, {"word": "vole", "clue": ""}],
        "skipped": [
            {"line": 3, "text": "123 digits", "reason": "The word has no letter to guess."}
        ],
        "warnings": ["The clue for “otter” gives the word away."],
    }


def test_json_adds_a_note_and_a_group_where_there_is_one():
    entries = json.loads(check("grey / gray\nUnit 2\nschola f.", "--json").output)["entries"]
    assert entries == [
        {"word": "grey / gray", "clue": ""},
        {"word": "schola", "clue": "", "note": "f.", "group": "Unit 2"},
    ]


def test_an_empty_file_says_so():
    assert "This file is empty" in check(b"\xef\xbb\xbf \n").output


def test_the_report_names_the_option_that_changes_a_guess():
    report = check("# Home\nGröße\n".encode("cp1252")).output
    assert report.startswith("Home: 1 word in English\n\nGröße\n\nSet aside:\n  line 1: # Home")
    assert "See --encoding." in report
    assert "See --language de." in report


@pytest.mark.parametrize("sheet", ["2", "Birds"])
def test_options_overrule_the_guesses(sheet):
    data = xlsx({"Mammals": [("otter", "swims")], "Birds": [("heron", "wades")]})
    output = check(data, "--sheet", sheet, "--swap", "--language", "FR").output
    assert output == "1 word in French\n\nwades\theron\n"


def test_a_mistyped_option_lists_the_values_that_fit():
    assert "--word-column can be one of 1, 2, all" in check("a\tb", "--word-column", "9").output


@pytest.mark.parametrize(("name", "cause"), [("list.pdf", "PDF"), ("absent.txt", "Cannot read")])
def test_a_refusal_is_one_sentence_and_status_2(tmp_path, pytestconfig, name, cause):
    (tmp_path / "list.pdf").write_bytes(b"%PDF-1.7")
    command = [sys.executable, "-m", "app", "words", "check", str(tmp_path / name), "--json"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=pytestconfig.rootpath)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
