"""What the last move did, in words."""

from dataclasses import dataclass

from app.engine.game import HINTS, Game, Move, MoveKind, Status
from app.sentences import Sentence, plural, sentence
from app.web.translation import Translatable, translate

_ENDINGS = {
    MoveKind.GIVE_UP: sentence("You gave up on this one."),
    MoveKind.TIME_OUT: sentence("Time is up!"),
    MoveKind.STOP: sentence("This word is closed."),
}


@dataclass(frozen=True)
class Message:
    tone: str  # start, hit, miss, refused, won or lost
    text: str  # in the reader's language

    @classmethod
    def of(cls, tone: str, *sentences: Translatable) -> "Message":
        """Says the sentences one after another, leaving out any that is empty."""
        return cls(tone, " ".join(translate(each) for each in sentences if each))


def message_for(game: Game, refusal: Translatable) -> Message:
    """The board's message. It comes from the game, so a reload or a second tab says the same."""
    if game.is_over:
        return Message.of(game.status.value, refusal, *_ending(game))
    if refusal:
        return Message.of("refused", refusal, sentence("No life lost."))
    last = game.moves[-1] if game.moves else None
    if last and last.kind in HINTS:
        return Message.of("start", _hint(last))
    if not game.guesses:
        vowel_note = sentence("Each + is a vowel.") if game.rules.vowel_help else ""
        return Message.of("start", _invitation(game), vowel_note)
    return verdict_on(game, game.guesses[-1])


def verdict_on(game: Game, guess: Move) -> Message:
    if game.is_hit(guess):
        return Message.of("hit", _hit(guess.text, game.word.keys.count(guess.text)))
    return Message.of("miss", _miss(game, guess))


def _invitation(game: Game) -> Sentence:
    if game.word.alphabet.patterns:
        return sentence("Pick a letter or a pattern.")
    return sentence("Pick a letter to begin.")


def _hint(hint: Move) -> Sentence:
    if hint.kind is MoveKind.SUGGESTION:
        return sentence("Hint: “%(letter)s” is a good one to try.", letter=hint.text)
    return sentence("Hint: here is “%(letter)s”, for one life.", letter=hint.text)


def _hit(letter: str, times: int) -> Sentence:
    if times == 1:
        return sentence("Yes! “%(letter)s” is there.", letter=letter)
    if times == 2:
        return sentence("Yes! “%(letter)s” is there twice.", letter=letter)
    return plural(
        "Yes! “%(letter)s” is there %(num)s time.",
        "Yes! “%(letter)s” is there %(num)s times.",
        times,
        letter=letter,
    )


def _miss(game: Game, guess: Move) -> Sentence:
    if guess.kind is MoveKind.LETTER and game.word.alphabet.patterns:
        # There may be an s, inside a tile for sh.
        return sentence("No “%(letter)s” tile in this one.", letter=guess.text)
    if guess.kind is MoveKind.LETTER:
        return sentence("No “%(letter)s” in this one.", letter=guess.text)
    return sentence("No, it is not “%(word)s”.", word=guess.text)


def _ending(game: Game) -> list[Sentence]:
    if game.ended_by:
        return [_ENDINGS[game.ended_by]]
    if game.status is Status.LOST:
        return [_miss(game, game.misses[-1]), sentence("Out of lives!")]
    if not game.misses:
        return [sentence("You won with no misses!")]
    return [
        plural(
            "You won with %(num)s life to spare!",
            "You won with %(num)s lives to spare!",
            game.lives_left,
        )
    ]
