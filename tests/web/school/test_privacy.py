import pytest

from app.policy import load_policy
from app.settings import SetupError
from app.storage.database import db

TABLES_OF_CARD = {
    "rooms": "rooms room_words room_hosts seats join_requests work_moves attempts",
    "register": "pupils card_sign_ins",
    "practice": "practice_days practice_lists",
    "platform": "courses activities platform_pupils grades tickets",
    "tablets": "tablets pinning_codes",
    "own": "players sessions games word_lists clips classes co_teachers challenges sent_forms",
    "uploads": "uploads",
    "drafts": "drafts",
    "account": "accounts",
    "identity": "identities platform_teachers",
    "log": "admin_actions",
}
ABOUT_NOBODY = "invitations platforms server_state throttles tool_keys"


def test_the_page_accounts_for_every_table(visitor):
    """For a new table, make the page true of it, and then name it above."""
    page = visitor.get("/privacy")
    told = [tables for card, tables in TABLES_OF_CARD.items() if page.has(f"#kept-{card}")]
    assert set(db.metadata.tables) - set(" ".join([*told, ABOUT_NOBODY]).split()) == set()


def test_it_names_the_school_and_its_contact_if_they_are_set(visitor, set_policy):
    assert not visitor.get("/privacy").has("#school")
    chosen = load_policy({"SCHOOL_NAME": "<Oak> & Ash", "SCHOOL_CONTACT": "<i> dpo@oak.example"})
    set_policy(**vars(chosen))
    page = visitor.get("/privacy")
    assert page.texts("#school bdi") == ["<Oak> & Ash", "<i> dpo@oak.example"]
    assert page.one("#school a")["href"] == "mailto:dpo@oak.example"


def test_a_name_that_is_far_too_long_is_refused():
    with pytest.raises(SetupError, match="HANGMAN_SCHOOL_NAME"):
        load_policy({"SCHOOL_NAME": "Oak " * 100})
