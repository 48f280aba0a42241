"""The home page, and the form on it that starts a game."""

from collections.abc import Mapping

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.errors import Refused
from app.services.play import solo
from app.storage.games import StoredGame
from app.web import forms
from app.web.accounts.sessions import current_player, ensure_player
from app.web.fields import Number, Switch, Text
from app.web.lists.groups import ticked_groups
from app.web.play.game_form import GameForm
from app.web.play.pictures import DEFAULT_PICTURE, picture_or_default, pictures
from app.web.sent_forms import makes_one, see_made
from app.words.builtin import DEFAULT_LIST_ID, GRADED_LIST_IDS, builtin_lists
from app.words.phonics import is_phonics

blueprint = Blueprint("home", __name__)


class NewGameForm(GameForm):
    list_id = Text(DEFAULT_LIST_ID, name="list")
    length = Number(sentence("Length"))
    phonics_patterns = Switch()  # the picker's, which must not reach the other lists in its form

    def options(self) -> solo.Options:
        return solo.Options(
            self.list_id.data,
            self.rules(),
            self.picture.data,
            self.length.data,
            self.is_cheat,
            ticked_groups(),
            self.say.data,
            self.patterns.data or (self.phonics_patterns.data and is_phonics(self.list_id.data)),
        )


@blueprint.get("/")
def show() -> str:
    return _home_page()


@blueprint.post("/games")
@makes_one
def start_game() -> ResponseReturnValue:
    try:
        options = NewGameForm.read().options()
        stored = solo.start_game(ensure_player(), options)
    except Refused as error:
        return _home_page(error), forms.UNPROCESSABLE
    return see_made("games.show", game_id=stored.public_id)


def _home_page(error: Refused | None = None) -> str:
    latest = solo.latest_solo_game(current_player())
    is_under_way = latest and latest.game.moves and not latest.game.is_over
    return render_template(
        "play/home.html",
        error=error,
        typed={"list": DEFAULT_LIST_ID, "picture": DEFAULT_PICTURE, **_choices(latest, error)},
        shows_options=error is not None or "options" in request.args,
        open_game_id=latest.public_id if latest and is_under_way else None,
        word_lists=[builtin_lists()[list_id] for list_id in GRADED_LIST_IDS],
        pictures=pictures().values(),
    )


def _choices(latest: StoredGame | None, error: Refused | None) -> Mapping[str, object]:
    """What the form shows: what was just refused, or else the player's usual options."""
    options = solo.usual_options(latest)
    if error or options is None:
        return request.form.to_dict()
    return {
        "list": options.list_id,
        "picture": picture_or_default(options.picture).id,
        "lives": options.rules.lives,
        "vowels": options.rules.vowel_help,
        "say": options.says_words,
        "length": options.length or "",
    }
