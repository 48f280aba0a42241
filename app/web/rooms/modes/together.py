"""Together: the projector shows the class's board, and a pupil's keys are votes."""

from collections.abc import Sequence
from dataclasses import replace

from flask import url_for

from app.sentences import Sentence, sentence
from app.services.play import cheating_host
from app.services.rooms import boards
from app.services.rooms.modes import mode_of
from app.services.rooms.modes.teacher_led import next_position
from app.services.rooms.modes.together import team_on_turn
from app.storage.games import StoredGame
from app.storage.models import Room, Seat
from app.web.media.picture_clues import projector_picture
from app.web.play.board.messages import Message
from app.web.play.board.view import Actions, Board, board_for
from app.web.rooms.modes.base import ModeView
from app.web.translation import Translatable
from app.web.voice.button import Sounds, projectors_url, sounds_of_board


class TogetherView(ModeView):
    host_template = "rooms/modes/together.html"

    def host_context(self, room: Room, seats: Sequence[Seat], refusal: str) -> dict[str, object]:
        stored = boards.newest_in(room)
        voters = [seat for seat in seats if seat.team == team_on_turn(room)]
        return {
            "board": stored and _class_board(room, stored, refusal),
            "hand": cheating_host.cheaters_hand(stored) if stored else [],
            "is_last_word": next_position(room) is None,
            "team_on_turn": team_on_turn(room),
            "voters": len(voters),
            "voted": [seat for seat in voters if mode_of(room).vote_of(seat)],
        }

    def pupils_board(
        self, seat: Seat, stored: StoredGame, board: Board, refusal: Translatable
    ) -> Board:
        room, actions = seat.room, board.actions
        voting = Actions(actions.guess, keyboard=actions.keyboard, offers_whole_word=False)
        board = board._replace(actions=voting)
        if not board.takes_guesses:
            return board
        board = board._replace(sounds=Sounds())  # the teacher plays it, for everyone at once
        vote = mode_of(room).vote_of(seat)
        if refusal:
            message = Message.of("refused", refusal)
        elif vote or board.message.tone == "start":
            message = Message.of("start", _prompt(seat, vote))
        else:
            message = Message.of(board.message.tone, board.message.text, _prompt(seat, vote))
        is_resting = room.is_tied or seat.team != team_on_turn(room)
        keyboard = replace(board.keyboard, is_resting=is_resting).marking(vote)
        return board._replace(message=message, keyboard=keyboard)

    def waits_for_teacher(self, board: Board) -> bool:
        return True


def _prompt(seat: Seat, vote: str) -> Sentence:
    room, own_team = seat.room, seat.team + 1
    if room.is_tied:
        return sentence("It is a tie. Your teacher decides.")
    if seat.team != team_on_turn(room):
        return sentence(
            "Team %(choosing)s is choosing. You are in team %(team)s.",
            choosing=team_on_turn(room) + 1,
            team=own_team,
        )
    if vote:
        return sentence("You voted for “%(letter)s”. You may change.", letter=vote)
    if room.team_count:
        return sentence("Your turn, team %(team)s! Vote for a letter.", team=own_team)
    return sentence("Vote for a letter.")


def _class_board(room: Room, stored: StoredGame, refusal: str) -> Board:
    guess, clue, hint = (
        url_for(endpoint, code=room.code, game_id=stored.public_id)
        for endpoint in ("host.guess", "host.show_clue", "host.take_hint")
    )
    board = board_for(stored, refusal)
    board = board._replace(actions=Actions(guess, clue, hint if room.allows_hints else ""))
    if board.clue_picture:
        board = board._replace(clue_picture=projector_picture(room))
    sounds = sounds_of_board(
        stored, shows_answer=bool(board.answer), url=projectors_url(room, stored.word_index)
    )
    board = board._replace(sounds=sounds)
    if room.paused_at:
        return board._replace(takes_guesses=False, message=Message.of("start", sentence("Paused.")))
    if room.is_tied and not refusal:
        best = max(room.tally.values())
        tied = [letter for letter, votes in room.tally.items() if votes == best]
        tie = sentence("A tie between %(letters)s. The teacher decides!", letters=tied)
        return board._replace(
            message=Message.of("start", tie), keyboard=board.keyboard.marking(*tied)
        )
    return board
