"""A game's board, and everything that can be done on it. Anyone but its player gets a 404."""

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue

from app.engine.game import MoveKind
from app.services.classes.practice import boards
from app.services.errors import Refused
from app.services.play import moves, solo
from app.services.play.moves import Turn
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.live import wants_fragment
from app.web.play.board.keyboard import remember_choices
from app.web.play.board.refusals import back_to_board, take_refusal
from app.web.play.board.rendering import render_board
from app.web.play.board.sent_moves import sent_guess, sent_move
from app.web.rooms.pupil_view import render_seat
from app.web.translation import translate

blueprint = Blueprint("games", __name__, url_prefix="/games/<id:game_id>")


@blueprint.get("")
@open_to(Who.PLAYER)
def show(game_id: str) -> ResponseReturnValue:
    turn = moves.own_game(current_player(), game_id)
    if turn.seat:
        return forms.see_other("pupil.show", code=turn.seat.room.code)
    return render_board(turn.stored, take_refusal())


@blueprint.post("/guess")
@open_to(Who.PLAYER)
def guess(game_id: str) -> ResponseReturnValue:
    return _answer(moves.guess(current_player(), game_id, sent_guess()))


@blueprint.post("/clue")
@open_to(Who.PLAYER)
def ask_for_clue(game_id: str) -> ResponseReturnValue:
    return _answer(moves.ask_for_clue(current_player(), game_id))


@blueprint.post("/hint")
@open_to(Who.PLAYER)
def take_hint(game_id: str) -> ResponseReturnValue:
    return _answer(moves.take_hint(current_player(), game_id, sent_move(MoveKind.HINT)))


@blueprint.post("/give-up")
@open_to(Who.PLAYER)
def give_up(game_id: str) -> ResponseReturnValue:
    return _answer(moves.give_up(current_player(), game_id, sent_move(MoveKind.GIVE_UP)))


@blueprint.post("/keyboard")
@open_to(Who.PLAYER)
def change_keyboard(game_id: str) -> ResponseReturnValue:
    turn = moves.own_game(current_player(), game_id)
    remember_choices(forms.text_field("order"), forms.text_field("typing"))
    return _answer(turn)


@blueprint.post("/next")
@open_to(Who.PLAYER)
def next_word(game_id: str) -> ResponseReturnValue:
    previous = moves.own_game(current_player(), game_id).stored
    try:
        if previous.pupil_id:
            return _answer(Turn(boards.board_after(previous) or previous))
        return _answer(Turn(solo.next_game(previous)))
    except Refused as error:
        return _answer(Turn(previous, refusal=translate(error)))


def board_url(turn: Turn) -> str:
    if turn.seat:
        return url_for("pupil.show", code=turn.seat.room.code)
    return url_for("games.show", game_id=turn.stored.public_id)


def _answer(turn: Turn) -> ResponseReturnValue:
    if wants_fragment():
        if turn.seat:
            return render_seat(turn.seat, turn.refusal, turn.current_board)
        return render_board(turn.stored, turn.refusal)
    return back_to_board(board_url(turn), turn.refusal)
