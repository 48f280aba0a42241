import pytest

from app.policy import classroom_defaults, load_policy
from app.settings import SetupError
from tests.support.admin import give_role
from tests.support.lesson import Lesson


@pytest.mark.parametrize(
    ("switch", "urls"),
    [
        ("public_names", ["/winners"]),
        ("challenges", ["/challenges"]),
        ("solver", ["/solver", "/stump"]),
    ],
)
def test_what_is_switched_off_is_neither_offered_nor_served(visitor, set_policy, switch, urls):
    links = ", ".join(f"a[href^='{url}']" for url in urls)
    assert visitor.get("/play").has(links)
    set_policy(**{switch: False})
    assert not visitor.get("/play").has(links)
    assert {visitor.get(url).status for url in urls} == {403}


def test_an_old_challenge_link_stops_when_challenges_are_switched_off(visitor, set_policy):
    link = visitor.set_challenge("otter")
    set_policy(challenges=False)
    assert visitor.post(link).status == 403


def test_without_the_gallows_even_an_old_game_is_gentle(visitor, set_policy):
    gentle = visitor.play().one(".picture")
    path = visitor.play(picture="gallows").path
    set_policy(gallows=False)
    assert visitor.get(path).one(".picture") == gentle
    assert not any(visitor.get(url).has("[value^=gallows]") for url in ("/", "/teach"))
    assert visitor.play().outcome == "playing"
    assert visitor.post("/games", picture="gallows").status == 422


def test_hosting_and_list_making_can_be_kept_to_staff(app, visitor, set_policy):
    lesson = Lesson(app, "race")
    set_policy(staff_only=True)
    visitor.register("Lee")
    tries = [visitor.get("/teach"), visitor.post("/rooms", words="otter")]
    tries += [visitor.post("/lists/copies", list="en-easy"), visitor.get("/classes/new")]
    assert {page.status for page in [*tries, lesson.do("again")]} == {403}
    assert lesson.start().join("Sam").page.outcome == "playing"
    give_role(app, "lee", "staff")
    assert visitor.post("/rooms", words="otter").has("#room-code")


def test_under_lan_names_and_challenges_start_off_unless_the_operator_says(monkeypatch):
    monkeypatch.setenv("HANGMAN_CHALLENGES", "ON")
    policy = load_policy(classroom_defaults())
    assert (policy.public_names, policy.challenges) == (False, True)


@pytest.mark.parametrize(
    ("key", "value", "advice"),
    [
        ("SOLVER", "maybe", "on or off"),
        ("GUEST_DAYS", "-1", "from 1"),
        ("ACCOUNT_ROOM_DAYS", 30, "365"),
    ],
)
def test_a_bad_setting_says_what_to_do(key, value, advice):
    with pytest.raises(SetupError, match=f"HANGMAN_{key} .*{advice}"):
        load_policy({key: value})


@pytest.mark.parametrize("switch", ["public_names", "challenges"])
def test_a_challenge_shows_no_names_once_either_switch_is_off(
    visitor, stranger, set_policy, switch
):
    link = visitor.set_challenge("otter")
    stranger.accept(link, name="Sam Jones")
    visitor.accept(link)
    assert "Sam Jones" in visitor.win().html
    set_policy(**{switch: False})
    assert "Sam Jones" not in visitor.reload().html
    assert stranger.win().has("a[href='/challenges']") == (switch != "challenges")
