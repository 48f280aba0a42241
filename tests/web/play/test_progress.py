from datetime import UTC, datetime

from app.services.play.prizes import PRIZES
from app.words.builtin import builtin_lists
from app.words.pictures import picture_for
from tests.web.play.test_pictures import PICTURE_IDS

SHORTEST_THEME = "la-pictures-transport"


def solve(visitor):
    return visitor.guess(visitor.secret())


def test_a_list_ends_then_brings_back_what_was_missed_until_it_is_finished(visitor):
    visitor.make_list("otter\nstoat\nmink")
    visitor.submit("#play-list")
    missed = visitor.secret()
    assert visitor.submit("#give-up").text("#list-progress") == "0 of 3 words"
    visitor.next_word()
    assert not solve(visitor).has("#list-end")
    visitor.next_word()
    assert "end of the list. Win 1 word" in solve(visitor).text("#list-end")
    visitor.next_word()
    assert visitor.secret() == missed
    assert "You finished this list, all 3 words!" in solve(visitor).text("#list-end")
    visitor.next_word()
    assert (solve(visitor).has("#list-end"), visitor.page.has(".finished")) == (False, True)


def test_home_puts_a_begun_theme_first(visitor):
    visitor.post("/games", list="en-space")
    solve(visitor)
    size = len(builtin_lists()["en-space"].entries)
    assert visitor.get("/").texts(".theme")[0] == f"Space 1 of {size} words"


def test_wins_and_a_finished_theme_earn_prizes_that_a_loss_leaves(visitor, stranger):
    visitor.post("/games", list=SHORTEST_THEME)
    news = {}
    for number in range(1, len(builtin_lists()[SHORTEST_THEME].entries) + 1):
        news |= dict.fromkeys(solve(visitor).texts(".prize b"), number)
        visitor.next_word()
    assert news == {
        "A new companion: Hedgehog!": 3,
        "A new picture: Coral reef!": 5,
        "A new companion: Penguin!": 7,
        "A new companion: Wolf!": 10,
        "A new picture: Campfire!": number,
    }
    first_companion = visitor.submit("#give-up").one("#scene .animal")["src"]
    assert visitor.get("/play?language=la").has(f"[value={SHORTEST_THEME}] .finished")

    visitor.get("/collection")
    visitor.submit("#prize-wolf form")
    assert visitor.submit("#prize-campfire form").one("#scene .animal")["src"] != first_companion
    assert visitor.get("/options").has("[value=campfire][checked]")
    visitor.get("/collection")
    visitor.submit("#prize-wolf form")
    assert not visitor.get("/").has(".animal")

    assert "still to be earned" in stranger.post("/games", picture="campfire").text(".error")
    assert stranger.post("/collection", companion="wolf").status == 422


def test_every_prize_has_a_drawing_and_no_released_picture_must_be_earned(visitor):
    for prize in PRIZES:
        assert picture_for(prize.id, "en") if prize.is_companion else prize.id in PICTURE_IDS
    for picture in ("balloons", "flower", "snowman", "gallows", "gallows-scarecrow"):
        assert visitor.client.post("/games", data={"picture": picture}).status_code == 303


def test_the_daily_streak_counts_days_played_and_lasts_until_midnight(visitor, clock):
    clock.set(datetime(2030, 3, 4, 12, tzinfo=UTC))
    visitor.post("/daily", minutes_ahead=0)
    solve(visitor)
    clock.advance(days=1)
    assert visitor.get("/").text("#daily-streak") == "1 day in a row"
    visitor.submit("#play-daily")
    assert visitor.submit("#give-up").text(".prize b") == "A new companion: Owl!"
    home = visitor.get("/")
    assert home.text("#daily-streak") == "2 days in a row!"
    assert (home.text("td.won"), home.text("td.lost[aria-current]")) == ("4★", "5✓")
    clock.advance(days=2)
    assert visitor.get("/").text("#daily-streak") == "A new word every day"
    assert visitor.get("/collection").has("#prize-owl")


def test_the_calendar_follows_the_players_own_clock(visitor, clock):
    clock.set(datetime(2030, 3, 5, 2, tzinfo=UTC))
    visitor.post("/daily", day="2030-03-04", minutes_ahead=-8 * 60)
    solve(visitor)
    home = visitor.get("/")
    assert (home.text("td[aria-current]"), home.text("#play-daily")) == ("4★", "See today’s result")
