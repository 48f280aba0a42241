"""Hearing from a page that it could not reach the server. See services/rooms/timing/outages.py."""

from flask import Flask, request

from app.services.rooms.timing import outages

_LONGEST_CUT_OFF_SECONDS = 24 * 60 * 60


def set_up(app: Flask) -> None:
    outages.note_server_start(app)
    app.before_request(_read_cut_off)


def _read_cut_off() -> None:
    seconds = request.headers.get("X-Cut-Off", 0, type=int)
    if seconds > 0:
        outages.note_cut_off(min(seconds, _LONGEST_CUT_OFF_SECONDS))
