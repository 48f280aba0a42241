"""The pictures and companions that a player has earned. The cookie keeps which companion is out."""

from typing import NamedTuple

from flask import Blueprint, render_template, session
from flask.typing import ResponseReturnValue

from app.sentences import Sentence, plural, sentence
from app.services.errors import Refused
from app.services.play import prizes
from app.services.play.prizes import Feat, Prize
from app.storage.games import StoredGame
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.media.picture_clues import picture_named
from app.web.play.new_game import starting_context
from app.web.play.pictures import all_pictures
from app.web.translation import page_alphabet
from app.words.levels import level_list_id

blueprint = Blueprint("collection", __name__, url_prefix="/collection")

_COMPANIONS = {
    "hedgehog": sentence("Hedgehog"),
    "penguin": sentence("Penguin"),
    "wolf": sentence("Wolf"),
    "owl": sentence("Owl"),
    "otter": sentence("Otter"),
    "unicorn": sentence("Unicorn"),
    "octopus": sentence("Octopus"),
    "dragon": sentence("Dragon"),
}


class ShownPrize(NamedTuple):
    id: str
    title: Sentence | str
    how: Sentence
    image: str  # a companion's address. A picture is drawn from its id


@blueprint.get("")
@open_to(Who.ANYONE)
def show() -> str:
    return _collection_page()


@blueprint.post("")
@open_to(Who.ANYONE)
def choose_companion() -> ResponseReturnValue:
    chosen = forms.text_field("companion")
    own = {it.id for it in prizes.earned(current_player()) if it.is_companion}
    if chosen and chosen not in own:
        error = Refused("companion", sentence("Choose one of the companions that you have earned."))
        return _collection_page(error), forms.UNPROCESSABLE
    session["companion"] = chosen
    return forms.see_other(".show")


def own_companion() -> ShownPrize | None:
    chosen = session.get("companion")
    return next((_shown(it) for it in prizes.PRIZES if it.id == chosen), None)


def prizes_for(stored: StoredGame) -> list[ShownPrize]:
    """What this game has earned. A first companion comes along without being asked."""
    new = prizes.earned_by(stored)
    for prize in new:
        if prize.is_companion:
            session.setdefault("companion", prize.id)
    return [_shown(it) for it in new]


def _collection_page(error: Refused | None = None) -> str:
    player_id = current_player()
    earned = prizes.earned(player_id)
    return render_template(
        "play/collection.html",
        error=error,
        earned=[_shown(it) for it in earned],
        to_come=[_shown(it) for it in prizes.PRIZES if it not in earned],
        companion=own_companion(),
        level_list_id=level_list_id(page_alphabet().code),
        **starting_context(player_id),
    )


def _shown(prize: Prize) -> ShownPrize:
    if not prize.is_companion:
        return ShownPrize(prize.id, all_pictures()[prize.id].title, _how_to_earn(prize), "")
    image = picture_named(prize.id)
    return ShownPrize(prize.id, _COMPANIONS[prize.id], _how_to_earn(prize), image)


def _how_to_earn(prize: Prize) -> Sentence:
    if prize.feat is Feat.WINS_IN_A_ROW:
        return plural("Win %(num)s word in a row", "Win %(num)s words in a row", prize.needs)
    if prize.feat is Feat.THEMES_FINISHED:
        return plural("Finish %(num)s theme", "Finish %(num)s themes", prize.needs)
    return plural(
        "Play the word of the day %(num)s day in a row",
        "Play the word of the day %(num)s days in a row",
        prize.needs,
    )
