"""What is particular to each format."""

from io import BytesIO

import docx
import openpyxl
import pytest

from app.words.reading import read_word_list
from app.words.word_list import Entry
from tests.support import sample_files as files

PAIRS = [("otter", "swims & dives"), ("Möbel", "tables"), ("ice cream", "cold")]


@pytest.mark.parametrize("build", files.WITH_CLUES.values(), ids=files.WITH_CLUES)
def test_every_format_reads_alike_whatever_its_name_and_can_be_swapped(build):
    reading = read_word_list(build(PAIRS), "misnamed.pdf")
    assert reading.entries == tuple(Entry(*pair) for pair in PAIRS)
    assert (reading.skipped, reading.warnings) == ((), [])
    swapped = read_word_list(build(PAIRS), choices={"swap": "yes"})
    assert swapped.entries == tuple(Entry(clue, word) for word, clue in PAIRS)


@pytest.mark.parametrize("build", [files.anki, files.kvtml2, files.moodle])
def test_the_title_comes_from_the_file(build):
    assert read_word_list(build(PAIRS)).title == "Rivers"


def test_parley_gives_each_side_its_language():
    data = files.kvtml2([("Hund", "cão")], locales=("de_DE", "pt-BR"))
    assert read_word_list(data).language == "de"
    assert read_word_list(data, choices={"swap": "yes"}).language == "pt"
    assert read_word_list(data, choices={"language": "fr"}).language == "fr"


def test_old_kvtml_keeps_its_encoding_and_leaves_out_conjugations():
    data = (
        '<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">'
        '<kvtml title="Verben"><e><o l="de">hören<conjugation><t>höre</t></conjugation></o>'
        "<t>to&nbsp;hear</t></e><e><o/><t/></e></kvtml>"
    ).encode("latin-1")
    reading = read_word_list(data)
    assert (reading.entries, reading.skipped) == ((Entry("hören", "to hear"),), ())
    assert (reading.language, reading.title, reading.warnings) == ("de", "Verben", [])


@pytest.mark.parametrize(
    ("declared", "actual", "is_a_guess"),
    [("ISO-8859-2", "iso8859-2", False), ("UTF-16", "utf-16", False), ("UTF-8", "cp1252", True)],
)
def test_xml_is_read_as_it_declares_unless_that_is_wrong(declared, actual, is_a_guess):
    xml = f'<?xml version="1.0" encoding="{declared}"?><kvtml><e><o l="de">Möbel</o></e></kvtml>'
    reading = read_word_list(xml.encode(actual))
    assert (reading.entries, bool(reading.warnings)) == ((Entry("Möbel"),), is_a_guess)


def test_a_line_of_xml_is_set_aside_by_its_number():
    skipped = read_word_list(files.kvtml1([("otter", "swims"), ("123", "digits")])).skipped
    assert [(it.line, it.text) for it in skipped] == [(4, "123 digits")]


def test_columns_that_the_file_does_not_name_are_offered_by_their_first_cell():
    words = read_word_list(files.moodle(PAIRS[:1])).controls[0]
    assert str(dict(words.options)["1"]) == "Column 1: “otter”"


def test_anki_sounds_quotes_and_cloze_gaps():
    text = (
        "#separator:Semicolon\n#html:true\n#guid column:1\n"
        'x1;<b>dog</b>[sound:dog.mp3];"a&nbsp;pet<br>says ""woof"""\n'
        "x2;{{c1::Paris::a city}} is in {{c2::France}};"
    )
    expected = (Entry("dog", 'a pet says "woof"'), Entry("Paris", "… is in France"))
    assert read_word_list(text).entries == expected


def test_hunspell_loses_its_count_flags_and_fields():
    data = b"4\n\tA licence\notter/MS\nheron po:noun\nand\\/or\nvole/12,7\tst:vole\n"
    reading = read_word_list(data, "fr_FR.dic")
    assert [entry.word for entry in reading.entries] == ["otter", "heron", "and/or", "vole"]
    assert ([it.line for it in reading.skipped], reading.language) == ([2], "fr")


def test_word_headings_split_runs_and_tracked_changes():
    edited = (
        "<w:p><w:r><w:t>ot</w:t></w:r><w:del><w:r><w:tab/><w:delText>x</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>ter</w:t><w:tab/><w:t>swims</w:t><w:br/><w:t>vole</w:t></w:r></w:ins></w:p>"
    )
    reading = read_word_list(files.docx(files.paragraph("Rivers", "Heading1"), edited))
    assert (reading.entries, reading.title) == ((Entry("otter", "swims"), Entry("vole")), "Rivers")


def test_word_styles_mark_a_title_and_a_list():
    document, saved = docx.Document(), BytesIO()
    document.add_heading("Rivers", level=0)
    document.add_paragraph("Learn these")
    for word in ("Otter", "Vole"):
        document.add_paragraph(word, style="List Number")
    document.save(saved)
    reading = read_word_list(saved.getvalue())
    assert (reading.entries, reading.title) == ((Entry("Otter"), Entry("Vole")), "Rivers")


def test_words_in_a_content_control_are_not_lost():
    control = f"<w:sdt><w:sdtContent>{files.paragraph('vole')}</w:sdtContent></w:sdt>"
    reading = read_word_list(files.docx(files.paragraph("otter"), control))
    assert reading.entries == (Entry("otter"), Entry("vole"))


def test_a_hidden_sheet_is_passed_over():
    workbook, saved = openpyxl.Workbook(), BytesIO()
    workbook.create_sheet("Old", index=0).append(["otter"])
    workbook["Old"].sheet_state = "hidden"
    workbook["Sheet"].append(["vole"])
    workbook.save(saved)
    reading = read_word_list(saved.getvalue())
    assert (reading.entries, reading.warnings) == ((Entry("vole"),), [])


def test_excel_numbers_dates_and_truth_values_read_as_shown():
    rows = (
        '<row><c t="inlineStr"><is><r><t>Has</t></r><r><t>tings</t></r></is></c>'
        "<c><v>1066.0</v></c></row>"
        '<row><c t="b"><v>1</v></c><c s="1"><v>45651</v></c></row>'
    )
    styles = files.spreadsheet_xml(
        "styleSheet", '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
    )
    reading = read_word_list(files.raw_xlsx({"A": rows}, {"xl/styles.xml": styles}))
    assert reading.entries == (Entry("Hastings", "1066"), Entry("TRUE", "2024-12-25"))


def test_a_cell_in_the_far_corner_of_a_sheet_costs_little():
    rows = (
        '<row r="1"><c r="A1" t="str"><v>otter</v></c><c r="B1" t="str"><v>swims</v></c></row>'
        '<row r="1048576"><c r="XFD1048576" t="str"><v>stray</v></c></row>'
    )
    reading = read_word_list(files.raw_xlsx({"A": rows}))
    assert (reading.entries, reading.skipped[0].text) == ((Entry("otter", "swims"),), "stray")


def test_libreoffice_padding_is_not_read():
    rows = files.ods_row("ice<text:s/>cream") + files.ods_row("", rows=1_048_575, columns=16_384)
    assert read_word_list(files.raw_ods({"A": rows})).entries == (Entry("ice cream"),)
