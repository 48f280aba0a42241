import pytest

from tests.support.visitor import Visitor


def test_the_setter_sees_how_everyone_did(app, visitor):
    link = visitor.set_challenge("ice cream", clue="Cold and sweet", lives="3")
    for name, guesses in [("Loser", "xyz"), ("", "x"), ("Winner", ["z", "icecream"])]:
        friend = Visitor(app)
        assert friend.accept(link, name=name).text("#clue") == "Cold and sweet"
        friend.guess(*guesses)
    assert visitor.reload().rows("#attempts") == [
        ["Winner", "Solved it", "1"],
        ["No name", "Still playing", "1"],
        ["Loser", "Stumped", "3"],
    ]


def test_a_friend_sees_the_results_once_their_game_is_over(visitor, stranger):
    assert not stranger.accept(visitor.set_challenge("otter"), name="Sam").has("#attempts")
    assert stranger.win().rows("#attempts") == [["Sam you", "Solved it", "0"]]


def test_each_player_gets_one_go(visitor, stranger):
    link = visitor.set_challenge("otter", lives="1")
    stranger.accept(link)
    lost = stranger.guess("z")
    assert stranger.post(link).path == lost.path


def test_each_friend_gets_a_go_on_the_setters_screen(visitor):
    link = visitor.set_challenge("otter")
    results = visitor.page.path
    visitor.accept(link, name="Ada")
    won = visitor.win(misses=1)
    assert not visitor.follow("#pass-on").has(f"a[href='{won.path}']")
    second = visitor.submit("#accept-challenge", name="Ben")
    assert (second.mask, second.has("#answer")) == ("_____", False)
    assert visitor.post(link).path == second.path
    assert visitor.accept(link, name="Cy").path != second.path
    assert visitor.get(won.path).status == 404
    assert visitor.get(results).rows("#attempts") == [
        ["Ada", "Solved it", "1"],
        ["Cy", "Still playing", "0"],
        ["Ben", "Gave up", "0"],
    ]


@pytest.mark.parametrize(
    ("word", "mask", "is_warned", "suggested"),
    [
        ("I love Москва", "I love ______", True, []),
        ("Hello 世界", "_____ 世界", True, []),
        ("mañana será", "______ ____", False, ["Spanish"]),
        ("Bär", "___", False, ["German", "Finnish", "Swedish"]),
        ("café 24", "____ 24", False, []),
    ],
)
def test_the_setter_sees_the_opening_board(visitor, word, mask, is_warned, suggested):
    page = visitor.post("/challenges", word=word)
    assert (page.mask, page.has("#shown-letters")) == (mask, is_warned)
    assert page.texts("#suggested-language button") == suggested


def test_the_keys_can_be_changed_until_someone_has_played(visitor, stranger):
    link = visitor.set_challenge("mañana será")
    change = visitor.page.one("#change-language")["action"]
    assert stranger.post(change, language="es").status == 404
    assert "no letter to guess" in visitor.submit("#change-language", language="ru").text(".error")
    assert not visitor.press("#suggested-language button").has("#suggested-language")
    assert "ñ" in stranger.accept(link).keys
    assert "must stay" in visitor.post(change, language="en").text(".error")


def test_the_setters_screen_is_safe_to_hand_to_the_friend(visitor):
    visitor.set_challenge("bokonon")
    assert "bokonon" not in visitor.page.html + visitor.get("/challenges").html


def test_only_the_setter_can_find_and_open_the_results(visitor, stranger):
    stranger.accept(visitor.set_challenge("otter"))
    results = visitor.page.path
    assert visitor.get("/challenges").has(f"a[href='{results}']")
    assert not stranger.get("/challenges").has(f"a[href='{results}']")
    assert stranger.get(results).status == 404


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"word": "1234"}, "no letter to guess"),
        ({"word": "a_b"}, "cannot contain"),
        ({"word": "日本語"}, "no alphabet"),
        ({"word": "sh1t"}, "filter stopped that word"),
        ({"word": "sh(orter one)it"}, "filter stopped that word"),
        ({"word": "otter", "clue": "f u c k"}, "filter stopped that clue"),
        ({"word": "otter", "clue": "x" * 501}, "at most 500"),
        ({"word": "otter", "language": "xx"}, "no keyboard"),
        ({"word": "otter", "lives": "0"}, "1 to 26"),
    ],
)
def test_a_refused_challenge_names_the_cause_and_keeps_the_text(visitor, fields, cause):
    page = visitor.post("/challenges", **fields)
    assert page.status == 422
    assert cause in page.text(".error")
    assert page.one("[name=word]")["value"] == fields["word"]
    assert page.one("[name=clue]")["value"] == fields.get("clue", "")


def test_a_rude_name_is_refused_before_the_game_starts(visitor, stranger):
    assert stranger.accept(visitor.set_challenge("otter"), name="b1tch").status == 422
    assert not visitor.reload().has("#attempts")


def test_words_clues_and_names_stay_text(visitor, stranger):
    markup = "\"><i id=x>{{7*7}}'"
    stranger.accept(visitor.set_challenge(markup, clue=markup), name=markup)
    board = stranger.guess(markup.replace("x", "y"), markup)
    assert [board.text(it) for it in ("#answer", "#clue", "#attempts bdi")] == [markup] * 3
    assert not any(page.has("i") for page in (board, visitor.reload(), visitor.get("/challenges")))


def test_a_link_that_only_this_computer_can_open_says_so(visitor):
    visitor.set_challenge("otter")
    assert "only on this computer" in visitor.page.html
