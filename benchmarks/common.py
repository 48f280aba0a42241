"""What the benchmarks of the guesser, the cheater and the terminal game share."""

import re
import sys
from pathlib import Path

from app.engine.game import Game
from app.engine.guesser import next_letter
from app.engine.lexicon import Lexicon
from app.engine.strategies import Strategy
from app.engine.view import PlayerView
from app.terminal.protocol import Host

WAMERICAN = Path("/usr/share/dict/american-english")
BUILT_IN = Path(__file__).parents[1] / "app/words/dictionaries/en.txt"


def plain_words(default: Path = WAMERICAN) -> list[str]:
    """The lines that match ^[a-z]{2,}$ in the file named on the command line."""
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else default
    if not path.is_file():
        sys.exit(f"There is no {path}; name a dictionary, or install Debian's wamerican.")
    words = sorted(set(re.findall(r"(?m)^[a-z]{2,}$", path.read_text("latin-1"))))
    print(f"{len(words):,} words from {path}\n")
    return words


def finish(game: Game, host: Host, lexicon: Lexicon, strategy: Strategy) -> Game:
    while not game.is_over:
        game = host(game, next_letter(PlayerView.of(game), lexicon, strategy))
    return game
