from app.engine.game import Game, Rules
from app.engine.languages import alphabet_for
from app.engine.word import accept_word


def played(word, *guesses, language=None, **rules):
    game = Game(accept_word(word, alphabet_for(language) if language else None), Rules(**rules))
    for guess in guesses:
        game = game.guess(guess)
    return game
