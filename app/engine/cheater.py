"""A host who commits to no word, only to answers that some real word would have given.

Its game is an ordinary Game. The word is a stand-in that fits every answer so far, and each
move replaces it, so the mask, the win and the count of misses need no rules of their own.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from app.engine.errors import LastLetter, NoSuchWord
from app.engine.forcing import hardest_replies
from app.engine.game import Game, Move, MoveKind
from app.engine.lexicon import Lexicon
from app.engine.position import Position
from app.engine.shelf import cells_of
from app.engine.view import PlayerView, stands_for_letter
from app.engine.word import Word
from app.sentences import plural, sentence

# Picks one of the words at random, as `random.choice` and `secrets.choice` do.
Choose = Callable[[Sequence[str]], str]


def opening_stand_in(lexicon: Lexicon, length: int | None, choose: Choose) -> Word:
    """The word to start a cheater's game with. With no length, that of a random word."""
    shelves = lexicon.shelves.values()
    texts = [text for shelf in shelves if length in (None, shelf.length) for text in shelf.texts]
    if texts:
        return Word(choose(texts), lexicon.alphabet)
    if length is None:
        raise NoSuchWord(sentence("The dictionary has no word."))
    raise NoSuchWord(
        plural(
            "The dictionary has no word of %(num)s letter.",
            "The dictionary has no word of %(num)s letters.",
            length,
        )
    )


def cheat(game: Game, typed: str, lexicon: Lexicon, choose: Choose) -> Game:
    """`game.guess(typed)`, with the word changed to make the guess as useless as it can be."""
    fair = game.guess(typed)
    stand_ins = _best_stand_ins(possible_stand_ins(game, lexicon), fair.moves[-1])
    if not stand_ins:
        return fair
    return _with_stand_in(fair, choose(stand_ins))


def give_hint(game: Game, lexicon: Lexicon, choose: Choose) -> Game:
    """`game.take_hint()`. The letter then shows, so every later stand-in has it in those places.

    "That is the last letter" is an answer too, so it is given only if it is true of every word.
    """
    try:
        return game.take_hint()
    except LastLetter:
        texts = possible_stand_ins(game, lexicon).texts
        others = [text for text in texts if len(_with_stand_in(game, text).hidden_keys) > 1]
        if not others:
            raise
        return _with_stand_in(game, choose(others)).take_hint()


def possible_stand_ins(game: Game, lexicon: Lexicon) -> Position:
    """The words that would have looked the same so far, down to capitals and accents."""
    position = lexicon.position(PlayerView.of(game))
    words = position.words
    for place, cell in enumerate(filter(stands_for_letter, cells_of(game.mask, lexicon.alphabet))):
        if words and cell.key:
            words &= position.shelf.written_with(cell.text, place)
    return replace(position, words=words)


def _with_stand_in(game: Game, text: str) -> Game:
    return replace(game, word=replace(game.word, text=text))


def _best_stand_ins(position: Position, guess: Move) -> list[str]:
    if not position.words:
        return []
    shelf = position.shelf
    if guess.kind is MoveKind.WORD:
        return shelf.texts_of(position.words & ~shelf.spelled(shelf.alphabet.spell(guess.text)))
    return [text for reply in hardest_replies(position, guess.text) for text in reply.texts]
