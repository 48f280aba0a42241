import tracemalloc
from collections import Counter
from random import Random

import pytest

from app.engine.languages import alphabet_for
from app.words import dictionary_file
from app.words.dictionary_file import DictionaryError
from app.words.dictionary_line import WordFilter
from app.words.lexicons import builtin_lexicon, load_lexicon
from app.words.sampling import sample_word

ANY = WordFilter()


@pytest.fixture
def file_of(tmp_path):
    def write(content, name="words.txt"):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return write


def loaded(path, wanted=ANY):
    shelves = load_lexicon(path, wanted).shelves.values()
    return {text for shelf in shelves for text in shelf.texts}


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("Bud's", "bud"),
        ("Bud’s", "bud"),
        ("Smooth words", "smooth"),
        ("  cat\ta pet", "cat"),
        ("cat,dog", "cat"),
        ("E\u0301clair", "éclair"),
        ("Wi-Fi", "wi-fi"),
        ("Кіт", "кіт"),
        *((line, None) for line in ["", "a", "I'm", "42", "a1", "#note", "a_b", "日本", "x" * 81]),
    ],
)
def test_a_line_gives_its_first_word_if_that_can_be_played(line, word):
    assert ANY.word_on(line.encode()) == word


def test_turkish_capitals_keep_their_dots():
    assert WordFilter(alphabet_for("tr")).word_on("IŞIKİ".encode()) == "ışıki"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-32"])
def test_every_common_way_of_saving_reads_the_same(file_of, encoding, line_end):
    path = file_of(f"café{line_end}naïve".encode(encoding))
    assert loaded(path) == {"café", "naïve"}
    assert {sample_word(path, ANY, Random(seed)).text for seed in range(12)} == {"café", "naïve"}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("block_bytes", [18, 19, 20, 21, 64])
def test_an_accent_may_first_come_in_any_block(file_of, monkeypatch, encoding, block_bytes):
    monkeypatch.setattr(dictionary_file, "_BLOCK_BYTES", block_bytes)
    path = file_of(("cat\n" * 4 + "café\nété\n").encode(encoding))
    assert loaded(path) == {"cat", "café", "été"}


def test_the_language_chooses_the_code_page(file_of):
    path = file_of("żółw\nłoś".encode("cp1250"))
    assert loaded(path, WordFilter(alphabet_for("pl"))) == {"żółw", "łoś"}


@pytest.mark.parametrize("block_bytes", [7, 64, 4096])
def test_every_usable_line_is_equally_likely(file_of, monkeypatch, block_bytes):
    monkeypatch.setattr(dictionary_file, "_BLOCK_BYTES", block_bytes)
    lines = ["ox", "a", "", "123", "ant", "x" * 60, "bee " + "buzz " * 30, *"1234", "ox\r", "yak"]
    path, dice = file_of("\n".join(lines).encode()), Random(block_bytes)
    drawn = Counter(sample_word(path, ANY, dice).text for _ in range(1800))
    expected = {"ox": 600, "ant": 300, "x" * 60: 300, "bee": 300, "yak": 300}
    assert drawn.keys() == expected.keys()
    chi_squared = sum((drawn[word] - count) ** 2 / count for word, count in expected.items())
    assert chi_squared < 18.5  # A fair draw exceeds this once in a thousand.


def test_the_only_word_of_a_length_is_found_among_many(file_of):
    path = file_of(b"cat\n" * 100_000 + b"horse\n" + b"elephant\n" * 1000)
    assert sample_word(path, WordFilter(length=5), Random(1)).text == "horse"
    assert loaded(path, WordFilter(length=5)) == {"horse"}


def test_neither_many_lines_nor_an_endless_one_fill_the_memory(file_of):
    path = file_of(b"cat\n" * 2_000_000 + b"x" * 8_000_000)
    tracemalloc.start()
    word = sample_word(path, ANY, Random(1))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert word.text == "cat"
    assert peak < 3_000_000


@pytest.mark.parametrize("read", [loaded, lambda path: sample_word(path, ANY, Random(1))])
@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("words.txt", b"", "is empty"),
        ("words.txt", b"\n\n", "no word of two letters"),
        ("words.txt", b"a\n12\n", "no word of two letters"),
        ("words.csv", b"word,clue\ncat,a pet\n", "not a plain word list"),
        ("words.xml", b"<?xml version='1.0'?>\n<w>cat</w>", "not a plain word list"),
        ("words.xlsx", b"PK\x03\x04cat", "not a plain word list"),
        ("words.gz", b"\x1f\x8b\x08\x00\ncat", "not a plain word list"),
        ("words.json", b'[\n"cat"\n]', "not a plain word list"),
    ],
)
def test_a_file_with_no_words_to_play_says_why(file_of, read, name, content, reason):
    with pytest.raises(DictionaryError, match=reason):
        read(file_of(content, name))


def test_a_dictionary_takes_its_alphabet_from_its_words_and_not_its_clues(file_of):
    path = file_of("кіт\ta small furry animal\nпес\nok\n".encode())
    assert load_lexicon(path, ANY).alphabet.code == "uk"
    assert loaded(path) == {"кіт", "пес"}


def test_only_english_has_a_built_in_dictionary():
    assert len(builtin_lexicon("en")) >= 30_000
    assert builtin_lexicon("en") is builtin_lexicon("en")
    assert builtin_lexicon("fi") is builtin_lexicon("../lists/en-easy") is None
