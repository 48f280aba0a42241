"""Other things to play: the built-in themes, and lists that are shared for practice."""

from flask import Blueprint, render_template

from app.engine.game import Rules
from app.services.lists import catalogue, own_lists
from app.services.play import solo
from app.web.accounts.sessions import current_player
from app.web.play.pictures import picture_after
from app.words.builtin import builtin_lists

blueprint = Blueprint("picker", __name__)


@blueprint.get("/play")
def show() -> str:
    player_id = current_player()
    return render_template(
        "play/picker.html",
        word_lists=builtin_lists().values(),
        own_lists=own_lists.own_lists(player_id),
        **_usual_options(player_id),
    )


@blueprint.get("/p/<id:practice_id>")
def practice(practice_id: str) -> str:
    player_id = current_player()
    title, size = catalogue.practice_summary(practice_id)
    return render_template(
        "lists/practice.html",
        title=title,
        size=size,
        practice_id=practice_id,
        **_usual_options(player_id),
    )


def _usual_options(player_id: int | None) -> dict[str, object]:
    latest = solo.latest_solo_game(player_id)
    options = solo.usual_options(latest)
    return {"picture": picture_after(latest), "rules": options.rules if options else Rules()}
