"""How often simulated players win when Play follows their level: python -m benchmarks.levels

The players are made up, not fitted to children. They show that the ladder finds very different
players' levels, and not which level a real child will reach.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import mean, median
from typing import NamedTuple

from app.engine.game import Game, Move, MoveKind, Rules, Status
from app.engine.languages import ALPHABETS, ENGLISH
from app.terminal.tables import table
from app.words import levels
from app.words.builtin import DEFAULT_LIST_ID, builtin_lists, themes_in

GAMES = 60
EARLY_GAMES = 10
SEEDS_IN_ENGLISH = 100
SEEDS_ELSEWHERE = 10


class Player(NamedTuple):
    names_picture: float  # the chance of knowing the word from its picture
    solves_clue: float  # or from its written clue
    spots_at: float  # the share of its letters that must show before the word is recognised
    strays: float  # the chance that a guess is any key at all


PLAYERS = {
    "common letters only": Player(0, 0, 1, 0),
    "weak": Player(0.6, 0.25, 0.8, 0.35),
    "middling": Player(0.85, 0.6, 0.6, 0.15),
    "strong": Player(0.98, 0.9, 0.4, 0.02),
}


@cache
def keys_by_frequency(language: str) -> list[str]:
    words = (it.word_of(entry) for it in themes_in(language) for entry in it.entries)
    counts = Counter(key for word in words for key in set(word.keys))
    return sorted(ALPHABETS[language].keys, key=lambda key: -counts[key])


def finish(game: Game, player: Player, knows_word: bool, chance: Random) -> Status:
    """They try the commonest letters until they know the word, and then its own."""
    keys = game.word.keys
    untried = [key for key in keys_by_frequency(game.word.alphabet.code) if key not in game.found]
    while not game.is_over:
        knows_word = knows_word or sum(key in game.found for key in keys) >= player.spots_at * len(
            keys
        )
        if chance.random() < player.strays:
            key = chance.choice(untried)
        else:
            key = next(key for key in untried if key in keys or not knows_word)
        untried.remove(key)
        game = Game(game.word, game.rules, (*game.moves, Move(MoveKind.LETTER, key)))
    return game.status


def career(player: Player, language: str, seed: int) -> Iterator[tuple[int, bool]]:
    """The level of each game, and whether it was won. Nobody takes a hint or asks for a clue."""
    chance, level, played = Random(seed), levels.FIRST_LEVEL, Counter[str]()
    for _ in range(GAMES):
        rung = levels.RUNGS[level]
        word_list = chance.choice(levels.least_played(levels.lists_for(rung, language), played))
        played[word_list.id] += 1
        entry = chance.choice(word_list.entries)
        helped = player.names_picture if entry.picture else player.solves_clue
        game = Game(word_list.word_of(entry), Rules(rung.lives, first_letter=rung.first_letter))
        status = finish(game, player, rung.shows_clue and chance.random() < helped, chance)
        yield level, status is Status.WON
        level = levels.level_after(level, status)


def share_won(player: Player, language: str, seeds: int) -> float:
    return mean(won for seed in range(seeds) for _, won in career(player, language, seed))


def share_won_without_levels(player: Player) -> float:
    chance, medium = Random(0), builtin_lists()[DEFAULT_LIST_ID]
    games = (Game(medium.word_of(entry), Rules()) for entry in medium.entries)
    return mean(finish(game, player, False, chance) is Status.WON for game in games)


def main() -> None:
    rows: list[list[str | int]] = []
    for name, player in PLAYERS.items():
        careers = [list(career(player, ENGLISH.code, seed)) for seed in range(SEEDS_IN_ENGLISH)]
        others = [share_won(player, it, SEEDS_ELSEWHERE) for it in ALPHABETS if it != ENGLISH.code]
        usual = levels.RUNGS[int(median(level for games in careers for level, _ in games))]
        rows.append(
            [
                name,
                f"{share_won_without_levels(player):.0%}",
                f"{mean(won for games in careers for _, won in games[:EARLY_GAMES]):.0%}",
                f"{mean(won for games in careers for _, won in games):.0%}",
                f"{min(others):.0%} to {max(others):.0%}",
                f"{usual.words}, {usual.lives} lives",
            ]
        )
    heads = [DEFAULT_LIST_ID, f"First {EARLY_GAMES}", f"All {GAMES}", "Other languages"]
    print(table(["Player", *heads, "Median level"], rows))
    print(f"\n{SEEDS_IN_ENGLISH} players of each kind in English, {SEEDS_ELSEWHERE} in each other")


if __name__ == "__main__":
    main()
