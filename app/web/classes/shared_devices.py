"""Keeping a pupil's card out of the history of a browser that others will use."""

import secrets

from flask import session

from app.web import forms


def note_hand_over() -> None:
    session["turn_at_device"] = secrets.token_hex(4)
    session.pop("scanned_card", None)


def turn_at_device() -> str:
    """Goes in the join form, and changes whenever the device is handed over."""
    return str(session.get("turn_at_device", "first"))


def is_form_from_earlier_turn() -> bool:
    """As after Back. A script's form names no turn, and is always taken."""
    return forms.text_field("turn") not in {"", turn_at_device()}


def keep_scanned_card(code: str) -> None:
    session["scanned_card"] = code


def take_scanned_card() -> str:
    return str(session.pop("scanned_card", ""))
