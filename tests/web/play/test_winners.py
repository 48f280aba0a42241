import pytest

from tests.support.visitor import Visitor


def give_name(player, name):
    player.get("/winners")
    return player.submit("#public-name", name=name)


def player_with(app, name, wins, losses=0, misses=0):
    player = Visitor(app)
    for _ in range(losses):
        player.post("/games")
        player.submit("#give-up")
    for _ in range(wins):
        player.post("/games")
        player.win(misses)
    if name:
        give_name(player, name)
    return player


def test_ranking_is_by_wins_then_games_played_then_misses(app):
    player_with(app, "Loss", wins=1, losses=1)
    player_with(app, "Misses", wins=1, misses=2)
    you = player_with(app, "Clean", wins=1)
    player_with(app, "Most", wins=2, losses=2)
    player_with(app, None, wins=3)
    assert you.get("/winners").rows("#winners") == [
        ["1", "Most", "2", "4", "12"],
        ["2", "Clean you", "1", "1", "0"],
        ["3", "Misses", "1", "1", "2"],
        ["4", "Loss", "1", "2", "6"],
    ]


def test_only_15_are_shown_and_the_rest_are_told_their_place(app):
    players = [player_with(app, f"Player {number}", wins=1) for number in range(17)]
    page = players[-1].get("/winners")
    assert len(page.rows("#winners")) == 15
    assert page.text("#own-place") == "You are in place 17, with 1 win."


@pytest.mark.parametrize(
    "start",
    [
        lambda visitor: visitor.play(lives="7"),
        lambda visitor: visitor.play(vowels="on"),
        lambda visitor: visitor.play_word("otter"),
        lambda visitor: visitor.post("/daily"),
    ],
    ids=["more lives", "vowel help", "challenge", "word of the day"],
)
def test_other_kinds_of_game_do_not_count(visitor, start):
    start(visitor)
    assert visitor.win().outcome == "won"
    visitor.post("/games")
    visitor.win()
    assert give_name(visitor, "Sam").rows("#winners") == [["1", "Sam you", "1", "1", "0"]]


def test_a_name_can_be_taken_off_again(app):
    player = player_with(app, "Sam", wins=1)
    assert player.submit("#leave-winners").rows("#winners") == []


@pytest.mark.parametrize("name", ["Cassandra", "Essex", "Zoë O’Neil", "李明", "<b>Sam</b>"])
def test_a_name_is_shown_as_it_was_typed(app, name):
    assert player_with(app, name, wins=1).page.text("#winners bdi") == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [("5h1t", "school filter"), ("x" * 31, "at most 30"), ("\u3164", "letter or digit")],
)
def test_a_bad_name_is_refused_and_kept_in_the_form(visitor, name, cause):
    page = give_name(visitor, name)
    assert (page.status, page.one("[name=name]")["value"]) == (422, name)
    assert cause in page.text(".error")


def test_a_game_that_was_walked_away_from_counts_as_played(app):
    player = player_with(app, "Sam", wins=1)
    player.play()
    player.miss(5)
    player.play()
    assert player.get("/winners").rows("#winners") == [["1", "Sam you", "1", "2", "5"]]
