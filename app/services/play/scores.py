"""The score panel of the classic CGI hangman, with a streak added."""

from dataclasses import dataclass

from app.storage.games import StoredGame
from app.storage.totals import totals_beside


@dataclass(frozen=True)
class Score:
    word_number: int
    games_won: int
    streak: int
    wrong_guesses: int
    # Wrong guesses per word. As in the classic, "current" counts this game and "overall" does not.
    current_average: float
    overall_average: float | None


def score_beside(stored: StoredGame) -> Score:
    totals, game = totals_beside(stored), stored.game
    others = totals.other_games
    return Score(
        word_number=totals.word_number,
        games_won=totals.won,
        streak=totals.streak,
        wrong_guesses=game.wrong_count,
        current_average=(totals.wrong_in_other_games + game.wrong_for_score) / (others + 1),
        overall_average=totals.wrong_in_other_games / others if others else None,
    )
