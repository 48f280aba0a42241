"""A board with what belongs around it, which depends on where its word came from."""

from flask import Response

from app.sentences import sentence
from app.services.play import challenges, cheating_host, list_progress, scores
from app.services.play.spelling import spelling_alone
from app.services.results.missed_words import PRACTICE_PREFIX
from app.services.school.permissions import policy
from app.storage.games import StoredGame
from app.web.classes.practice_view import render_practice
from app.web.live import render_stage
from app.web.play.board.daily_result import result_to_share
from app.web.play.board.spelling_view import spelling_page
from app.web.play.board.view import board_for
from app.web.play.collection import own_companion, prizes_for
from app.web.play.daily import own_calendar
from app.web.translation import Translatable
from app.words.builtin import builtin_title


def render_board(stored: StoredGame, refusal: Translatable = "") -> Response:
    if stored.pupil_id:
        return render_practice(stored, refusal)
    stage, context = _surroundings(stored)
    context["step"] = list_progress.step_made_by(stored) if stored.list_id else None
    context["prizes"], context["companion"] = prizes_for(stored), own_companion()
    if spelling := spelling_alone(stored.game):
        stage, context["page"] = "play/spelling/solo.html", spelling_page(stored, spelling, refusal)
    else:
        context["board"] = board_for(stored, refusal)
    asks_spelling = stored.game.rules.task.asks_spelling
    return render_stage("play/game.html", stage, asks_spelling=asks_spelling, **context)


def _surroundings(stored: StoredGame) -> tuple[str, dict[str, object]]:
    if stored.list_id:
        return "play/board/solo.html", {
            "heading": _solo_heading(stored),
            "hand": cheating_host.cheaters_hand(stored),
            "score": scores.score_beside(stored),
            "is_ranked": stored.is_ranked,
            "follows_level": stored.level is not None,
        }
    if stored.day:
        return "play/board/daily.html", {
            "heading": sentence("Word of the day"),
            "day": stored.day,
            "calendar": own_calendar(stored.game.word.alphabet.code)
            if stored.game.is_over
            else None,
            "result": result_to_share(stored.game, stored.day),
        }
    attempts, pass_on_to = [], None
    if stored.challenge_id and stored.game.is_over and policy().challenges:
        attempts = challenges.attempts_at(stored.challenge_id, stored.player_id)
        pass_on_to = challenges.challenge_to_pass_on(stored)
    return "play/board/challenge.html", {
        "heading": sentence("Challenge"),
        "attempts": attempts,
        "pass_on_to": pass_on_to,
    }


def _solo_heading(stored: StoredGame) -> Translatable:
    if stored.is_cheat:
        return sentence("The cheating host")
    if (stored.list_id or "").startswith(PRACTICE_PREFIX):
        return sentence("Your missed words")
    return builtin_title(stored.list_id or "") or stored.title or sentence("Hangman")
