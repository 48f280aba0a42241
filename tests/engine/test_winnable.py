"""Any word that is accepted can be won from its keys."""

from unicodedata import is_normalized, normalize

from hypothesis import given, reject, settings
from hypothesis import strategies as st

from app.engine.errors import UnplayableWord
from app.engine.game import Game, Rules, Status
from app.engine.languages import ALPHABETS
from app.engine.word import accept_word

TROUBLE = "ßẞœŒæÆǽøŁłıIİiςΣσñÑĳﬁǆŉךםةىﻻ\u0301\u0307\u0308\u0345\u05b8\u064e\u200d\u00ad -'9/(),"


@st.composite
def words(draw):
    alphabet = draw(st.sampled_from(list(ALPHABETS.values())))
    characters = st.one_of(
        st.sampled_from(alphabet.keys + alphabet.keys.upper()),
        st.sampled_from(TROUBLE),
        st.characters(max_codepoint=0x6FF),
        st.characters(),
    )
    text = "".join(draw(st.lists(characters, min_size=1, max_size=14)))
    try:
        return accept_word(text, draw(st.sampled_from([alphabet, None])))
    except UnplayableWord:
        reject()


def press_only_the_keys_that_hit(word):
    game = Game(word, Rules(lives=1))
    for key in word.alphabet.keys:
        after = game.guess(key)
        if after.mask != game.mask:
            game = after
        if game.is_over:
            break
    return game


@settings(max_examples=600)
@given(words())
def test_the_keys_alone_win_any_word(word):
    game = press_only_the_keys_that_hit(word)
    assert (game.status, game.wrong_count) == (Status.WON, 0)
    assert game.mask == word.text
    assert is_normalized("NFC", game.mask)


@settings(max_examples=300)
@given(words(), st.sampled_from(["NFC", "NFD"]))
def test_typing_any_word_as_it_was_written_wins(word, form):
    assert Game(word, Rules()).guess(normalize(form, word.text)).status is Status.WON
