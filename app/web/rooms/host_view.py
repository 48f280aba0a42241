"""The host's page, which is safe to project: no unplayed word, and nothing that a pupil typed."""

from flask import Response

from app.services.rooms import answer_visibility, cues, open_tests, projector_news, spelling
from app.services.rooms.seats import roster
from app.services.rooms.seats.lookup import joined_seats
from app.services.voice.voices import has_silent_words
from app.storage.models import Room
from app.web.accounts.sessions import current_player
from app.web.links import share_url
from app.web.live import has_stamp, no_news, render_stage, timer_until, wants_fragment
from app.web.rooms.modes import view_of


def render_host(room: Room, refusal: str = "") -> Response:
    # Taken first, so that a change while the page is drawn is news at the next poll.
    stamp = projector_news.stamp_of(room) + (".refused" if refusal else "")
    if wants_fragment() and has_stamp(stamp):
        return no_news()
    view, seats = view_of(room), joined_seats(room)
    context = view.host_context(room, seats, refusal) | {
        "room": room,
        "seats": seats,
        "spelled": None,
        "waiting": len(roster.requests_to_join(room)),
        "timer": timer_until(room.due_at, room.paused_at),
        "join_url": share_url("join.form"),
        "holds_marks_back": answer_visibility.holds_marks_back(room),
        "last_word": answer_visibility.previous_word(room),
    }
    if spelling.is_class_spelling(room):
        context["spelled"] = len(spelling.seats_that_spelled(room) & {seat.id for seat in seats})
        context["is_spelling_over"] = not spelling.still_spelling(room)
    if not wants_fragment():
        context["shared_lists"] = open_tests.lists_that_leak(room)
        context["player_id"] = current_player()
        context["leaking_rooms"] = open_tests.rooms_that_leak(room)
        context["to_read_aloud"] = len(cues.words_without_cue(room))
        context["has_silent_words"] = has_silent_words(room)
        context["closed_tests"] = open_tests.earlier_sittings(room)
    return render_stage("rooms/host.html", view.host_template, stamp, **context)
