from app.words.builtin import builtin_lists
from tests.support.command import hangman


def test_list_prints_each_list_with_its_id_first():
    ids = [line.split()[0] for line in hangman("words", "list").stdout.splitlines()]
    assert ids[:3] == ["en-easy", "en-medium", "en-hard"]


def test_show_prints_a_word_a_line():
    words = [entry.word for entry in builtin_lists()["en-hard"].entries]
    assert hangman("words", "show", "en-hard").stdout.splitlines() == words


def test_an_unknown_list_gets_one_sentence():
    result = hangman("words", "show", "xx")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == "There is no list 'xx'; see `hangman words list`.\n"


def test_commands_that_serve_no_pages_do_not_load_flask():
    imports = hangman("words", "list", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "app.words.builtin" in imports
    assert "flask" not in imports
