"""The sound of a word or, with ?clue, its clue. An address names only a board or a position."""

from flask import Blueprint, Response, request

from app.sentences import sentence
from app.services.play import moves
from app.services.rooms import access
from app.services.voice import hearing
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.translation import translate
from app.words.media import Media

blueprint = Blueprint("sounds", __name__)


@blueprint.get("/games/<id:game_id>/say")
@open_to(Who.PLAYER)
def of_board(game_id: str) -> Response:
    turn = moves.own_game(current_player(), game_id)
    room = turn.seat.room if turn.seat else None
    return send_sound(hearing.of_board(turn.stored, room, is_clue="clue" in request.args))


@blueprint.get("/rooms/<code>/say/<int:position>")
@open_to(Who.OWNER, Who.CO_TEACHER)
def of_rooms_word(code: str, position: int) -> Response:
    room = access.hosted_room(current_player(), code)
    return send_sound(hearing.of_rooms_word(room, position, is_clue="clue" in request.args))


def send_sound(sound: Media) -> Response:
    """With no name, date or tag, which could tell the word. Safari plays only what has ranges."""
    response = Response(sound.content, mimetype=sound.content_type)
    response.make_conditional(request, accept_ranges=True, complete_length=len(sound.content))
    return response


@blueprint.app_errorhandler(hearing.NotReady)
def _not_ready(_: hearing.NotReady) -> Response:
    text = translate(sentence("The sound is not ready yet. Try again in a moment."))
    return Response(text, 503, {"Retry-After": "2"}, mimetype="text/plain")
