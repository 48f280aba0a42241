"""The mask, as tiles to draw and as words to speak."""

from itertools import groupby
from typing import NamedTuple

from app.engine.alphabet import Cell
from app.engine.game import Game, MoveKind
from app.engine.text import graphemes
from app.engine.word import HIDDEN_LETTER, HIDDEN_VOWEL
from app.sentences import plural, sentence
from app.web.translation import translate

_KIND_OF_BLANK = {HIDDEN_LETTER: "blank", HIDDEN_VOWEL: "vowel"}
_UNCOVERING = frozenset({MoveKind.LETTER, MoveKind.HINT})
_SPOKEN_SIGNS = {
    HIDDEN_LETTER: sentence("blank"),
    HIDDEN_VOWEL: sentence("vowel"),
    " ": sentence("space"),
    "-": sentence("hyphen"),
    "'": sentence("apostrophe"),
    "’": sentence("apostrophe"),
}
# The style sheet has a tile size for rows of each of these lengths.
_ROW_LENGTHS = (6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 26)
_SHORT_PHRASE = 11
_ROWS_THAT_FIT = 4


class Tile(NamedTuple):
    face: str
    kind: str  # blank, vowel, found, new (found by the last move), or given
    is_pattern: bool = False  # never while it is hidden


def tile_groups(game: Game) -> list[list[Tile]]:
    """One group for each word of a phrase, so that a line breaks only between words."""
    words = groupby(game.cells, key=lambda cell: cell.text == " ")
    return [_tiles(game, list(cells)) for is_space, cells in words if not is_space]


def row_length(game: Game) -> int:
    """How many tiles a row must hold: a short phrase whole, and a long one in a few rows."""
    longest_word = max(len(word) for word in game.mask.split(" "))
    places = len(game.word.cells)
    # Lines that break between words are seldom full, so allow a quarter more.
    needed = max(longest_word, min(places, _SHORT_PHRASE), 1.25 * places / _ROWS_THAT_FIT)
    return next((length for length in _ROW_LENGTHS if length >= needed), _ROW_LENGTHS[-1])


def spoken_mask(game: Game) -> str:
    """The mask in words, as in "3 letters: c, blank, t". Screen readers skip underscores."""
    faces = [game.face_of(cell) for cell in game.cells]
    names = {sign: translate(name) for sign, name in _SPOKEN_SIGNS.items() if sign in faces}
    spelled = ", ".join(names.get(face) or _letter_by_letter(face) for face in faces)
    count = len(game.word.keys)
    if game.word.alphabet.patterns:
        said = plural(
            "%(num)s tile: %(spelled)s.", "%(num)s tiles: %(spelled)s.", count, spelled=spelled
        )
    else:
        said = plural(
            "%(num)s letter: %(spelled)s.", "%(num)s letters: %(spelled)s.", count, spelled=spelled
        )
    return translate(said)


def _letter_by_letter(face: str) -> str:
    """Read as words, the patterns er, ir and ur would all sound the same."""
    return " ".join(graphemes(face))


def _tiles(game: Game, cells: list[Cell]) -> list[Tile]:
    tiles = []
    for is_given, run in groupby(cells, key=lambda cell: cell.key is None):
        if is_given:
            # One tile for the run, or 2024 would read backwards in a right-to-left word.
            tiles.append(Tile("".join(cell.text for cell in run), "given"))
        else:
            tiles.extend(_letter_tile(game, cell) for cell in run)
    return tiles


def _letter_tile(game: Game, cell: Cell) -> Tile:
    face = game.face_of(cell)
    if face in _KIND_OF_BLANK:
        return Tile(face, _KIND_OF_BLANK[face])
    is_new = any(move.kind in _UNCOVERING and move.text == cell.key for move in game.moves[-1:])
    return Tile(face, "new" if is_new else "found", is_pattern=len(cell.key or "") > 1)
