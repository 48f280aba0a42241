"""Starting a game alone, and the page of options for it."""

from collections.abc import Mapping

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.game import DEFAULT_LIVES, Rules
from app.sentences import sentence
from app.services.errors import Refused
from app.services.play import moves, solo
from app.services.play.waiting_game import waiting_game
from app.storage.games import StoredGame
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.fields import Number, Switch, Text
from app.web.lists.groups import ticked_groups
from app.web.play.game_form import GameForm
from app.web.play.pictures import picture_or_default, pictures, usual_picture
from app.web.sent_forms import makes_one, see_made
from app.web.translation import page_alphabet
from app.words.builtin import DEFAULT_LIST_ID, builtin_title, graded_lists, medium_list_id
from app.words.levels import language_of_level_list, level_list_id
from app.words.phonics import is_phonics

blueprint = Blueprint("new_game", __name__)


class NewGameForm(GameForm):
    list_id = Text(DEFAULT_LIST_ID, name="list")
    length = Number(sentence("Length"))
    phonics_patterns = Switch()  # the picker's, which must not reach the other lists in its form
    parts_of = Text()  # the one list, of several in a form, that its groups and patterns are for

    def options(self) -> solo.Options:
        list_id = self.list_id.data
        if self.is_cheat and (language := language_of_level_list(list_id)):
            # The host chooses its own words, so it can follow no level.
            list_id = medium_list_id(language)
        has_parts = self.parts_of.data in {"", list_id}
        return solo.Options(
            list_id,
            self.rules(),
            self.picture.data,
            self.length.data,
            self.is_cheat,
            ticked_groups() if has_parts else (),
            self.say.data,
            (self.patterns.data and has_parts)
            or (self.phonics_patterns.data and is_phonics(list_id)),
            has_chosen_lives=self.lives.data is not None,
        )


@blueprint.get("/options")
@open_to(Who.ANYONE)
def options() -> str:
    """Filled in as for the game that led here, or else as for the latest."""
    player_id, game_id = current_player(), request.args.get("game")
    last = moves.own_game(player_id, game_id).stored if game_id else None
    return _options_page(last if last and last.list_id else solo.latest_solo_game(player_id))


@blueprint.post("/games")
@open_to(Who.ANYONE)
@makes_one
def start() -> ResponseReturnValue:
    try:
        chosen = NewGameForm.read().options()
        stored = solo.start_game(ensure_player(), chosen)
    except Refused as error:
        return _options_page(solo.latest_solo_game(current_player()), error), forms.UNPROCESSABLE
    return see_made("games.show", game_id=stored.public_id)


def starting_context(player_id: int | None) -> dict[str, object]:
    """What a page with a button that starts a game needs: the usual options, and a warning."""
    usual = solo.usual_options(player_id)
    return {
        "picture": usual_picture(player_id),
        "rules": usual.rules if usual else Rules(),
        "says_words": bool(usual and usual.says_words),
        "waiting": waiting_game(player_id),
    }


def _options_page(last: StoredGame | None, error: Refused | None = None) -> str:
    player_id, language = current_player(), page_alphabet().code
    kept = solo.options_of(last) if last else None
    word_lists: dict[str, object] = {level_list_id(language): sentence("My level")}
    word_lists |= {it.id: it.level_name for it in graded_lists(language)}
    if last and kept and kept.list_id not in word_lists:
        title = builtin_title(last.list_id or "") or last.title or sentence("The same list")
        word_lists[kept.list_id] = title
    unchosen = {"list": level_list_id(language), "picture": usual_picture(player_id)}
    return render_template(
        "play/options.html",
        error=error,
        typed={**unchosen, **(request.form.to_dict() if error else _as_fields(kept))},
        kept=kept,
        word_lists=word_lists,
        pictures=pictures(player_id).values(),
        waiting=waiting_game(player_id),
    )


def _as_fields(kept: solo.Options | None) -> Mapping[str, object]:
    if kept is None:
        return {}
    has_own_lives = kept.has_chosen_lives or kept.rules.lives != DEFAULT_LIVES
    return {
        "list": kept.list_id,
        "picture": picture_or_default(kept.picture).id,
        "lives": kept.rules.lives if has_own_lives else "",
        "vowels": kept.rules.vowel_help,
        "say": kept.says_words,
        "length": kept.length or "",
        "opponent": "cheat" if kept.is_cheat else "fair",
    }
