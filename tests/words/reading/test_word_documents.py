"""A Word document is read as it looks on the page."""

import pytest

from app.words.reading import read_word_list
from tests.support import sample_files as files
from tests.support.sample_files import paragraph, word_table

HIDDEN = "<w:vanish/>"
STYLES = (
    f'<w:style w:styleId="Key"><w:rPr>{HIDDEN}</w:rPr></w:style>'
    '<w:style w:styleId="Answer"><w:basedOn w:val="Key"/></w:style>'
    '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>'
)


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def sign(element):
    return f"<w:r><w:{element}/></w:r>"


def field(instruction, result):
    begin, middle, end = (
        sign(f'fldChar w:fldCharType="{it}"') for it in ("begin", "separate", "end")
    )
    return f"{begin}<w:r><w:instrText>{instruction}</w:instrText></w:r>{middle}{result}{end}"


def text_box(content):
    box = f"<w:txbxContent>{content}</w:txbxContent>"
    space = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    copies = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    return f"<w:r><mc:AlternateContent {space}>{copies}</mc:AlternateContent></w:r>"


def read(*blocks, **parts):
    reading = read_word_list(files.docx(*blocks, styles=STYLES, **parts))
    return [(entry.word, entry.clue) for entry in reading.entries], reading.skipped


@pytest.mark.parametrize(
    "otter",
    [
        run("otter") + run("answer", HIDDEN),
        run("otter") + run("answer", '<w:rStyle w:val="Answer"/>'),
        run("otter", '<w:rStyle w:val="Key"/><w:vanish w:val="0"/>'),
        run("otter", f"<w:rPrChange><w:rPr>{HIDDEN}</w:rPr></w:rPrChange>"),
        f"<w:r><w:ruby><w:rt>{run('ot-uh')}</w:rt><w:rubyBase>{run('otter')}</w:rubyBase></w:ruby></w:r>",
        run("ot") + sign("softHyphen") + run("ter"),
        field("HYPERLINK wiki", run("otter")) + field("XE otter", ""),
        f"<w:moveFrom>{run('vole')}</w:moveFrom><w:moveTo>{run('otter')}</w:moveTo>",
        run("ü", '<w:rFonts w:ascii="Wingdings"/>') + run("otter"),
        run("otter") + sign('sym w:font="Wingdings" w:char="F04A"'),
        f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('ot')}</w:p><w:p>{run('ter')}",
        f"{run('otter')}</w:p><w:p><w:pPr><w:pStyle w:val='Key'/></w:pPr>{run('answers')}",
    ],
)
def test_only_what_is_shown_is_read(otter):
    assert read(f"<w:p>{otter}</w:p>", paragraph("heron")) == ([("otter", ""), ("heron", "")], ())


@pytest.mark.parametrize(
    "between",
    [
        sign('ptab w:alignment="right"'),
        sign('sym w:font="Wingdings" w:char="F0E0"'),
        sign('sym w:font="Wingdings" w:char="00E8"'),
        sign('sym w:font="Wingdings 3" w:char="F022"'),
        sign('sym w:font="Symbol" w:char="F0AE"'),
        sign('sym w:font="Symbol" w:char="F03D"'),
        run("\uf0e0", '<w:rFonts w:ascii="Wingdings"/>'),
        run(" à ", '<w:rFonts w:ascii="Wingdings"/>'),
    ],
)
def test_an_arrow_or_an_alignment_tab_parts_word_from_clue(between):
    pairs = [("otter", "swims"), ("heron", "wades")]
    assert read(*(f"<w:p>{run(a)}{between}{run(b)}</w:p>" for a, b in pairs)) == (pairs, ())


def test_a_text_box_is_read_once_and_apart_from_the_line_that_holds_it():
    box = text_box(word_table([("heron", "wades"), ("vole", "digs")]))
    line = f"<w:p>{run('ot')}{box}{run('ter')}{sign('tab')}{run('swims')}</w:p>"
    assert read(line) == ([("otter", "swims"), ("heron", "wades"), ("vole", "digs")], ())


def test_tables_laid_out_side_by_side_are_read_in_turn():
    pairs = [("otter", "swims"), ("heron", "wades"), ("vole", "digs"), ("pike", "bites")]
    cells = "".join(f"<w:tc>{word_table(it)}<w:p/></w:tc>" for it in (pairs[:2], pairs[2:]))
    assert read(f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>") == (pairs, ())


def test_a_heading_is_known_by_its_english_name():
    entries, skipped = read(paragraph("rivers", "berschrift1"), paragraph("otter"))
    assert (entries, [it.text for it in skipped]) == ([("otter", "")], ["rivers"])


def table(*rows):
    """A table from the XML of each cell."""
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def test_the_lines_of_a_cell_are_kept_apart():
    broken = f"<w:p>{run('hen')}{sign('br')}{run('pig')}</w:p>"
    entries, _ = read(table([paragraph("cat") + paragraph("dog"), broken]))
    assert sorted(entries) == [("cat", ""), ("dog", ""), ("hen", ""), ("pig", "")]


@pytest.mark.parametrize(
    ("kind", "entries"),
    [
        ("decimal", [("cat", ""), ("dog", ""), ("hen", ""), ("pig", "")]),
        ("bullet", [("cat", "hen"), ("dog", "pig")]),
    ],
)
def test_automatic_numbers_make_every_cell_a_word(kind, entries):
    numbering = (
        f'<w:abstractNum w:abstractNumId="7"><w:lvl><w:numFmt w:val="{kind}"/></w:lvl>'
        '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>'
    )
    rows = (
        [paragraph(it, numbered=True) for it in row] for row in [("cat", "hen"), ("dog", "pig")]
    )
    assert sorted(read(table(*rows), numbering=numbering)[0]) == entries


def test_a_quotation_mark_stays_in_its_cell():
    pairs = [("otter", '"I swim'), ("heron", 'I wade"'), ("vole", '"I dig"')]
    assert read(word_table(pairs)) == (pairs, ())
