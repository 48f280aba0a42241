from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.errors import BadPattern, MoveRefused
from app.engine.game import Game
from app.engine.guesser import next_letter
from app.engine.languages import ENGLISH
from app.engine.lexicon import Lexicon
from app.engine.solver import solve
from app.engine.view import PlayerView
from app.engine.word import accept_word
from tests.support.games import played
from tests.support.lexicons import english_words, lexicon_of

WORDS = lexicon_of("cat cot cut cry act tat café wi-fi cœur")
SMALL_WORDS = st.text("abce", min_size=3, max_size=3)


@given(
    st.lists(SMALL_WORDS, min_size=1),
    st.lists(st.sampled_from("abcez") | SMALL_WORDS, max_size=5),
    st.booleans(),
)
def test_the_words_that_fit_are_those_that_would_have_looked_the_same(words, guesses, vowel_help):
    game = played(words[0], vowel_help=vowel_help)
    for guess in guesses:
        try:
            game = game.guess(guess)
        except MoveRefused:
            continue
    view = PlayerView.of(game)
    alike = {
        it for it in words if PlayerView.of(Game(accept_word(it), game.rules, game.moves)) == view
    }
    assert Lexicon(words, ENGLISH).position(view).texts == sorted(alike)


def test_a_view_is_the_same_for_every_word_that_fits_it():
    cat, cot = (played(word, "c", "z", "cut") for word in ("cat", "cot"))
    assert PlayerView.of(cat) == PlayerView.of(cot) == PlayerView("c__", {"z"}, {"cut"}, 4)


def test_threads_that_share_a_new_lexicon_agree_with_one_that_does_not():
    views = [PlayerView(mask) for mask in ("_a_", "__t", "qz_", "_o_")] * 3
    shared, own = (Lexicon(english_words(3), ENGLISH) for _ in range(2))
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(lambda view: next_letter(view, shared), views))
    assert together == [next_letter(view, own) for view in views]


@pytest.mark.parametrize(
    ("pattern", "missed", "candidates"),
    [
        ("c_t", "", "cat cot cut"),
        ("c_t", "O, u", "cat"),
        ("C ? T", "", "cat cot cut"),
        ("c.t", "aou", ""),
        ("__t", "", "act cat cot cut"),
        ("_+_", "", "cat cot cut tat"),
        ("+__", "", "act"),
        ("___e", "", "café"),
        ("___É", "", "café"),
        ("__-__", "", "wi-fi"),
        ("c_e__", "", "cœur"),
        ("cat", "", "cat"),
        ("c-t", "", "cat cot cut"),
        ("c - t", "o", "cat cut"),
        ("—t", "", "act cat cot cut"),
        ("---", "a", "cot cry cut"),
        ("wi-fi", "", "wi-fi"),
        ("_________", "", ""),
    ],
)
def test_solving_lists_the_words_that_fit(pattern, missed, candidates):
    assert solve(pattern, missed, WORDS).candidates == candidates.split()


@pytest.mark.parametrize(
    ("pattern", "missed", "reason"),
    [
        ("c#t", "", "“#” was read as part of the word"),
        ("c-_", "", "“-” was read as part of the word"),
        ("c_t _ry", "", "one word at a time"),
        ("cxt", "", "No letter is hidden"),
        ("t__", "", "not also hidden. That rules out tat."),
        ("c_t", "aou", "missed letters rule out cat, cot and cut."),
        ("z__", "", "not in the dictionary"),
    ],
)
def test_a_pattern_that_nothing_fits_is_explained(pattern, missed, reason):
    assert reason in str(solve(pattern, missed, WORDS).why_none)


def test_letters_are_ranked_by_words_and_then_alphabetically():
    solution = solve("__t", "", WORDS)
    assert solution.count == 4
    assert list(solution.letters.items()) == [("c", 4), ("a", 2), ("o", 1), ("u", 1)]


@pytest.mark.parametrize(
    ("pattern", "missed", "reason"),
    [
        ("", "", "_ for each hidden letter"),
        ("123", "", "_ for each hidden letter"),
        ("_" * 81, "", "at most 80"),
        ("c_t", "c", "both in the pattern and missed"),
        ("c_t", "4", "not a letter"),
        ("c_t", "z" * 500, "more missed letters"),
        ("я__", "", "not on the English keyboard"),
        ("c_t", "я", "not on the English keyboard"),
    ],
)
def test_a_bad_pattern_is_refused_with_its_reason(pattern, missed, reason):
    with pytest.raises(BadPattern, match=reason):
        solve(pattern, missed, WORDS)


@given(st.text(max_size=12), st.text(max_size=4))
def test_any_text_is_solved_or_refused(pattern, missed):
    try:
        assert solve(pattern, missed, WORDS).count <= len(WORDS)
    except BadPattern:
        return
