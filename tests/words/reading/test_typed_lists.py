"""Each line of typed_lists.txt is a list, an arrow, and what its writer meant.

⏎ is a line end and ⇥ a tab. After ⟹ the list must be read so, with no question. After ⟹? that
reading may instead be an answer to the question that is asked.
"""

from pathlib import Path

import pytest

from app.words.reading import read_word_list
from tests.words.reading.notation import written

LINES = Path(__file__).with_name("typed_lists.txt").read_text(encoding="utf-8").splitlines()


def cases(arrow):
    pairs = (line.split(f" {arrow} ") for line in LINES if f" {arrow} " in line)
    return [(text.replace("⏎", "\n").replace("⇥", "\t"), meant) for text, meant in pairs]


@pytest.mark.parametrize(("text", "meant"), cases("⟹"))
def test_a_list_is_read_as_it_was_meant(text, meant):
    reading = read_word_list(text)
    assert (written(reading.entries), reading.question) == (meant, None)


@pytest.mark.parametrize(("text", "meant"), cases("⟹?"))
def test_what_was_meant_is_one_of_the_answers(text, meant):
    assert meant in [written(answer.entries) for answer in read_word_list(text).question.answers]
