"""The home page: Play, a word to carry on with, the word of the day, and themes."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.play.list_progress import Progress, progress_in
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.play.collection import own_companion
from app.web.play.daily import own_calendar
from app.web.play.dictionary_language import usual_dictionary_language
from app.web.play.new_game import starting_context
from app.web.play.pictures import DEFAULT_PICTURE, picture_or_default
from app.web.translation import page_alphabet
from app.words.builtin import themes_in
from app.words.levels import level_list_id

blueprint = Blueprint("home", __name__)

_THEMES_SHOWN = 6


@blueprint.get("/")
@open_to(Who.ANYONE)
def show() -> ResponseReturnValue:
    if "options" in request.args:  # their address in the first release
        return forms.see_other("new_game.options")
    player_id, language = current_player(), page_alphabet().code
    themes = themes_in(language)
    progress = progress_in(player_id, themes)
    starting = starting_context(player_id)
    picture = picture_or_default(str(starting["picture"]))
    return render_template(
        "play/home.html",
        hero=picture.id if picture.is_gentle else DEFAULT_PICTURE,
        level_list_id=level_list_id(language),
        calendar=own_calendar(usual_dictionary_language()),
        companion=own_companion(),
        themes=sorted(themes, key=lambda it: _place_of(progress[it.id]))[:_THEMES_SHOWN],
        progress=progress,
        **starting,
    )


def _place_of(progress: Progress) -> tuple[bool, float]:
    """Nearest to its end first. A finished theme makes room for a new one."""
    return progress.is_finished, -progress.won / progress.size
