"""Whatever comes in, a reading or a clear error comes out; and exports come back unchanged."""

import csv
import io
import zipfile

from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine.languages import alphabet_for
from app.engine.text import tidy
from app.engine.word import accept_word
from app.words.reading import UnreadableFile, read_word_list
from app.words.reading.sifting import fault_in
from app.words.spreadsheet import csv_bytes, export_csv
from app.words.word_list import MAX_CLUE_LENGTH, Entry
from tests.support.sample_files import WITH_CLUES, zipped

seeded = settings(max_examples=200)

AWKWARD = [
    *"=-@'\"’,;:|/#*()[]<>.é \t",
    *["otter", "Vole", "кот", "Word", "Clue", "Hangman word", " - ", "|||", "1. ", "• ", "## "],
    *["Week 2", " (verb)", "<b>", "</b>", "&amp;", "**", "sep=;", "#separator:", "#columns:"],
]
awkward_line = st.lists(st.sampled_from(AWKWARD) | st.characters(), max_size=6).map("".join)
awkward_text = st.lists(awkward_line, max_size=8).map("\n".join)
choices = st.dictionaries(
    st.sampled_from(
        ["language", "encoding", "sheet", "separator", "header", "headings", "swap", "word_column"]
    ),
    st.sampled_from(["yes", "no", "1", "2", "-1", "all", "none", "space", "tab", "ru", "utf-8"])
    | st.text(max_size=3),
)
SAMPLES = [build([("otter", "swims"), ("Möbel", "tables")]) for build in WITH_CLUES.values()]


@st.composite
def spliced(draw, data):
    start = draw(st.integers(0, len(data)))
    patch = draw(st.binary(max_size=4) | st.sampled_from([b"9" * 30, b"-1", b"<a/>", b""]))
    return data[:start] + patch + data[start + draw(st.integers(0, 4)) :]


@st.composite
def damaged_files(draw):
    data = draw(st.sampled_from(SAMPLES))
    if not data.startswith(b"PK") or draw(st.booleans()):
        return draw(spliced(data))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = draw(st.sampled_from(sorted(parts)))
    return zipped(parts | {name: draw(spliced(parts[name]))})


@st.composite
def valid_entries(draw):
    words = st.builds(lambda before, after: tidy(f"{before}a {after}"), awkward_line, awkward_line)
    playable = words.filter(lambda it: not fault_in(Entry(it), alphabet_for("en")))
    clues = awkward_line.map(tidy).filter(lambda it: tidy(it) == it)
    entries = st.builds(Entry, playable, clues)
    return tuple(
        draw(st.lists(entries, min_size=1, max_size=5, unique_by=lambda it: it.word.lower()))
    )


def refusal_or_reading(source, chosen):
    try:
        return read_word_list(source, "list.txt", chosen)
    except UnreadableFile as error:
        return str(error)


def assert_sound(result):
    if isinstance(result, str):
        assert result.startswith(("This ", "Unpacked"))
        return
    for entry in result.entries:
        assert accept_word(entry.word, alphabet_for(result.language)).spelling
        assert tidy(entry.word) == entry.word
        assert tidy(entry.clue) == entry.clue
        assert len(entry.clue) <= MAX_CLUE_LENGTH
    assert len({entry.word for entry in result.entries}) == len(result.entries)
    assert all(control.chosen in dict(control.options) for control in result.controls)


@seeded
@given(st.binary() | st.text(st.characters(codec=None)), choices)
def test_arbitrary_bytes_and_text(source, chosen):
    assert_sound(refusal_or_reading(source, chosen))


@seeded
@given(awkward_text, choices)
def test_text_made_of_separators_and_markers(text, chosen):
    assert_sound(refusal_or_reading(text, chosen))


@seeded
@given(damaged_files(), choices)
def test_damaged_files(data, chosen):
    assert_sound(refusal_or_reading(data, chosen))


@seeded
@given(st.lists(awkward_line.filter(lambda it: it.isprintable() and '"' not in it), min_size=1))
def test_no_line_goes_missing(ends):
    reading = read_word_list("\n".join(["Word\tClue", *(f"a{end}\tclue" for end in ends)]))
    assert len(reading.entries) + len(reading.skipped) == len(ends)


@seeded
@given(valid_entries())
def test_an_export_gives_the_list_back(entries):
    reading = read_word_list(export_csv(entries))
    assert (reading.entries, reading.skipped) == (entries, ())


def test_an_export_survives_being_saved_again_with_semicolons():
    entries = (Entry("run (verb)", "=go"), Entry("1. Mai", "it’s May"))
    data = export_csv(entries).decode("utf-8-sig").replace(",", ";").encode("cp1252")
    assert read_word_list(data).entries == entries


def test_csv_has_a_byte_order_mark_and_runs_no_formula():
    data = csv_bytes(["a"], [["=1+1", "+x", "-x", "@x", "\tx", "'=x", "'tis", -3]])
    assert data.startswith(b"\xef\xbb\xbfa\r\n")
    _, cells = csv.reader(io.StringIO(data.decode()))
    assert cells == ["'=1+1", "'+x", "'-x", "'@x", "'\tx", "''=x", "'tis", "-3"]
