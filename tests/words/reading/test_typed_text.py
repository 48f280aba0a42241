"""Lists as people type and paste them."""

import pytest

from app.words.reading import UnreadableFile, read_word_list
from app.words.word_list import Entry

WORDS = (Entry("otter"), Entry("heron"), Entry("vole"))
CARDS = (Entry("otter", "swims, dives"), Entry("heron", "a tall bird"))


@pytest.mark.parametrize(
    "text",
    [
        "otter\nheron\nvole",
        "otter, heron, vole",
        "otter;heron;vole;",
        "otter\theron\tvole",
        "otter,\nheron,\nvole",
        '"otter"\r"heron"\r"vole"',
        "\ufeff otter\xa0\r\n \r\n\u200bheron\u2028vole\n\n",
        "1. otter\n2) heron\n• vole",
        "1 otter\n2 heron\n3 vole",
        "a. otter\nb. heron\nc. vole",
        "1\totter\n2\theron\n3\tvole",
        "\uf0b7\totter\n- heron\n* vole",
        "Word\notter\nheron\nvole",
    ],
)
def test_a_plain_list_needs_no_guess(text):
    reading = read_word_list(text)
    assert (reading.entries, reading.skipped, reading.warnings) == (WORDS, (), [])


@pytest.mark.parametrize(
    "text",
    [
        "otter - swims, dives\nheron: a tall bird",
        "otter = swims, dives\nheron\ta tall bird",
        "otter\xa0– swims, dives\nheron—a tall bird",
        "otter    swims, dives\nheron    a tall bird",
        "otter|||swims, dives\nheron|||a tall bird",
        "otter ~ swims, dives\nheron ~ a tall bird",
        "otter,swims, dives\nheron,a tall bird",
        "otter\tswims, dives;heron\ta tall bird",
        "1. otter - swims, dives\n2. heron - a tall bird",
    ],
)
def test_words_with_clues_need_no_guess(text):
    reading = read_word_list(text)
    assert (reading.entries, reading.skipped, reading.warnings) == (CARDS, (), [])


@pytest.mark.parametrize(
    "word",
    ["wi-fi", "le chien / la chienne", "ami(e)", "(s')asseoir", "der Mann", "E. coli", "7 dwarfs"],
)
def test_a_card_stays_whole(word):
    assert read_word_list(f"{word}\notter").entries == (Entry(word), Entry("otter"))


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("run (verb)", Entry("run", "(verb)")),
        ("prendre [qch]\tto take", Entry("prendre", "to take [qch]")),
        ("go (past: went) - to leave", Entry("go", "to leave (past: went)")),
    ],
)
def test_a_grammar_note_joins_the_clue(text, entry):
    assert read_word_list(text).entries == (entry,)


def test_titles_and_headings_are_set_aside_and_shown():
    reading = read_word_list("River animals\n\n1. otter\n2) heron\n\n## Week 2\n• vole")
    assert reading.entries == (*WORDS[:2], Entry("vole", group="Week 2"))
    assert [(it.line, it.text) for it in reading.skipped] == [
        (1, "River animals"),
        (6, "## Week 2"),
    ]
    assert reading.title == "River animals"


def test_a_doubtful_title_is_a_guess_that_can_be_overruled():
    text = "Red kite\n\notter\nheron\nvole"
    assert read_word_list(text).warnings == ["“Red kite” was taken as a title or heading."]
    reading = read_word_list(text, choices={"headings": "no"})
    assert (reading.entries, reading.warnings) == ((Entry("Red kite"), *WORDS), [])


def test_two_words_a_line_may_be_words_or_clues():
    text = "otter, heron\nvole, mole"
    assert "read as “A word, then its clue”" in read_word_list(text).warnings[0]
    assert read_word_list(text, choices={"word_column": "all"}).entries == (*WORDS, Entry("mole"))


def test_a_line_of_spaced_words_can_be_split():
    assert "read as “One word or phrase" in read_word_list("otter heron vole").warnings[0]
    assert read_word_list("otter heron vole", choices={"separator": "space"}).entries == WORDS


def test_a_stray_quote_swallows_nothing():
    entries = read_word_list('otter\t"swims\nheron\t"Hi" it said').entries
    assert entries == (Entry("otter", '"swims'), Entry("heron", '"Hi" it said'))


def test_curly_apostrophes_read_as_straight_ones():
    assert read_word_list("l’eau\tit’s wet").entries == (Entry("l'eau", "it's wet"),)


def test_formatting_is_removed_unless_the_teacher_keeps_it():
    text = "**otter** - <b>swims</b>&nbsp;"
    assert read_word_list(text).entries == (Entry("otter", "swims"),)
    assert "formatting" in read_word_list(text).warnings[0]
    kept = read_word_list(text, choices={"formatting": "no"})
    assert kept.entries == (Entry("**otter**", "<b>swims</b>&nbsp;"),)


def test_each_unplayable_line_gets_its_reason():
    reading = read_word_list(f"otter\nOTTER\n123\n猫\n{'a' * 81}\nvole\t{'b' * 501}")
    assert reading.entries == (Entry("otter"),)
    repeat = reading.skipped[0]
    assert (repeat.line, repeat.text) == (2, "OTTER")
    assert str(repeat.reason) == "This repeats the word on line 1."
    causes = ["no letter", "no alphabet", "at most 80", "at most 500"]
    assert all(
        cause in str(it.reason) for cause, it in zip(causes, reading.skipped[1:], strict=True)
    )


@pytest.mark.parametrize(
    "source", ["", " \n\n", b"", b"\xef\xbb\xbf", "Word,Clue\n", "#separator:;"]
)
def test_a_file_with_nothing_in_it_says_so(source):
    with pytest.raises(UnreadableFile, match="This file is empty"):
        read_word_list(source)
