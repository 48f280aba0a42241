import pytest

from app.words.reading import read_word_list
from app.words.spreadsheet import export_csv, export_table, xlsx_bytes
from app.words.word_list import Entry

LISTS = {
    "plain": ("en", [Entry("otter", "swims"), Entry("vole")]),
    "only a language": ("nl", [Entry("hond"), Entry("kat")]),
    "notes but no clues": ("la", [Entry("schola", note="f."), Entry("servus", note="-ī m.")]),
    "one word": ("sv", [Entry("hund", group="Vecka 1")]),
    "released text": ("la", [Entry("schola f."), Entry("run (verb)"), Entry("1. cat", "<b>x</b>")]),
    "some without a group": (
        "de",
        [
            Entry("der Hund", "dog", "-e", "=Unit 1"),
            Entry("Essen"),
            Entry("der/die Lehrer/in", 'a, "b"', group="[2]: *"),
            Entry("ami(e)", group="Word"),
        ],
    ),
    "a note far down": (
        "en",
        [*(Entry(f"cat{it}") for it in range(300)), Entry("a", "", "b", "c")],
    ),
    "groups that look like lists": ("en", [Entry("cat, dog", group="3"), Entry("Week 3: hen")]),
}
WRITERS = {
    "csv": export_csv,
    "xlsx": lambda entries, language: xlsx_bytes(*export_table(entries, language)),
}


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("name", LISTS)
def test_an_export_reads_back_whole(name, kind):
    language, entries = LISTS[name]
    reading = read_word_list(WRITERS[kind](entries, language), f"words.{kind}")
    assert (list(reading.entries), reading.language) == (entries, language)
    assert (reading.skipped, reading.question, reading.suggested_language) == ((), None, None)


def test_an_export_pasted_from_a_spreadsheet_reads_back():
    reading = read_word_list("Hangman word\tClue\tGroup\tLanguage\nchat\t\tUnit 1\tfr")
    assert (reading.entries, reading.language) == ((Entry("chat", group="Unit 1"),), "fr")


def test_a_list_with_only_words_and_clues_exports_as_it_always_has():
    assert export_csv([Entry("otter", "swims")]).decode("utf-8-sig").splitlines() == [
        "Hangman word,Clue",
        "otter,swims",
    ]
