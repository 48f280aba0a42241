"""Corrections and their checks, without a server."""

import json
from dataclasses import replace

import pytest

from app.services.errors import Refused
from app.services.lists.row_checks import check
from app.services.lists.word_table import Row, WordTable
from app.words.word_list import Entry


def entries(text):
    """From "word:clue word:clue"."""
    return [Entry(*card.split(":")) for card in text.split()]


def corrected(read, typed):
    """`typed` has a card for each row and then any new ones. A "-" unticks its row."""
    table = WordTable(entries(read))
    rows = table.rows + [Row(f"new-{number}", Entry("")) for number in range(3)]
    table.correct(
        replace(row, is_kept=False) if entry.word == "-" else replace(row, entry=entry)
        for row, entry in zip(rows, entries(typed), strict=False)
    )
    return table


def saved(table):
    return check(table, "en").to_save()


@pytest.mark.parametrize(
    ("read", "typed", "read_again", "expected"),
    [
        ("cat dgo", "cat dog", "hen cat dgo", "hen cat dog"),
        ("cat dgo", "cat dog", "dog cat", "dog cat"),  # mended in the text as well
        ("cat dgo", "cat dog", "cat", "cat dog"),  # its line has gone
        ("cat dog", "- dog", "cat:purrs dog:barks", "dog:barks"),
        ("cat dog", "- dog", "dog", "dog"),
        ("cta:purrs", "cat:purrs", "cta:chat", "cat:chat"),  # another column for the clues
        ("cat:purs", "cat:purrs", "purs:cat", "purrs:cat"),
        ("cat:purrs dog:barks", "- dog:barks", "purrs:cat barks:dog", "barks:dog"),
        ("cat-purs", "cat:purrs", "cat:purs", "cat:purrs"),  # another separator
        ("cat", "cat hen:clucks", "dog", "dog hen:clucks"),
        ("cat", "cat hen", "hen cat", "hen cat"),
        ("cat", "cat hen:clucks", "hen cat", "hen:clucks cat"),
    ],
)
def test_corrections_follow_their_rows_into_another_reading(read, typed, read_again, expected):
    stored = json.loads(json.dumps(corrected(read, typed).stored_corrections()))
    table = WordTable(entries(read_again), stored=stored)
    assert saved(table) == entries(expected)
    table.correct(table.rows)  # as the page that shows them sends them back
    assert saved(table) == entries(expected)


def test_a_correction_that_is_typed_back_is_forgotten():
    table = corrected("cat dog", "hen - owl")
    table.correct([*WordTable(entries("cat dog")).rows, Row("new-0", Entry(""))])
    assert table.stored_corrections() == []


@pytest.mark.parametrize(
    ("read", "typed", "expected"),
    [
        ("essen", "essen Essen", "essen Essen"),
        ("cat dog", "dog cat", "dog cat"),
        ("cat dog", "cat dog cat:purrs", "cat:purrs dog"),
        ("cat:purrs dog", "cat:purrs cat", "cat:purrs"),
        ("cat dog", ": dog", "dog"),
    ],
)
def test_what_rows_come_to(read, typed, expected):
    assert saved(corrected(read, typed)) == entries(expected)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("cat:purrs cat:mews", "Another row has this word"),
        (":purrs", "no word"),
        ("123", "no letter"),
        ("cat:" + "a" * 501, "at most 500"),
        ("cat::" + "a" * 501, "at most"),
        ("cat:::" + "a" * 501, "at most"),
    ],
    ids=lambda text: text[:20],
)
def test_one_bad_row_refuses_them_all(typed, cause):
    with pytest.raises(Refused, match=cause):
        saved(corrected("cat:purrs", typed))
