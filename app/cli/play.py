"""`hangman play`: the terminal game."""

import sys
from pathlib import Path
from random import Random

import click

from app.cli.dictionaries import DICTIONARY_PATH, DictionaryCommand, language_option, lives_argument
from app.engine.alphabet import Alphabet
from app.engine.game import Game, Rules
from app.engine.languages import ENGLISH
from app.engine.text import count_of
from app.engine.word import MAX_WORD_LENGTH, Word
from app.terminal.figures import DEFAULT_FIGURE, FIGURES
from app.terminal.interactive import Screen, play_by_keys
from app.terminal.keys import key_presses
from app.terminal.protocol import Host, InputEnded, host_game, lines_from
from app.words.builtin import DICTIONARY_LANGUAGES, builtin_lists, medium_list_id
from app.words.dictionary_line import WordFilter
from app.words.sampling import sample_word

_CHEATERS_TITLE = "Hangman, against a host who cheats"


@click.command(cls=DictionaryCommand)
@click.argument("dictionary", metavar="[DICT]", type=DICTIONARY_PATH, required=False)
@lives_argument
@click.option("--vowels", is_flag=True, help="Show each hidden vowel as +.")
@click.option("--cheat", is_flag=True, help="Play a host who keeps changing the word.")
@click.option("--length", type=int, metavar="L", help="Play a word of L letters.")
@click.option("--seed", metavar="S", help="Play the same game whenever S is the same.")
@click.option(
    "--figure", type=click.Choice(list(FIGURES)), default=DEFAULT_FIGURE, show_default=True
)
@language_option
def play(
    dictionary: Path | None,
    lives: int,
    vowels: bool,
    cheat: bool,
    length: int | None,
    seed: str | None,
    figure: str,
    alphabet: Alphabet | None,
) -> None:
    """Play in the terminal, or through pipes.

    DICT has one word a line; without it, the words are built in. The Nth wrong guess loses.
    """
    if length is not None and not 2 <= length <= MAX_WORD_LENGTH:
        raise click.ClickException(f"--length must be from 2 to {MAX_WORD_LENGTH}.")
    wanted, rules, dice = WordFilter(alphabet, length), Rules(lives, vowels), Random(seed)
    if cheat:
        _play_cheater(dictionary, wanted, rules, dice, figure)
    else:
        word = sample_word(dictionary, wanted, dice) if dictionary else _builtin_word(wanted, dice)
        _run(Game(word, rules), Game.guess, figure, "Hangman")


def _builtin_word(wanted: WordFilter, dice: Random) -> Word:
    alphabet = wanted.alphabet or ENGLISH
    if alphabet.code not in DICTIONARY_LANGUAGES:
        raise click.ClickException(f"There are no built-in {alphabet.name} words; name a file.")
    words = builtin_lists()[medium_list_id(alphabet.code)]
    entries = words.by_length.get(wanted.length) if wanted.length else words.entries
    if not entries:
        raise click.ClickException(f"No built-in word has {count_of(wanted.shortest, 'letter')}.")
    return words.word_of(dice.choice(entries))


def _play_cheater(
    dictionary: Path | None, wanted: WordFilter, rules: Rules, dice: Random, figure: str
) -> None:
    # Imported here, so that a fair game does not wait for them.
    from app.engine.cheater import cheat, opening_stand_in
    from app.engine.review import cheaters_hand
    from app.terminal.reports import hand_report
    from app.words.lexicons import lexicon_from

    def host(game: Game, typed: str) -> Game:
        return cheat(game, typed, lexicon, dice.choice)

    lexicon = lexicon_from(dictionary, wanted)
    opening = Game(opening_stand_in(lexicon, wanted.length, dice.choice), rules)
    finished = _run(opening, host, figure, _CHEATERS_TITLE)
    # The line protocol has no place for it on standard output.
    click.echo("\n" + hand_report(cheaters_hand(finished, lexicon)), err=not _at_a_terminal())


def _run(game: Game, host: Host, figure: str, title: str) -> Game:
    try:
        if not _at_a_terminal():
            return host_game(game, host, lines_from(sys.stdin.buffer), sys.stdout)
        with key_presses() as keys:
            return play_by_keys(game, host, keys, Screen(FIGURES[figure], sys.stdout, title))
    except InputEnded as error:
        raise click.ClickException(str(error)) from None


def _at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
