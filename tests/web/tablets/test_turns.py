import pytest

from tests.support.clock import in_days
from tests.support.tablets import tap


def enter(tablet, lesson):
    return tablet.post("/join", code=lesson.code)


def ask(tablet, **said):
    """What the page's script does every few seconds."""
    turn = tablet.page.one("#turn")
    sent = {"player": turn["data-player"], **said}
    return tablet.client.post(turn["data-check-url"], data=sent).json["seconds_left"]


def test_two_children_do_their_own_homework_in_turn(year4, tablet):
    homework = year4.lesson("paced", words=["otter"], deadline=in_days(2))
    assert tap(tablet, "Ann").text("#turn bdi") == "Ann"
    enter(tablet, homework)
    tablet.win()
    assert tablet.submit("#finish-turn").has("#names")
    tap(tablet, "Ben")
    assert enter(tablet, homework).mask == "_____"
    assert homework.results() == {("Ann", "otter"): "won", ("Ben", "otter"): "not started"}


def test_nothing_passes_to_the_next_child(tablet):
    tap(tablet, "Ann")
    game, first_tab = tablet.play().path, tablet.in_another_tab()
    first_tab.get("/me")
    tap(tablet, "Ben")
    assert tablet.get(game).status == 404
    tablet.page = first_tab.page
    assert ask(tablet) == 0
    assert tablet.get("/me").text("#turn bdi") == "Ben"


@pytest.mark.parametrize("url", ["/", "/me", "/teach", "/account"])
def test_between_turns_every_page_leads_to_the_names(tablet, url):
    assert tablet.get(url).has("#names")


def test_handing_over_leads_to_the_names(year4, tablet):
    for url in ("/me/leave", f"{year4.lesson('paced').url}/leave"):
        tap(tablet, "Ann")
        assert tablet.post(url).has("#names")


def test_a_name_opens_no_test_but_a_card_does_for_that_turn_alone(year4, tablet):
    test = year4.lesson("paced", words=["otter"], for_marks="on").start()
    tap(tablet, "Ann")
    for name in ("", "Ann"):
        page = tablet.post("/join", code=test.code, name=name)
        assert (page.status, "needs your own card" in page.text(".error")) == (422, True)
        assert "Leave it empty" not in page.html
    assert not tablet.get(f"{test.url}/play").has("#game")
    assert year4.arrive(0, test, tablet).page.has("#game")
    tap(tablet, "Ann")
    assert not tablet.get(f"{test.url}/play").has("#game")
    test.do("close")
    assert enter(tablet, test).status == 422


def test_a_scanned_card_begins_a_turn(year4, tablet):
    tablet.get(f"/join?code={year4.cards[1]}")
    assert tablet.submit("#join").text("#turn bdi") == "Ben"


def test_a_child_who_walks_away_is_signed_out_and_finds_her_word_again(clock, year4, tablet):
    homework = year4.lesson("paced", words=["otter"], deadline=in_days(2))
    tap(tablet, "Ann")
    enter(tablet, homework)
    clock.advance(minutes=2)
    page = tablet.guess("t")
    assert page.one("noscript meta")["content"] == "180; url=/tablet"
    clock.advance(minutes=2)
    tablet.client.get(f"{homework.url}/play", headers={"X-Fragment": "1"})
    assert ask(tablet) == 60
    clock.advance(minutes=1)
    assert tablet.guess("o").has("#names")
    tap(tablet, "Ann")
    assert enter(tablet, homework).mask == "_tt__"


def test_a_touch_keeps_the_turn_but_cannot_bring_it_back(clock, tablet):
    tap(tablet, "Ann")
    clock.advance(minutes=2)
    assert ask(tablet, touched="on") == 180
    clock.advance(minutes=3)
    assert ask(tablet, touched="on") == 0


def test_the_names_come_back_sooner_once_she_has_finished(clock, tablet):
    tap(tablet, "Ann")
    clock.advance(seconds=45)
    assert (ask(tablet), ask(tablet, finished="on")) == (135, 0)
    assert tablet.get("/me").has("#names")


def test_waiting_for_the_teacher_is_not_walking_away(clock, year4, tablet):
    race = year4.lesson("race")
    tap(tablet, "Ann")
    enter(tablet, race)
    clock.advance(minutes=19)
    assert tablet.get(f"{race.url}/play?following=1").has("#waiting")
    clock.advance(minutes=1)
    assert tablet.get(f"{race.url}/play?following=1").has("#names")


def test_a_pupil_who_has_left_cannot_be_tapped(year4, tablet):
    ann = year4.pupil_page(0).path[-16:]
    year4.teacher.submit("#remove-member")
    assert tablet.post("/tablet", pupil=ann).texts("#names bdi") == ["Ben"]
