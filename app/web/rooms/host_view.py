"""The host's page, which is safe to project: no unplayed word, and nothing that a pupil typed."""

from flask import Response, url_for

from app.engine.game import Game
from app.services.play import cheating_host
from app.services.rooms import (
    boards,
    contents,
    dealing,
    leaks,
    progress,
    ranking,
    roster,
    secrecy,
    spelling,
    together,
)
from app.storage.games import StoredGame
from app.storage.models import Room
from app.storage.models.rooms import Mode, Phase
from app.web.links import share_url
from app.web.live import render_stage, timer_until, wants_fragment
from app.web.play.board.messages import Message
from app.web.play.board.tiles import row_length, spoken_mask, tile_groups
from app.web.play.board.view import Actions, Board, board_for
from app.words.word_list import ClueMode


def render_host(room: Room, refusal: str = "") -> Response:
    places = progress.progress_of_places(room)
    context: dict[str, object] = {
        "room": room,
        "pupils": [it for it in places if it.pupil.has_joined],
        "places": len(places),
        "spelled": sum(it.is_done for it in places) if spelling.is_class_spelling(room) else None,
        "waiting": len(roster.requests_to_join(room)),
        "timer": timer_until(room.due_at, room.paused_at),
        "join_url": share_url("join.form"),
        "team_on_turn": together.team_on_turn(room),
        "last_word": last_word(room),
    }
    if not wants_fragment():
        context["shared_lists"] = leaks.shared_lists(room)
        context["closed_tests"] = leaks.closed_tests(room)
    if room.mode == Mode.RACE and room.phase != Phase.LOBBY:
        context |= _race(room)
    if room.mode == Mode.TOGETHER:
        stored = boards.current_game(room, None)
        context["board"] = stored and _class_board(room, stored, refusal)
        context["hand"] = cheating_host.cheaters_hand(stored) if stored else []
    return render_stage("rooms/host.html", "rooms/host/stage.html", **context)


def last_word(room: Room) -> str:
    """The word before the open one, so that Next never skips its reveal."""
    previous = room.word_index - 1
    is_shown = (
        room.phase == Phase.OPEN and previous >= 0 and secrecy.is_word_on_show(room, previous)
    )
    return dealing.room_word(room, previous).word if is_shown else ""


def _race(room: Room) -> dict[str, object]:
    word_list = contents.as_word_list(room, [dealing.room_word(room, room.word_index)])
    entry = word_list.entries[0]
    if room.phase != Phase.OPEN:
        was_played = room.phase == Phase.REVEAL or boards.has_dealt(room)
        return {
            "answer": entry.word
            if was_played and secrecy.is_word_on_show(room, room.word_index)
            else "",
            "ranks": ranking.ranking(room) if room.shows_ranking else [],
        }
    game = Game(word_list.word_of(entry), contents.rules_of(room))
    blanks = {
        "mask": game.mask,
        "spoken_mask": spoken_mask(game),
        "tile_groups": tile_groups(game),
        "row_length": row_length(game),
        "alphabet": word_list.alphabet,
    }
    return {"board": blanks, "clue": entry.clue if room.clue_mode == ClueMode.AT_ONCE else ""}


def _class_board(room: Room, stored: StoredGame, refusal: str) -> Board:
    actions = Actions(
        guess=url_for("host.guess", code=room.code, game_id=stored.public_id),
        clue=url_for("host.show_clue", code=room.code, game_id=stored.public_id),
        hint=url_for("host.take_hint", code=room.code, game_id=stored.public_id)
        if room.allows_hints
        else "",
    )
    board = board_for(stored, refusal)._replace(actions=actions)
    if room.paused_at:
        return board._replace(takes_guesses=False, message=Message("start", "Paused."))
    if room.is_tied and not refusal:
        best = max(room.tally.values())
        tied = [letter for letter, votes in room.tally.items() if votes == best]
        message = Message("start", f"A tie between {' and '.join(tied)}. The teacher decides!")
        return board._replace(message=message, keyboard=board.keyboard.marking(*tied))
    return board
