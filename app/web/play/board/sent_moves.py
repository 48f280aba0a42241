"""Reads a board's form as a move that may have been sent before."""

from flask import request

from app.engine.game import MoveKind
from app.engine.resending import SentMove
from app.web import forms


def sent_guess() -> SentMove:
    return SentMove(_moves_seen(), typed=forms.text_field("guess"))


def sent_move(kind: MoveKind) -> SentMove:
    return SentMove(_moves_seen(), kind)


def _moves_seen() -> int | None:
    seen = request.form.get("seen", type=int)
    return seen if seen is None else max(seen, 0)
