import pytest

from app.engine.languages import alphabet_for
from app.engine.spelling.alignment import Fit, align

SHOWN = {Fit.RIGHT: "{0}", Fit.WRONG: "[{1}>{0}]", Fit.MISSING: "[+{0}]", Fit.EXTRA: "[-{1}]"}


@pytest.mark.parametrize(
    ("language", "written", "typed", "expected"),
    [
        ("en", "chip", "ship", "[s>c]hip"),
        ("en", "rabbit", "rabit", "rab[+b]it"),
        ("en", "until", "untill", "until[-l]"),
        ("en", "phone", "fone", "[f>p][+h]one"),
        ("en", "friend", "freind", "fr[e>i][i>e]nd"),
        ("en", "knee", "nee", "[+k]nee"),
        ("en", "cat", "", "[+c][+a][+t]"),
        ("en", "ice cream", "icecream", "ice[+ ]cream"),
        ("en", "Don’t", "DON'T", "don't"),
        ("en", "grey / gray", "grai", "gra[i>y]"),
        ("fr", "élève", "e\u0301leve", "él[e>è]ve"),
        ("fr", "cœur", "coeur", "coeur"),
        ("tr", "ılık", "ILIK", "ılık"),
        ("he", "שָׁלוֹם", "שלומ", "שלו[מ>ם]"),
    ],
)
def test_each_letter_is_right_wrong_missing_or_extra(language, written, typed, expected):
    places = align(typed, written, alphabet_for(language))
    assert "".join(SHOWN[place.fit].format(*place) for place in places) == expected
