"""The board as templates get it. The word is not in it until the game is over."""

from dataclasses import dataclass

from app.engine.alphabet import Alphabet
from app.engine.game import Status
from app.storage.games import StoredGame
from app.web.board.keyboard import Keyboard, keyboard_for
from app.web.board.messages import Message, message_for
from app.web.board.tiles import Tile, row_length, spoken_mask, tile_groups
from app.web.pictures import Picture, picture_or_default


@dataclass(frozen=True)
class Board:
    id: str
    alphabet: Alphabet
    status: Status
    lives: int
    lives_left: int
    wrong: int
    misses: list[str]
    mask: str
    spoken_mask: str
    tile_groups: list[list[Tile]]
    row_length: int
    clue: str
    offers_clue: bool
    keyboard: Keyboard
    picture: Picture
    message: Message
    is_over: bool
    answer: str | None


def board_for(stored: StoredGame, refusal: str = "") -> Board:
    game = stored.game
    holds_clue_back = stored.clue_on_request and not (game.asked_for_clue or game.is_over)
    return Board(
        id=stored.public_id,
        alphabet=game.word.alphabet,
        status=game.status,
        lives=game.rules.lives,
        lives_left=game.lives_left,
        wrong=game.wrong_count,
        misses=[miss.text for miss in game.misses],
        mask=game.mask,
        spoken_mask=spoken_mask(game),
        tile_groups=tile_groups(game),
        row_length=row_length(game),
        clue="" if holds_clue_back else stored.clue,
        offers_clue=holds_clue_back and bool(stored.clue),
        keyboard=keyboard_for(game),
        picture=picture_or_default(stored.picture),
        message=message_for(game, refusal),
        is_over=game.is_over,
        answer=game.word.text if game.is_over else None,
    )
