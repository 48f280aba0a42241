"""Reading and typing in the table of words that previews and saved lists share."""

FIELDS = ("word", "clue", "word_note", "word_group")


def entries_in(page, part="#entries"):
    """Each ticked row's fields, without the empty ones at its end."""
    rows = (row for row in page.soup.select(f"{part} .word-row") if row.select("[checked]"))
    lines = ("\t".join(_value(row, name) for name in FIELDS) for row in rows)
    return [tuple(line.rstrip("\t").split("\t")) for line in lines if not line.startswith("\t\t")]


def words_in(page):
    return [entry[0] for entry in entries_in(page)]


def remarks_in(page):
    return page.texts(".remarks p")


def type_in(page, row_with, keep=None, **fields):
    """Fill in the first row whose word is `row_with`, which is "" for a spare one."""
    row = next(it for it in page.soup.select(".word-row") if _value(it, "word") == row_with)
    for name, value in fields.items():
        row.select_one(f"[name={name}]")["value"] = value
    box = row.select_one("[name=keep]")
    if keep:
        box["checked"] = ""
    elif keep is False:
        del box["checked"]


def _value(row, name):
    return row.select_one(f"[name={name}]")["value"]
