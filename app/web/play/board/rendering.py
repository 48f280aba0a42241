"""A board with what belongs around it, which depends on where its word came from."""

from datetime import date

from flask import Response

from app.engine.game import Game, Status
from app.services.play import challenges, clever, scores
from app.services.school.permissions import policy
from app.storage.games import StoredGame
from app.web.links import share_url
from app.web.live import render_stage
from app.web.play.board.view import board_for


def render_board(stored: StoredGame, refusal: str = "") -> Response:
    stage, surroundings = _surroundings(stored)
    return render_stage("play/game.html", stage, board=board_for(stored, refusal), **surroundings)


def _surroundings(stored: StoredGame) -> tuple[str, dict[str, object]]:
    if stored.list_id:
        return "play/board/solo.html", {
            "heading": "The cheating host" if stored.is_cheat else stored.title or "Hangman",
            "hand": clever.cheaters_hand(stored),
            "score": scores.score_beside(stored),
            "is_ranked": stored.is_ranked,
        }
    if stored.day:
        return "play/board/daily.html", {
            "heading": "Word of the day",
            "day": stored.day,
            "result": _result_to_share(stored.game, stored.day),
        }
    attempts = []
    if stored.challenge_id and stored.game.is_over and policy().challenges:
        attempts = challenges.attempts_at(stored.challenge_id, stored.player_id)
    return "play/board/challenge.html", {"heading": "Challenge", "attempts": attempts}


def _result_to_share(game: Game, day: date) -> str:
    """Hits and misses in order: no letters, and not the word's length."""
    outcome = "solved" if game.status is Status.WON else "not solved"
    marks = "".join("🟢" if game.is_hit(guess) else "❌" for guess in game.guesses)
    marks += "💡" * game.hint_count
    lines = (
        f"Hangman {day}: {outcome}, {game.wrong_count}/{game.rules.lives} wrong",
        marks,
        share_url("daily.show"),
    )
    return "\n".join(filter(None, lines))
