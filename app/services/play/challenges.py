"""Setting a word for friends, and seeing how they did."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, case, delete, select, update

from app.engine.game import RULES_VERSION, Game, MoveKind, Rules, Status, word_under
from app.engine.languages import alphabet_for
from app.engine.notation.forms import forms_of
from app.engine.text import tidy
from app.engine.word import Word, accept_word
from app.sentences import sentence
from app.services.errors import NotFound, Refused, as_field_error
from app.services.public_text import accept_clue, accept_name, require_fit
from app.services.school import quotas
from app.services.school.permissions import policy
from app.services.voice import ahead
from app.services.voice.clips import Source
from app.storage.database import db, transaction
from app.storage.games import StoredGame, add_game, apply_move, latest_game
from app.storage.models import Challenge, GameRow, Player
from app.storage.players import lock_player
from app.words.word_list import Entry, WordList


@dataclass(frozen=True)
class Invitation:
    """What anyone with the link may know."""

    public_id: str
    clue: str
    lives: int
    is_own: bool
    own_game_id: str | None


@dataclass(frozen=True)
class Attempt:
    name: str
    status: Status
    wrong_guesses: int
    hints: int
    is_you: bool
    gave_up: bool


def create_challenge(
    owner_id: int, text: str, clue: str, language: str, rules: Rules, *, says_words: bool = False
) -> Challenge:
    quotas.allow_challenge(owner_id)
    word = _accept_word(text, language)
    language = word.alphabet.code
    challenge = Challenge(
        owner_id=owner_id,
        word=word.written,
        clue=accept_clue(clue, language),
        language=language,
        lives=rules.lives,
        says_words=says_words,
        rules_version=RULES_VERSION,
    )
    with transaction():
        db.session.add(challenge)
    _prepare_sounds(challenge)
    return challenge


def change_language(challenge: Challenge, language: str) -> None:
    """Only until someone has played, so that everyone has the same keys."""
    word = _accept_word(challenge.word, language)
    require_fit("clue", challenge.clue, word.alphabet.code)
    if latest_game(GameRow.challenge_id == challenge.id):
        raise Refused("language", sentence("Someone has played this word, so its keys must stay."))
    with transaction():
        challenge.language = word.alphabet.code
    _prepare_sounds(challenge)


def opening_game(challenge: Challenge) -> Game:
    word = word_under(challenge.rules_version, challenge.word, alphabet_for(challenge.language))
    return Game(word, Rules(challenge.lives), rules_version=challenge.rules_version)


def own_challenges(player_id: int | None) -> list[Challenge]:
    """The challenges that the player set, newest first."""
    statement = select(Challenge).filter_by(owner_id=player_id).order_by(Challenge.id.desc())
    return list(db.session.scalars(statement))


def own_challenge(player_id: int | None, public_id: str) -> Challenge:
    challenge = _find(public_id)
    if challenge.owner_id != player_id:
        raise NotFound
    return challenge


def invitation_to(player_id: int | None, public_id: str) -> Invitation:
    challenge = _find(public_id)
    attempt = _attempt_of(player_id, challenge) if player_id else None
    is_own = challenge.owner_id == player_id
    # On the setter's screen, a finished game is an earlier friend's, and shows the answer.
    is_open_to_them = attempt and not (is_own and attempt.game.is_over)
    return Invitation(
        public_id=challenge.public_id,
        clue=challenge.clue,
        lives=challenge.lives,
        is_own=is_own,
        own_game_id=attempt.public_id if attempt and is_open_to_them else None,
    )


def accept_challenge(player_id: int, public_id: str, name: str, picture: str) -> StoredGame:
    """Starts the player's one try at a challenge. Accepting again returns the same game.

    The setter's screen is passed from friend to friend, so there each has a try.
    """
    challenge = _find(public_id)
    quotas.allow_game(player_id)
    name = accept_name(name) if tidy(name) and policy().public_names else ""
    with transaction():
        lock_player(player_id)
        if player_id == challenge.owner_id:
            _make_way_for(name, challenge)
        return _attempt_of(player_id, challenge) or add_game(
            player_id,
            opening_game(challenge),
            picture=picture,
            clue=challenge.clue,
            says_words=challenge.says_words,
            challenge_id=challenge.id,
            player_name=name,
        )


def challenge_to_pass_on(stored: StoredGame) -> str | None:
    """The public id of the game's challenge, if it was played on the setter's screen."""
    own = select(Challenge.public_id).filter_by(id=stored.challenge_id, owner_id=stored.player_id)
    return db.session.scalar(own)


def attempts_at(challenge_id: int, viewer_id: int | None = None) -> list[Attempt]:
    """How each player did, best first. The guesses are left out, as they would show the word."""
    outcome_order = case(
        {Status.WON.value: 0, Status.PLAYING.value: 1}, value=GameRow.status, else_=2
    )
    rows = db.session.scalars(
        select(GameRow)
        .filter_by(challenge_id=challenge_id)
        .order_by(outcome_order, GameRow.lives_spent, GameRow.id)
    )
    return [
        Attempt(
            name=row.player_name if policy().public_names else "",
            status=Status(row.status),
            wrong_guesses=row.wrong_count,
            hints=row.hint_count,
            is_you=row.player_id == viewer_id,
            gave_up=row.status == Status.LOST and row.lives_spent < row.lives,
        )
        for row in rows
    ]


def delete_challenges(which: ColumnElement[bool]) -> None:
    """Deletes challenges, and their games, which copy the word. Call it in a transaction."""
    ids = select(Challenge.id).where(which)
    db.session.execute(delete(GameRow).where(GameRow.challenge_id.in_(ids)))
    db.session.execute(delete(Challenge).where(which))


def _accept_word(text: str, language: str) -> Word:
    with as_field_error("language"):
        alphabet = alphabet_for(language) if language else None
    with as_field_error("word"):
        word = accept_word(text, alphabet)
    # Brackets can hide a word from the filter that their forms then spell out.
    for form in dict.fromkeys([word.written, *forms_of(word.written)]):
        require_fit("word", form, word.alphabet.code)
    return word


def _prepare_sounds(challenge: Challenge) -> None:
    entries = (Entry(challenge.word, challenge.clue),)
    ahead.prepare(
        Source(challenge.owner_id, challenge_id=challenge.id),
        WordList("", "", alphabet_for(challenge.language), entries),
        with_clues=challenge.says_words,
    )


def _make_way_for(name: str, challenge: Challenge) -> None:
    """Gives the last friend's game to a guest of its own, out of reach of the setter's screen."""
    earlier = _attempt_of(challenge.owner_id, challenge)
    if earlier is None:
        return
    row = db.session.get_one(GameRow, earlier.id)
    if earlier.game.is_over or name not in {"", row.player_name}:
        apply_move(earlier, lambda game: game.cut_short(MoveKind.GIVE_UP))
        friend = Player()
        db.session.add(friend)
        db.session.flush()
        db.session.execute(update(GameRow).filter_by(id=earlier.id).values(player_id=friend.id))


def _find(public_id: str) -> Challenge:
    challenge = db.session.scalar(select(Challenge).filter_by(public_id=public_id))
    if challenge is None:
        raise NotFound
    return challenge


def _attempt_of(player_id: int, challenge: Challenge) -> StoredGame | None:
    return latest_game(GameRow.player_id == player_id, GameRow.challenge_id == challenge.id)
