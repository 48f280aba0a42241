"""Previews cannot fill the server."""

import pytest

from app.services.lists import draft_space
from tests.support.visitor import Visitor

HUNDRED_BYTES = "otter - " + "a" * 92


def still_open(visitors):
    return [visitor.reload().status == 200 for visitor in visitors]


def guests_previewing(app, texts):
    guests = [Visitor(app) for _ in texts]
    for guest, text in zip(guests, texts, strict=True):
        guest.preview_list(text)
    return guests


@pytest.mark.parametrize(("limit", "value"), [("MOST_DRAFT_BYTES", 350), ("MOST_DRAFTS", 3)])
def test_the_oldest_guests_drafts_go_before_any_of_an_account(
    app, visitor, monkeypatch, limit, value
):
    monkeypatch.setattr(draft_space, limit, value)
    visitor.register("Ms Lee")
    visitor.preview_list(HUNDRED_BYTES)
    guests = guests_previewing(app, [HUNDRED_BYTES] * 4)
    assert still_open([visitor, *guests]) == [True, False, False, True, True]


def test_a_guest_can_preview_when_accounts_hold_all_the_space(app, visitor, monkeypatch):
    monkeypatch.setattr(draft_space, "MOST_DRAFT_BYTES", 150)
    visitor.register("Ms Lee")
    visitor.preview_list(HUNDRED_BYTES)
    assert still_open([visitor, *guests_previewing(app, [HUNDRED_BYTES])]) == [False, True]


def test_a_small_draft_outlives_a_flood_of_big_ones(app, monkeypatch):
    monkeypatch.setattr(draft_space, "MOST_DRAFT_BYTES", 250)
    guests = guests_previewing(app, ["vole", *[HUNDRED_BYTES] * 3])
    assert still_open(guests) == [True, False, True, True]


def test_one_person_keeps_five_drafts(visitor):
    paths = [visitor.preview_list("otter").path for _ in range(6)]
    assert [visitor.get(path).status for path in paths] == [404, 200, 200, 200, 200, 200]
