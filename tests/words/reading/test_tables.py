"""Headers, columns, sheets and encodings."""

import pytest

from app.words.reading import read_word_list
from app.words.word_list import Entry
from tests.support.sample_files import ods, xlsx

CARDS = (Entry("Möbel", "Tisch, Stuhl"), Entry("Küche", "dort kocht man"))
GERMAN_CSV = "Wort;Hinweis\r\nMöbel;Tisch, Stuhl\r\nKüche;dort kocht man\r\n"


@pytest.mark.parametrize(
    "text",
    [
        GERMAN_CSV,
        "sep=;\n" + GERMAN_CSV,
        'WORD , CLUE ,\n"Möbel", "Tisch,\nStuhl",\n,,\nKüche,dort kocht man,',
        "Word,Clue\nMöbel,Tisch, Stuhl\nKüche,dort kocht man",
        "Definition\tTerm\nTisch, Stuhl\tMöbel\ndort kocht man\tKüche",
        "No.\tWord\tTags\tClue\n1.\tMöbel\tHome\tTisch, Stuhl\n2.\tKüche\tHome\tdort kocht man",
        "German;English;Level;Type\nMöbel;Tisch, Stuhl;1;noun\nKüche;dort kocht man;1;noun",
        "Zu Hause;\n;\n" + GERMAN_CSV,
        "# Exported: today\n" + GERMAN_CSV,
        "| Word | Clue |\n|---|---|\n| Möbel | Tisch, Stuhl |\n| Küche | dort kocht man |",
    ],
)
def test_a_header_settles_the_columns(text):
    reading = read_word_list(text.encode())
    assert (reading.entries, reading.warnings) == (CARDS, [])


def test_semicolons_inside_cells_do_not_separate():
    reading = read_word_list("English,Spanish,Level\nbig; large,grande; gran,1")
    assert reading.entries == (Entry("big; large", "grande; gran"),)


def test_column_names_further_down_are_a_card():
    assert len(read_word_list("hot,cold\nquestion,answer\nup,down").entries) == 3


def test_an_unknown_header_is_a_guess_that_can_be_overruled():
    text = "Animal,Habitat\notter,rivers\nheron,lakes"
    assert read_word_list(text).entries[0] == Entry("otter", "rivers")
    assert "taken as a header" in read_word_list(text).warnings[0]
    assert read_word_list(text, choices={"header": "no"}).entries[0] == Entry("Animal", "Habitat")


def test_unnamed_columns_are_a_guess_that_can_be_overruled():
    text = "otter\tLutra\tswims\nheron\tArdea\twades"
    assert len(read_word_list(text).warnings) == 2
    reading = read_word_list(text, choices={"word_column": "2", "clue_column": "3"})
    assert (reading.entries[0], reading.warnings) == (Entry("Lutra", "swims"), [])


def test_long_words_with_short_clues_suggest_a_swap():
    assert "swapping" in read_word_list("it swims in rivers\totter").warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_needs_no_guess(encoding):
    reading = read_word_list(GERMAN_CSV.encode(encoding))
    assert (reading.entries, reading.warnings) == (CARDS, [])


@pytest.mark.parametrize(
    ("word", "encoding", "choices"),
    [
        ("Möbel", "cp1252", {}),
        ("собака", "cp1251", {}),
        ("γάτα", "cp1253", {}),
        ("żółć", "cp1250", {"language": "pl"}),
    ],
)
def test_a_code_page_is_a_guess(word, encoding, choices):
    reading = read_word_list(word.encode(encoding), choices=choices)
    assert reading.entries == (Entry(word),)
    assert "encoding" in reading.warnings[0]


@pytest.mark.parametrize("first", ["BMW", "MZ", "ID3", "OTTO"])
def test_a_first_word_is_not_taken_for_the_signature_of_another_kind_of_file(first):
    assert read_word_list(f"{first}\nOpel".encode()).entries == (Entry(first), Entry("Opel"))


def test_the_encoding_can_be_chosen():
    reading = read_word_list(GERMAN_CSV.encode("mac-roman"), choices={"encoding": "mac-roman"})
    assert (reading.entries, reading.warnings) == (CARDS, [])


def test_utf8_with_a_broken_byte_is_flagged_and_then_costs_one_word():
    data = "Möbel\nKüche\nTür\nÖl\n".encode() + b"K\xe4se"
    assert "check that the letters look right" in read_word_list(data).warnings[0]
    reading = read_word_list(data, choices={"encoding": "utf-8"})
    assert (len(reading.entries), reading.skipped[0].line) == (4, 5)


@pytest.mark.parametrize("build", [xlsx, ods])
def test_the_sheet_with_the_list_is_found_and_another_can_be_chosen(build):
    words = [(), ("", "Word", "Clue"), ("", "otter", "swims"), ("", "123", "digits")]
    data = build({"Notes": [("hello",)], "Empty": [], "Week 1": words})
    reading = read_word_list(data)
    assert (reading.entries, reading.skipped[0].line) == ((Entry("otter", "swims"),), 4)
    assert "“Week 1” was read" in reading.warnings[0]
    assert read_word_list(data, choices={"sheet": "1"}).entries == (Entry("hello"),)


def test_a_single_column_of_pasted_lines_is_split():
    data = xlsx({"A": [("1. otter - swims",), ("2. heron - wades",)], "B": []})
    reading = read_word_list(data)
    assert reading.entries == (Entry("otter", "swims"), Entry("heron", "wades"))
    assert reading.warnings == []
