import pytest

from app.engine.languages import ENGLISH
from app.words.word_list import UNGROUPED, Entry, UnknownGroup, WordList

ENTRIES = (
    Entry("because"),
    Entry("ship", group="sh"),
    Entry("chip", group="ch"),
    Entry("shop", group="sh"),
)
SOUNDS = WordList("", "", ENGLISH, ENTRIES)
PLAIN = WordList("", "", ENGLISH, ENTRIES[:1])


def test_groups_are_counted_in_the_listed_order():
    assert list(SOUNDS.groups.items()) == [(UNGROUPED, 1), ("sh", 2), ("ch", 1)]
    assert PLAIN.groups == {}


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ([], "because ship chip shop"),
        (["sh"], "ship shop"),
        (["ch", "sh"], "ship chip shop"),
        ([UNGROUPED], "because"),
    ],
)
def test_some_groups_can_be_taken(names, words):
    assert [entry.word for entry in SOUNDS.in_groups(names).entries] == words.split()


@pytest.mark.parametrize(("word_list", "advice"), [(SOUNDS, "sh, ch"), (PLAIN, "no groups")])
def test_an_unknown_group_is_refused_by_name(word_list, advice):
    with pytest.raises(UnknownGroup, match=f"“th”.*{advice}"):
        word_list.in_groups(["th"])
