"""Challenge a friend. Anyone with the link may play; only its setter sees the results page."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.errors import Refused
from app.services.play import challenges
from app.services.play.challenge_preview import preview_of
from app.storage.models import Challenge
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.fields import Switch, Text
from app.web.play.board import tiles
from app.web.play.game_form import LivesForm
from app.web.play.pictures import usual_picture
from app.web.sent_forms import makes_one, see_made

blueprint = Blueprint("challenges", __name__)


class ChallengeForm(LivesForm):
    word = Text()
    clue = Text()
    language = Text()
    say = Switch()


@blueprint.get("/challenges")
@open_to(Who.ANYONE)
def new() -> str:
    return _new_page()


@blueprint.post("/challenges")
@open_to(Who.ANYONE)
@makes_one
def create() -> ResponseReturnValue:
    try:
        form = ChallengeForm.read()
        challenge = challenges.create_challenge(
            ensure_player(),
            text=form.word.data,
            clue=form.clue.data,
            language=form.language.data,
            rules=form.rules(),
            says_words=form.say.data,
        )
    except Refused as error:
        return _new_page(error), forms.UNPROCESSABLE
    return see_made(".results", challenge_id=challenge.public_id)


@blueprint.get("/challenges/<id:challenge_id>")
@open_to(Who.OWNER)
def results(challenge_id: str) -> str:
    return _results_page(challenges.own_challenge(current_player(), challenge_id))


@blueprint.post("/challenges/<id:challenge_id>/language")
@open_to(Who.OWNER)
def change_language(challenge_id: str) -> ResponseReturnValue:
    challenge = challenges.own_challenge(current_player(), challenge_id)
    try:
        challenges.change_language(challenge, forms.text_field("language"))
    except Refused as error:
        return _results_page(challenge, error), forms.UNPROCESSABLE
    return forms.see_other(".results", challenge_id=challenge_id)


@blueprint.get("/c/<id:challenge_id>")
@open_to(Who.LINK_HOLDER)
def invitation(challenge_id: str) -> str:
    return _invitation_page(challenge_id)


@blueprint.post("/c/<id:challenge_id>")
@open_to(Who.LINK_HOLDER)
@makes_one
def accept(challenge_id: str) -> ResponseReturnValue:
    try:
        name, player_id = forms.text_field("name"), ensure_player()
        stored = challenges.accept_challenge(
            player_id, challenge_id, name, usual_picture(player_id)
        )
    except Refused as error:
        return _invitation_page(challenge_id, error), forms.UNPROCESSABLE
    return see_made("games.show", game_id=stored.public_id)


def _new_page(error: Refused | None = None) -> str:
    return render_template(
        "play/challenges/new.html",
        error=error,
        typed=request.form,
        earlier=challenges.own_challenges(current_player()),
    )


def _results_page(challenge: Challenge, error: Refused | None = None) -> str:
    preview = preview_of(challenge)
    game = preview.game
    return render_template(
        "play/challenges/results.html",
        error=error,
        challenge=challenge,
        preview=preview,
        opening={
            "alphabet": game.word.alphabet,
            "mask": game.mask,
            "spoken_mask": tiles.spoken_mask(game),
            "tile_groups": tiles.tile_groups(game),
            "row_length": tiles.row_length(game),
        },
        attempts=challenges.attempts_at(challenge.id),
    )


def _invitation_page(challenge_id: str, error: Refused | None = None) -> str:
    return render_template(
        "play/challenges/invitation.html",
        error=error,
        typed=request.form,
        invitation=challenges.invitation_to(current_player(), challenge_id),
    )
