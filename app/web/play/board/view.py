"""The board as templates get it. The word is not in it until it may be shown."""

from dataclasses import replace
from typing import NamedTuple

from flask import url_for

from app.engine.alphabet import Alphabet
from app.engine.game import Game, Rules, Status
from app.engine.word import Word
from app.services.media.picture_clues import holds_clue_back
from app.services.play.coach import has_dictionary
from app.storage.games import StoredGame
from app.web.play.board.keyboard import Keyboard, keyboard_for
from app.web.play.board.messages import Message, message_for
from app.web.play.board.tiles import Tile, row_length, spoken_mask, tile_groups
from app.web.play.pictures import Picture, picture_or_default
from app.web.translation import Translatable
from app.web.voice.button import Sounds, sounds_of_board


class Actions(NamedTuple):
    """Where each of the board's forms goes. One with no address is left out."""

    guess: str
    clue: str = ""
    hint: str = ""
    give_up: str = ""
    keyboard: str = ""
    offers_whole_word: bool = True


class Board(NamedTuple):
    id: str
    url: str
    move_count: int
    alphabet: Alphabet
    status: Status
    lives: int
    lives_left: int
    lives_lost: int
    wrong: int
    hints: int
    misses: list[str]
    mask: str
    spoken_mask: str
    tile_groups: list[list[Tile]]
    row_length: int
    clue: str
    clue_picture: str  # its address
    sounds: Sounds
    offers_clue: bool
    offers_hint: bool
    offers_coach: bool
    keyboard: Keyboard
    picture: Picture
    message: Message
    actions: Actions
    takes_guesses: bool
    answer: str | None
    beside_answer: str


def board_for(
    stored: StoredGame, refusal: Translatable = "", *, keeps_secret: bool = False
) -> Board:
    """What the player may see. `keeps_secret` hides a finished word that others are still on."""
    game = stored.game
    shown = covered(game) if keeps_secret and game.is_uncovered else game
    answer = game.word.text if game.is_over and not keeps_secret else None
    is_held_back = holds_clue_back(stored, shows_answer=bool(answer))
    url = url_for("games.show", game_id=stored.public_id)
    return Board(
        id=stored.public_id,
        url=url,
        move_count=len(game.moves),
        alphabet=game.word.alphabet,
        status=game.status,
        lives=game.rules.lives,
        lives_left=game.lives_left,
        lives_lost=game.lives_lost,
        wrong=game.wrong_count,
        hints=game.hint_count,
        misses=[miss.text for miss in shown.misses],
        mask=shown.mask,
        spoken_mask=spoken_mask(shown),
        tile_groups=tile_groups(shown),
        row_length=row_length(shown),
        clue="" if is_held_back else stored.clue,
        clue_picture=f"{url}/picture" if stored.clue_picture and not is_held_back else "",
        sounds=sounds_of_board(stored, shows_answer=bool(answer)),
        offers_clue=is_held_back and bool(stored.clue or stored.clue_picture) and not game.is_over,
        offers_hint=game.offers_hint,
        offers_coach=has_dictionary(game) and bool(game.guesses),
        keyboard=keyboard_for(shown),
        picture=picture_or_default(stored.picture),
        message=message_for(game, refusal),
        actions=_actions_under(url),
        takes_guesses=not game.is_over,
        answer=answer,
        beside_answer=beside_answer(game.word, stored.note) if answer else "",
    )


def beside_answer(word: Word, note: str) -> str:
    """The word as it was written, with its other forms and its note. Empty if it has neither."""
    comma = "," if note.startswith("-") else ""  # as a plural is written: "der Hund, -e"
    return f"{word.written}{comma} {note}".strip() if word.source or note else ""


def covered(game: Game) -> Game:
    """The game as it was before any move or help, so a neighbour sees only the word's shape."""
    return replace(game, rules=Rules(game.rules.lives), moves=())


def _actions_under(url: str) -> Actions:
    return Actions(
        f"{url}/guess", f"{url}/clue", f"{url}/hint", f"{url}/give-up", f"{url}/keyboard"
    )
