"""The spelling page as templates get it. Until the word may be shown, nothing tells its length."""

import math
from functools import lru_cache
from typing import NamedTuple

from flask import session, url_for

from app.engine.alphabet import Alphabet
from app.engine.spelling.alignment import Place, align
from app.engine.spelling.check import letter_keys, sign_keys
from app.engine.task import Spelling, SpellingStep
from app.services.media.picture_clues import holds_clue_back
from app.services.rooms.cues import clue_to_spell_from
from app.storage.games import StoredGame
from app.web.play.board.view import beside_answer
from app.web.play.pictures import Picture, picture_or_default
from app.web.translation import Translatable
from app.web.voice.button import Sounds, sounds_of_board

_SHORTEST_ROW, _LONGEST_ROW = 7, 12
_ROWS_THAT_FIT, _ROWS_BESIDE_PATTERNS = 5, 3
_LONGEST_SPELLING = 200


class SpellingPage(NamedTuple):
    id: str
    url: str
    step: SpellingStep
    alphabet: Alphabet
    was_guessed: bool
    clue: str
    clue_picture: str  # its address
    sounds: Sounds
    says_itself: bool
    picture: Picture
    key_rows: list[list[str]]
    in_typing_order: bool
    so_far: str
    refusal: Translatable
    typed: str
    last_typed: str  # what `mistake` is about: the spelling, or a copy that went wrong
    answer: str | None
    beside_answer: str
    mistake: list[Place]


def spelling_page(
    stored: StoredGame, spelling: Spelling, refusal: Translatable, rooms_words: tuple[str, ...] = ()
) -> SpellingPage:
    """In a room the keys are made for all `rooms_words`, so that they tell nothing of this one."""
    word, step = stored.game.word, spelling.step
    shows_answer = step not in {SpellingStep.TYPE, SpellingStep.WAIT}
    if not shows_answer:
        stored = stored._replace(clue=clue_to_spell_from(stored.clue, word))
    shows_clue = not holds_clue_back(stored, shows_answer=False)
    so_far = typed_so_far(stored)
    last_typed = so_far if refusal else spelling.typed
    is_mistake = step is SpellingStep.COPY and last_typed
    in_typing_order = session.get("key_order") == "qwerty"
    url = url_for("games.show", game_id=stored.public_id)
    return SpellingPage(
        id=stored.public_id,
        url=url,
        step=step,
        alphabet=word.alphabet,
        was_guessed=stored.game.rules.task.asks_guessing,
        clue=stored.clue if shows_clue else "",
        clue_picture=f"{url}/picture" if stored.clue_picture and shows_clue else "",
        sounds=sounds_of_board(stored, shows_answer=shows_answer),
        says_itself=stored.says_words and step in {SpellingStep.TYPE, SpellingStep.COPY},
        picture=picture_or_default(stored.picture),
        key_rows=_key_rows(word.alphabet, rooms_words or (word.written,), in_typing_order),
        in_typing_order=in_typing_order,
        so_far=so_far,
        refusal=refusal,
        typed=spelling.typed,
        last_typed=last_typed,
        answer=word.text if shows_answer else None,
        beside_answer=beside_answer(word, stored.note) if shows_answer else "",
        mistake=align(last_typed, word.written, word.alphabet) if is_mistake else [],
    )


def keep_typing(stored: StoredGame, so_far: str) -> None:
    """In the cookie, so that with no script it survives hearing the word again, or a reload."""
    if so_far:
        session["typing"] = [stored.public_id, so_far[:_LONGEST_SPELLING]]
    else:
        session.pop("typing", None)


def typed_so_far(stored: StoredGame) -> str:
    """Nothing, if the class has gone on to another word since."""
    board, so_far = session.get("typing", ("", ""))
    return so_far if board == stored.public_id else ""


@lru_cache(maxsize=64)
def _key_rows(alphabet: Alphabet, words: tuple[str, ...], in_typing_order: bool) -> list[list[str]]:
    rows = [list(row) for row in alphabet.typing_rows] if in_typing_order else []
    placed = {key for row in rows for key in row}
    keys = [*letter_keys(alphabet, words), *sign_keys(alphabet, words)]
    most_rows = _ROWS_BESIDE_PATTERNS if alphabet.patterns else _ROWS_THAT_FIT
    length = max(_SHORTEST_ROW, math.ceil(len(keys) / most_rows), *map(len, rows))
    length, rest = min(length, _LONGEST_ROW), [key for key in keys if key not in placed]
    return rows + [rest[at : at + length] for at in range(0, len(rest), length)]
