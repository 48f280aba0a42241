"""One reader for each format, chosen by what the file holds and not by its name.

The zip and XML readers are imported when needed, so that other commands start without them.
"""

import re
from dataclasses import replace

from app.words.reading.controls import Choices
from app.words.reading.decoding import decode
from app.words.reading.formats import anki, exported, hunspell, plain, quiz
from app.words.reading.lines import numbered_lines
from app.words.reading.other_files import (
    other_archive,
    other_xml,
    refuse_old_office_file,
    refuse_other_text,
    refuse_strict_office_file,
)
from app.words.reading.results import Table

_XML_OPENING = re.compile(r"\s*+<(?:\?xml|!doctype|!--|kvtml|glossary|svg)", re.IGNORECASE)


def open_table(source: bytes | str, filename: str, choices: Choices) -> Table:
    if isinstance(source, str):
        return _read_text(source, filename)
    if source.startswith((b"PK\3\4", b"PK\5\6")):
        return _read_archive(source, choices)
    refuse_old_office_file(source)
    text, controls = decode(source, choices)
    table = _read_text(text, filename)
    return replace(table, controls=controls + table.controls)


def _read_archive(data: bytes, choices: Choices) -> Table:
    from zipfile import ZipFile

    from app.words.reading.archive import part_of, uncompressed

    file = uncompressed(data)
    archive = ZipFile(file)
    names = archive.namelist()
    refuse_strict_office_file(part_of(archive, "_rels/.rels"))
    if "xl/workbook.xml" in names:
        from app.words.reading.formats import xlsx

        return xlsx.read(file, choices)
    if any(name.startswith("word/") for name in names):
        from app.words.reading.formats import docx

        return docx.read(archive)
    from app.words.reading.formats import ods

    if ods.recognises(archive):
        return ods.read(archive, choices)
    raise other_archive(names)


def _read_text(text: str, filename: str) -> Table:
    text = text.lstrip("\ufeff")
    refuse_other_text(text)
    if _XML_OPENING.match(text):
        return _read_xml(text)
    lines = numbered_lines(text)
    if exported.recognises(lines):
        return exported.read(lines)
    if questions := quiz.read_text(lines):
        return questions
    if anki.recognises(lines):
        return anki.read(lines)
    if hunspell.recognises(lines, filename):
        return hunspell.read(lines, filename)
    return plain.read(lines)


def _read_xml(text: str) -> Table:
    from app.words.reading.formats import kvtml, moodle
    from app.words.reading.xml_tree import parse_xml

    root = parse_xml(text.lstrip())
    if root.tag == "kvtml":
        return kvtml.read(root)
    if root.tag == "glossary":
        return moodle.read(root)
    raise other_xml()
