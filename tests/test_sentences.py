import pytest

from app.sentences import plural, sentence


@pytest.mark.parametrize(
    ("names", "english"),
    [(["Ann"], "Ann"), (["Ann", "Bo"], "Ann and Bo"), (["Ann", "Bo", 1000], "Ann, Bo and 1,000")],
)
def test_a_list_is_written_out_in_english(names, english):
    assert str(sentence("%(names)s", names=names)) == english


def test_only_one_is_singular_in_english():
    lives = [str(plural("%(num)s life", "%(num)s lives", number)) for number in (0, 1, 2)]
    assert lives == ["0 lives", "1 life", "2 lives"]
