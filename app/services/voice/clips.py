"""The clips in the database, which is also the queue of those to make. Every server shares it."""

import hmac
from collections.abc import Collection, Iterable
from datetime import timedelta
from typing import NamedTuple

from flask import current_app
from sqlalchemy import delete, func, select, update
from sqlalchemy.dialects import postgresql, sqlite

from app.clock import utc_now
from app.services.voice.voices import voice_for
from app.storage.database import db, transaction
from app.storage.games import StoredGame
from app.storage.models import Challenge, Clip, GameRow
from app.storage.urls import is_sqlite
from app.words.builtin import builtin_lists
from app.words.voice.phrases import Phrase

MOST_BYTES = 100 * 2**20  # about 10,000 words
_USUAL_BYTES = 10_000


class Source(NamedTuple):
    """Whose words these are, and where they are kept. Deleting that deletes their clips."""

    owner_id: int | None = None
    room_id: int | None = None
    list_id: int | None = None
    draft_id: int | None = None
    challenge_id: int | None = None
    game_id: int | None = None


class Order(NamedTuple):
    """What one clip is to say, and in which voice."""

    id: str
    voice: str
    text: str


def source_of_game(stored: StoredGame) -> Source:
    """For a game outside a room. It shares the clips of whoever set the word."""
    if stored.day or (stored.list_id and stored.list_id in builtin_lists()):
        return Source()
    if stored.challenge_id:
        setter = select(Challenge.owner_id).filter_by(id=stored.challenge_id)
        return Source(db.session.scalar(setter), challenge_id=stored.challenge_id)
    author_id = db.session.scalar(select(GameRow.author_id).filter_by(id=stored.id))
    return Source(author_id or stored.player_id, game_id=stored.id)


def orders_for(source: Source, phrases: Iterable[Phrase]) -> list[Order]:
    """One for each phrase that has a voice.

    Teachers share no clips, or how soon one was ready would tell who else has set that word.
    """
    phrases = list(dict.fromkeys(phrases))
    voices = {language: voice_for(language) for language in {it.language for it in phrases}}
    return [
        Order(_keyed_hash(f"{source.owner_id} {voice.stem} {text}"), voice.stem, text)
        for language, text in phrases
        if (voice := voices[language])
    ]


def queue(source: Source, orders: Collection[Order], *, is_urgent: bool = False) -> None:
    """A clip that is there already stays as it is, but now belongs to `source`."""
    now, asking = utc_now(), {**source._asdict(), "is_urgent": is_urgent}
    rows = [
        # A tick apart, so that the first words of a lesson are made first.
        {**order._asdict(), **asking, "asked_at": now + timedelta(microseconds=place)}
        for place, order in enumerate(orders)
    ]
    insert = (sqlite if is_sqlite(db.engine.url) else postgresql).insert(Clip)
    renewed = {name: insert.excluded[name] for name in (*asking, "asked_at")}
    with transaction():
        db.session.connection().execute(
            insert.on_conflict_do_update(index_elements=["id"], set_=renewed),
            sorted(rows, key=lambda row: str(row["id"])),  # one order of locking for everyone
        )


def sound_of(order: Order) -> bytes | None:
    with transaction():  # which ends, so that asking again sees what was made meanwhile
        return db.session.scalar(select(Clip.sound).filter_by(id=order.id))


def is_queued(order: Order) -> bool:
    """Whether it is waiting or has been made."""
    with transaction():
        return db.session.scalar(select(Clip.id).filter_by(id=order.id)) is not None


def next_order(voices: Collection[str]) -> Order | None:
    waiting = select(Clip.id, Clip.voice, Clip.text).where(Clip.size == 0, Clip.voice.in_(voices))
    first = waiting.order_by(Clip.is_urgent.desc(), Clip.asked_at).limit(1)
    with transaction():
        row = db.session.execute(first).first()
    return Order(*row) if row else None


def save(order: Order, sound: bytes) -> None:
    """If another server was quicker, its clip stays: somebody may have half of it already."""
    unmade = update(Clip).filter_by(id=order.id, size=0)
    with transaction():
        db.session.execute(unmade.values(sound=sound, size=len(sound), text=""))


def cancel(voice: str) -> None:
    """Empties a voice's queue. A clip is asked for again when somebody presses its button."""
    with transaction():
        db.session.execute(delete(Clip).filter_by(voice=voice, size=0))


def keep_only(list_id: int, orders: Iterable[Order]) -> None:
    """Deletes the clips of words that have left a list."""
    wanted = [order.id for order in orders]
    with transaction():
        db.session.execute(delete(Clip).where(Clip.list_id == list_id, Clip.id.not_in(wanted)))


def trim() -> None:
    """Deletes the clips that were asked for longest ago, until the rest fit in MOST_BYTES."""
    size = func.coalesce(func.nullif(Clip.size, 0), _USUAL_BYTES)
    so_far = func.sum(size).over(order_by=Clip.asked_at.desc()).label("so_far")
    newest_first = select(Clip.asked_at, so_far).subquery()
    too_old = select(func.max(newest_first.c.asked_at)).where(newest_first.c.so_far > MOST_BYTES)
    if cutoff := db.session.scalar(too_old):
        with transaction():
            db.session.execute(delete(Clip).where(Clip.asked_at <= cutoff))


def _keyed_hash(text: str) -> str:
    secret = current_app.config["SECRET_KEY"]
    key = secret if isinstance(secret, bytes) else secret.encode()
    return hmac.new(key, f"clip {text}".encode(), "sha256").hexdigest()[:32]
