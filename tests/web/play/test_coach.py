from tests.support.lexicons import ENGLISH_WORDS


def test_the_coach_waits_for_the_end_and_then_weighs_each_guess(visitor, stranger):
    path = visitor.play_word("elephant").path
    assert visitor.in_another_tab().get(f"{path}/coach").status == 404
    visitor.guess("e", "z", "l", "elephant")
    page = visitor.follow("#coach-link")
    eights = [word for word in ENGLISH_WORDS if len(word) == 8]
    assert page.texts(".possible")[0] == f"{len(eights):,} words possible"
    chance_of_e = sum("e" in word for word in eights) / len(eights)
    assert page.texts(".bar.yours")[0] == f"e {chance_of_e:.0%}"
    assert page.texts(".verdict")[0] == "✓ Hit. The best choice!"
    assert page.texts(".verdict")[1].startswith("✗ Miss. No word I know would fit that. The best")
    assert stranger.get(page.path).status == 404
