"""Giving classes a list to practise."""

from datetime import UTC, datetime

import pytest

from tests.support.practice import give_list, practise, with_card
from tests.support.school_class import SchoolClass

WEEKS = "Week 1:\notter\nvole\n\nWeek 2:\nheron\nstoat"


@pytest.fixture
def year4(visitor, clock):
    clock.set(datetime(2026, 9, 7, 9, tzinfo=UTC))
    return SchoolClass(visitor, "Year 4", "Sam")


def test_several_classes_get_a_group_a_week_from_the_first_day(year4, visitor, clock):
    year5 = SchoolClass(visitor, "Year 5", "Kim")
    give_list(year4, WEEKS, pace="weekly", starts="2026-09-08", **{"class": year5.url[-16:]})
    assert "Starts on 8 September" in visitor.page.text("#practice-lists")
    kim = with_card(year5)
    assert practise(kim) == {}
    clock.advance(days=1)
    assert list(practise(kim)) == ["otter", "vole"]
    assert "Week 1 of 2. More words on 15 September" in visitor.reload().text("#practice-lists")
    clock.advance(days=7)
    assert list(practise(with_card(year4))) == ["heron", "stoat", "otter", "vole"]


@pytest.mark.parametrize("ending", ["stop", "delete"])
def test_a_list_that_is_stopped_or_deleted_is_practised_no_more(year4, visitor, ending):
    list_id = give_list(year4, "otter")
    sam = with_card(year4)
    sam.submit("#practise")
    visitor.submit("#stop-1") if ending == "stop" else visitor.post(f"/lists/{list_id}/delete")
    assert sam.post("/me/practice").path == "/me"


def test_a_lists_own_page_gives_it_to_the_only_class_and_twice_is_once(year4, visitor):
    path = visitor.make_list("otter").path
    for _ in range(2):
        visitor.get(path)
        visitor.follow("#give-practice")
        assert len(visitor.submit("#give-list").texts("#practice-lists li")) == 1


def test_a_fault_is_named_and_gives_no_class_the_list(year4, visitor):
    faults = {"list": "", "pace": "daily", "starts": "2031-01-01", "time_zone": "Mars"}
    for field, typed in faults.items():
        page = visitor.post(f"{year4.url}/practice", **{"list": "en-easy", field: typed})
        assert (page.status, page.has(".error")) == (422, True)
    assert page.one("[name=list] [selected]")["value"] == "en-easy"
    assert "Tick at least one" in visitor.post("/classes/practice", list="en-easy").text(".error")
    assert not visitor.get(year4.url).has("#practice-lists")


def test_a_colleague_gives_her_own_list_which_stops_when_she_leaves(year4, visitor, stranger):
    visitor.register("Ann")
    stranger.register("Ben")
    year4.share_with(stranger)
    stranger.post(f"{year4.url}/practice", list=stranger.make_list("vole").path[-16:])
    assert visitor.get(year4.url).has("#practice-lists")
    stranger.get(f"{year4.url}/teachers")
    stranger.submit("#remove-teacher-1")
    assert not visitor.reload().has("#practice-lists")


def test_another_teachers_class_or_list_is_not_found(year4, visitor, stranger):
    theirs, their_list = SchoolClass(stranger, "5B", "Kim"), stranger.make_list("vole").path[-16:]
    url = f"{year4.url}/practice"
    assert visitor.post(url, list=their_list).status == 404
    assert visitor.post(url, list="en-easy", **{"class": theirs.url[-16:]}).status == 404
    assert stranger.post(url, list="en-easy").status == 404
    assert stranger.post(f"{url}/stop", list="en-easy").status == 404
