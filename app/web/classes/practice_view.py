"""A board of a pupil's practice, or its word to spell."""

from flask import Response

from app.engine.task import SpellingStep
from app.sentences import sentence
from app.services.classes.practice import boards, mastery
from app.services.play.spelling import spelling_alone
from app.storage.games import StoredGame
from app.web.live import render_stage
from app.web.play.board.spelling_view import spelling_page
from app.web.play.board.view import board_for
from app.web.translation import Translatable


def render_practice(stored: StoredGame, refusal: Translatable) -> Response:
    spelling, is_replay = spelling_alone(stored.game), stored.replayed_seat_id is not None
    is_over = stored.game.is_over and not (spelling and spelling.is_due)
    is_right = spelling is not None and spelling.step is SpellingStep.RIGHT
    shown: dict[str, object]
    if spelling:
        stage, shown = "spell.html", {"page": spelling_page(stored, spelling, refusal)}
    else:
        stage, shown = "board.html", {"board": board_for(stored, refusal)}
    return render_stage(
        "classes/practice/page.html",
        f"classes/practice/{stage}",
        heading=sentence("Playing again") if is_replay else sentence("Practice"),
        number=(stored.word_index or 0) + 1,
        total=stored.practice_total,
        has_next=is_over and boards.has_word_after(stored),
        is_mastered=is_right and mastery.was_mastered_on(stored),
        **shown,
    )
