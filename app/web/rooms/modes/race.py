"""Race: the projector shows the word's blanks and the track, then its answer and the leaders."""

from collections.abc import Sequence
from zlib import crc32

from flask import url_for

from app.engine.game import Game
from app.sentences import sentence
from app.services.results import progress, ranking
from app.services.results.ranking import Rank
from app.services.rooms import answer_visibility, boards, cues, track, words
from app.services.rooms.modes import mode_of
from app.services.rooms.modes.teacher_led import next_position
from app.storage.games import StoredGame
from app.storage.models import Room, Seat
from app.storage.models.rooms import Phase
from app.web.media.picture_clues import projector_picture
from app.web.play.board.messages import Message, verdict_on
from app.web.play.board.tiles import row_length, spoken_mask, tile_groups
from app.web.play.board.view import Board, beside_answer
from app.web.rooms.modes.base import ModeView
from app.web.translation import Translatable
from app.web.voice.button import Sounds, sounds_of_rooms_word
from app.words.pictures import picture_for
from app.words.word_list import ClueMode, Entry


class RaceView(ModeView):
    host_template = "rooms/modes/race.html"

    def host_context(self, room: Room, seats: Sequence[Seat], refusal: str) -> dict[str, object]:
        if room.phase == Phase.LOBBY:
            return {}
        return {
            "completion": progress.completion_of(room),
            "is_last_word": next_position(room) is None,
            **(_open_word(room, seats) if room.phase == Phase.OPEN else _closed_word(room)),
        }

    def pupils_board(
        self, seat: Seat, stored: StoredGame, board: Board, refusal: Translatable
    ) -> Board:
        if not mode_of(seat.room).may_play_on(seat.room, stored):
            return board
        actions, message = board.actions._replace(give_up=""), _for_fun(stored.game, refusal)
        return board._replace(takes_guesses=True, actions=actions, message=message)

    def waits_for_teacher(self, board: Board) -> bool:
        return not board.takes_guesses

    def rank_of(self, seat: Seat) -> Rank | None:
        if seat.room.phase == Phase.OPEN or seat.room.is_for_marks:
            return None
        ranks = ranking.ranking(seat.room)
        own = next((rank for rank in ranks if rank.seat_id == seat.id), None)
        return own._replace(place=None) if own and own not in ranking.placed(ranks) else own


def _open_word(room: Room, seats: Sequence[Seat]) -> dict[str, object]:
    entry = words.entry_at(room, room.word_index)
    game = words.new_game(room, entry)
    blanks = {
        "mask": game.mask,
        "spoken_mask": spoken_mask(game),
        "tile_groups": tile_groups(game),
        "row_length": row_length(game),
        "alphabet": game.word.alphabet,
    }
    shows_clues = room.clue_mode == ClueMode.AT_ONCE
    clue = entry.clue if shows_clues else ""
    if not room.asks_guessing:
        clue = cues.clue_to_spell_from(clue, game.word)
    return {
        "board": blanks,
        "clue": clue,
        "clue_picture": projector_picture(room) if shows_clues and entry.picture else "",
        "sounds": sounds_of_rooms_word(room, entry.recording, clue=clue),
        "runners": track.race_runners(room, _lined_up(room, seats)),
    }


def _lined_up(room: Room, seats: Sequence[Seat]) -> list[Seat]:
    """A big class starts in several files, so change who is in the back one from word to word."""
    return sorted(seats, key=lambda seat: crc32(f"{seat.id} {room.word_index}".encode()))


def _closed_word(room: Room) -> dict[str, object]:
    was_played = room.phase == Phase.REVEAL or boards.newest_in(room) is not None
    is_shown = was_played and answer_visibility.may_show(room, room.word_index)
    entry = words.entry_at(room, room.word_index)
    game = words.new_game(room, entry)
    word = game.word
    return {
        "answer": word.text if is_shown else "",
        "beside_answer": beside_answer(word, entry.note) if is_shown else "",
        "sounds": sounds_of_rooms_word(room, entry.recording, answer=word.text)
        if is_shown
        else Sounds(),
        "answer_picture": _picture_of(entry, room.language) if is_shown else "",
        "row_length": row_length(game),
        "leaders": ranking.leaders(ranking.ranking(room)) if room.shows_ranking else [],
        "podium_places": ranking.PODIUM_PLACES,
    }


def _picture_of(entry: Entry, language: str) -> str:
    """Its own, or the shipped one of that name, unless a clue may mean another kind of bat."""
    picture_id = entry.picture or (None if entry.clue else picture_for(entry.word, language))
    return url_for("picture_clues.for_teacher", picture_id=picture_id) if picture_id else ""


def _for_fun(game: Game, refusal: Translatable) -> Message:
    if refusal:
        return Message.of("refused", refusal)
    if len(game.tries) > len(game.guesses):
        return verdict_on(game, game.tries[-1])
    return Message.of("lost", sentence("No points, but keep guessing!"))
