"""Files that are too big, damaged, or not word lists."""

from itertools import count

import pytest

from app.words.reading import (
    MAX_ENTRIES,
    MAX_FILE_BYTES,
    MAX_UNPACKED_BYTES,
    UnreadableFile,
    read_word_list,
)
from tests.support import sample_files as files


def numbered_words(how_many):
    return "\n".join(f"w{number}" for number in range(how_many))


def one_long_string_everywhere():
    strings = {
        "xl/sharedStrings.xml": files.spreadsheet_xml("sst", f"<si><t>{'a' * 500_000}</t></si>")
    }
    return files.raw_xlsx({"A": '<row><c t="s"><v>0</v></c></row>' * 5000}, strings)


def workbook_with(part, root, content):
    return files.raw_xlsx({"A": ""}, {f"xl/{part}.xml": files.spreadsheet_xml(root, content)})


def zip_that_lies_about_a_size():
    data = bytearray(files.zipped({"word/document.xml": bytes(MAX_UNPACKED_BYTES + 1)}))
    size_in_directory = data.rindex(b"PK\1\2") + 24
    data[size_in_directory : size_in_directory + 4] = (100).to_bytes(4, "little")
    return bytes(data)


REFUSALS = {
    "big file": ("5 MB", lambda: b"a" * (MAX_FILE_BYTES + 1)),
    "big paste": ("5 MB", lambda: "é" * (MAX_FILE_BYTES // 2 + 1)),
    "one too many": ("20,000", lambda: numbered_words(MAX_ENTRIES + 1)),
    "dictionary": ("20,000", lambda: numbered_words(100_000)),
    "zip bomb": (
        "50 MB",
        lambda: files.zipped({"word/document.xml": bytes(MAX_UNPACKED_BYTES + 1)}),
    ),
    "lying zip": ("damaged", zip_that_lies_about_a_size),
    "endless styles": (
        "too much",
        lambda: workbook_with("styles", "styleSheet", "<xf/>" * 200_000),
    ),
    "huge tag": ("too much", lambda: workbook_with("s0", "worksheet", f'<a b="{"x" * 2**21}"/>')),
    "row past the end": ("too many", lambda: files.raw_xlsx({"A": '<row r="999999999"/>'})),
    "wide rows": ("too many", lambda: files.raw_xlsx({"A": '<row><c r="XFD1"/></row>' * 2000})),
    "no sheet": ("damaged", lambda: files.raw_xlsx({})),
    "endless runs": ("too much", lambda: files.docx("<w:r/>" * 600_000)),
    "long namespace": ("not safe", lambda: files.docx(f'<a xmlns="{"x" * 1000}"/>')),
    "defaults": ("not safe", lambda: '<!DOCTYPE kvtml [<!ATTLIST e a CDATA "a">]><kvtml/>'),
    "repeated rows": ("20,000", lambda: files.raw_ods({"A": files.ods_row("a", rows=10**9)})),
    "repeated cells": ("too many", lambda: files.raw_ods({"A": files.ods_row("a", columns=10**9)})),
    "repeated string": ("too much", one_long_string_everywhere),
    "blank lines": ("too much", lambda: files.docx(files.paragraph("\n" * 200_000))),
    "deep XML": ("too much", lambda: "<kvtml>" + "<a>" * 5000),
    "entities": ("entities", lambda: '<!DOCTYPE kvtml [<!ENTITY a "aa">]><kvtml>&a;</kvtml>'),
    "cut XML": ("damaged", lambda: files.kvtml2([("otter", "swims")])[:-20]),
    "cut zip": ("damaged", lambda: files.xlsx({"A": [("otter",)]})[:-30]),
    "PDF": ("PDF", lambda: b"%PDF-1.7\n1 0 obj"),
    "photo": ("photo", lambda: b"\xff\xd8\xff\xe0\0\x10JFIF"),
    "xls": ("save it as .xlsx", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
    "sound": ("sound", lambda: b"ID3\4\0\0\0\0"),
    "gzip": ("compressed", lambda: b"\x1f\x8b\x08\0"),
    "RTF": ("rich text", lambda: rb"{\rtf1\ansi otter}"),
    "Strict": ("Strict", lambda: files.zipped({"_rels/.rels": "http://purl.oclc.org/ooxml/"})),
    "apkg": ("Notes in Plain Text", lambda: files.zipped({"collection.anki2": ""})),
    "zip": ("unpack", lambda: files.zipped({"words.txt": "otter"})),
    "web page": ("web page", lambda: b"<!DOCTYPE html><p>otter"),
    "other XML": ("neither KVTML", lambda: b'<?xml version="1.0"?><quiz/>'),
    "JSON": ("JSON", lambda: b'[{"word": "otter"}]'),
    "binary": ("not a word list", lambda: bytes(range(256)) * 4),
}


@pytest.mark.parametrize(("cause", "build"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_its_cause(cause, build):
    with pytest.raises(UnreadableFile, match=cause):
        read_word_list(build())


def test_a_workbook_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("app.words.reading.archive.time.thread_time", count(step=5).__next__)
    with pytest.raises(UnreadableFile, match="too much"):
        read_word_list(files.xlsx({"A": [("otter",)]}))


def test_a_list_at_the_limit_is_read():
    assert len(read_word_list("Word\n" + numbered_words(MAX_ENTRIES)).entries) == MAX_ENTRIES


def test_a_million_accents_on_one_letter_are_set_aside():
    reading = read_word_list("otter\na" + "\u0301\u0316" * 500_000)
    assert "at most 80" in str(reading.skipped[0].reason)


def test_an_external_doctype_is_never_read(tmp_path):
    definitions = tmp_path / "kvtml.dtd"
    definitions.write_text('<!ENTITY secret "leaked">')
    text = f'<!DOCTYPE kvtml SYSTEM "{definitions.as_uri()}"><kvtml><e><o>&secret;</o></e></kvtml>'
    with pytest.raises(UnreadableFile, match="damaged"):
        read_word_list(text)
