"""Small files in each format that the word-list readers take, built as their programs do."""

import io
import zipfile
from collections.abc import Callable, Mapping, Sequence
from xml.sax.saxutils import escape, quoteattr

Rows = Sequence[Sequence[str]]

_OFFICE = "http://schemas.openxmlformats.org"
_RELATIONSHIPS = f"{_OFFICE}/officeDocument/2006/relationships"


def zipped(parts: Mapping[str, str | bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def spreadsheet_xml(root: str, content: str) -> str:
    spaces = f'xmlns="{_OFFICE}/spreadsheetml/2006/main" xmlns:r="{_RELATIONSHIPS}"'
    return f"<{root} {spaces}>{content}</{root}>"


def _links(kind: str, targets: Sequence[str]) -> str:
    links = "".join(
        f'<Relationship Id="r{n}" Type="{_RELATIONSHIPS}/{kind}" Target="{target}"/>'
        for n, target in enumerate(targets)
    )
    return f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">{links}</Relationships>'


def _content_types(kinds: Mapping[str, str]) -> str:
    prefix = "application/vnd.openxmlformats-officedocument"
    parts = "".join(
        f'<Override PartName="/{name}" ContentType="{prefix}.{kind}+xml"/>'
        for name, kind in kinds.items()
    )
    return f'<Types xmlns="{_OFFICE}/package/2006/content-types">{parts}</Types>'


def xlsx(sheets: Mapping[str, Rows]) -> bytes:
    strings: dict[str, int] = {}

    def cell(reference: str, text: str) -> str:
        return f'<c r="{reference}" t="s"><v>{strings.setdefault(text, len(strings))}</v></c>'

    def row(line: int, texts: Sequence[str]) -> str:
        cells = (cell(f"{chr(65 + at)}{line}", text) for at, text in enumerate(texts) if text)
        return f'<row r="{line}">{"".join(cells)}</row>'

    bodies = {
        name: "".join(row(line, texts) for line, texts in enumerate(rows, 1))
        for name, rows in sheets.items()
    }
    shared = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
    return raw_xlsx(bodies, {"xl/sharedStrings.xml": spreadsheet_xml("sst", shared)})


def raw_xlsx(sheets: Mapping[str, str], more_parts: Mapping[str, str] | None = None) -> bytes:
    """A workbook from the XML of each sheet's rows."""
    names = "".join(
        f'<sheet name={quoteattr(it)} sheetId="{n + 1}" r:id="r{n}"/>'
        for n, it in enumerate(sheets)
    )
    # Like some programs, it states the wrong size for each sheet.
    bodies = {
        f"xl/s{n}.xml": spreadsheet_xml(
            "worksheet", f'<dimension ref="A1"/><sheetData>{rows}</sheetData>'
        )
        for n, rows in enumerate(sheets.values())
    }
    kinds = {
        "xl/workbook.xml": "spreadsheetml.sheet.main",
        "xl/sharedStrings.xml": "spreadsheetml.sharedStrings",
    }
    return zipped(
        {
            "[Content_Types].xml": _content_types(kinds),
            "xl/workbook.xml": spreadsheet_xml("workbook", f"<sheets>{names}</sheets>"),
            "xl/_rels/workbook.xml.rels": _links("worksheet", [f"/{name}" for name in bodies]),
            "xl/sharedStrings.xml": spreadsheet_xml("sst", ""),
            **bodies,
            **(more_parts or {}),
        }
    )


def ods(sheets: Mapping[str, Rows]) -> bytes:
    return raw_ods(
        {name: "".join(ods_row(*map(escape, it)) for it in rows) for name, rows in sheets.items()}
    )


def ods_row(*texts: str, rows: int = 1, columns: int = 1) -> str:
    cells = "".join(
        f'<table:table-cell table:number-columns-repeated="{columns}">'
        f"<text:p>{text}</text:p></table:table-cell>"
        for text in texts
    )
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def raw_ods(sheets: Mapping[str, str]) -> bytes:
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>{rows}</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"'
        for it in ("office", "table", "text")
    )
    content = f"<office:document-content {spaces}>{tables}</office:document-content>"
    mime_type = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": mime_type, "content.xml": content})


def docx(*blocks: str, **more_parts: str) -> bytes:
    """A document from the XML of its paragraphs and tables, and of its `styles` or `numbering`."""
    parts = {"document": f"<w:body>{''.join(blocks)}</w:body>", **more_parts}
    space = f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main"'
    return zipped(
        {
            "[Content_Types].xml": _content_types(
                {"word/document.xml": "wordprocessingml.document.main"}
            ),
            "_rels/.rels": _links("officeDocument", ["word/document.xml"]),
            **{f"word/{it}.xml": f"<w:{it} {space}>{xml}</w:{it}>" for it, xml in parts.items()},
        }
    )


def paragraph(text: str, style: str = "Normal", numbered: bool = False) -> str:
    numbering = '<w:numPr><w:numId w:val="1"/></w:numPr>' if numbered else ""
    settings = f'<w:pPr><w:pStyle w:val="{style}"/>{numbering}</w:pPr>'
    return f"<w:p>{settings}<w:r><w:t>{escape(text)}</w:t></w:r></w:p>"


def word_table(rows: Rows) -> str:
    cells = ("".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def kvtml1(pairs: Rows) -> bytes:
    entries = "".join(
        f"<e><o>{escape(word)}</o><t>{escape(clue)}</t></e>\n" for word, clue in pairs
    )
    return f'<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">\n<kvtml>\n{entries}</kvtml>'.encode()


def kvtml2(pairs: Rows, locales: Sequence[str] = ("en",)) -> bytes:
    """With one locale, KHangMan's form. With two, Parley's."""
    second = '</translation><translation id="1"><text>{}</text>'
    clue_form = second if len(locales) > 1 else "<comment>{}</comment>"
    identifiers = "".join(
        f'<identifier id="{n}"><locale>{it}</locale></identifier>' for n, it in enumerate(locales)
    )
    entries = "".join(
        f'<entry id="{n}"><translation id="0"><text>{escape(word)}</text>'
        f"{clue_form.format(escape(clue))}</translation></entry>\n"
        for n, (word, clue) in enumerate(pairs)
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">\n'
        '<kvtml version="2.0"><information><title>Rivers</title></information>\n'
        f"<identifiers>{identifiers}</identifiers><entries>\n{entries}</entries>"
        '<lessons><container><name>One</name><entry id="0"/></container></lessons></kvtml>'
    ).encode()


def moodle(pairs: Rows) -> bytes:
    entries = "".join(
        f"<ENTRY><CONCEPT>{escape(word)}</CONCEPT>"
        f"<DEFINITION>{escape(f'<p>{escape(clue)}</p>')}</DEFINITION><FORMAT>1</FORMAT>"
        "<ALIASES><ALIAS><NAME>other</NAME></ALIAS></ALIASES></ENTRY>\n"
        for word, clue in pairs
    )
    info = f"<INFO><NAME>Rivers</NAME><ENTRIES>\n{entries}</ENTRIES></INFO>"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<GLOSSARY>{info}</GLOSSARY>'.encode()


def joined(rows: Rows, separator: str) -> bytes:
    return "".join(separator.join(row) + "\n" for row in rows).encode()


def anki(pairs: Rows) -> bytes:
    notes = [("Basic", "Nature::Rivers", word, f"<div>{clue}</div>", "tag") for word, clue in pairs]
    settings = b"#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\n"
    return settings + joined(notes, "\t")


def hunspell(words: Sequence[str]) -> bytes:
    return "".join([f"{len(words)}\n", *(f"{word}/MS\n" for word in words)]).encode()


WITH_CLUES: dict[str, Callable[[Rows], bytes]] = {
    "typed": lambda pairs: joined(pairs, " - "),
    "csv": lambda pairs: joined([("Word", "Clue"), *pairs], ","),
    "tsv": lambda pairs: joined(pairs, "\t"),
    "quizlet": lambda pairs: joined(pairs, "|||"),
    "anki": anki,
    "xlsx": lambda pairs: xlsx({"Words": [("Word", "Clue"), *pairs]}),
    "ods": lambda pairs: ods({"Words": [("Word", "Clue"), *pairs]}),
    "docx list": lambda pairs: docx(*(paragraph(": ".join(it), numbered=True) for it in pairs)),
    "docx table": lambda pairs: docx(word_table(pairs)),
    "kvtml 1": kvtml1,
    "kvtml 2": kvtml2,
    "moodle": moodle,
}
