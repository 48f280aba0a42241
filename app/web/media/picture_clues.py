"""Sending picture clues. A board's has an address of the game, which tells nothing of the word."""

import regex
from flask import Blueprint, Response, url_for

from app.engine.languages import ENGLISH
from app.services.media import picture_clues
from app.services.play import moves
from app.services.rooms.access import hosted_room
from app.storage.models import Room
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.words.media import Media
from app.words.pictures import picture_for, picture_path

blueprint = Blueprint("picture_clues", __name__)

# \X is one character as it is seen, such as a whole family, flag or keycap.
_A_FEW_EMOJI = regex.compile(
    r"(?:(?=\p{Extended_Pictographic}|\p{Regional_Indicator}|.\ufe0f?\u20e3)\X\s*){1,4}"
)


@blueprint.get("/games/<id:game_id>/picture")
@open_to(Who.PLAYER)
def of_board(game_id: str) -> Response:
    turn = moves.own_game(current_player(), game_id)
    return _send(picture_clues.of_board(turn.stored, turn.seat.room if turn.seat else None))


@blueprint.get("/rooms/<code>/words/<int:position>/picture")
@open_to(Who.OWNER, Who.CO_TEACHER)
def on_projector(code: str, position: int) -> Response:
    return _send(picture_clues.of_rooms_word(hosted_room(current_player(), code), position))


@blueprint.get("/picture-clues/<picture_id>")
@open_to(Who.ANYONE)
def for_teacher(picture_id: str) -> Response:
    """For pages that show the word too, since a shipped picture's id gives it away."""
    response = _send(picture_clues.for_teacher(current_player(), picture_id))
    if picture_path(picture_id):
        response.cache_control.max_age = 24 * 60 * 60  # a picker shows thirty of these at once
    return response


@blueprint.app_template_global()
def picture_named(name: str) -> str:
    """The address of the shipped picture that has this English name."""
    return url_for("picture_clues.for_teacher", picture_id=picture_for(name, ENGLISH.code))


def projector_picture(room: Room) -> str:
    """The address of the picture of the word that the class is on."""
    return url_for("picture_clues.on_projector", code=room.code, position=room.word_index)


@blueprint.app_template_test("emoji")
def is_only_emoji(clue: str) -> bool:
    return bool(_A_FEW_EMOJI.fullmatch(clue))


def _send(picture: Media) -> Response:
    return Response(picture.content, mimetype=picture.content_type)
