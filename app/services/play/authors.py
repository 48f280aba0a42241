"""A practice game holds a copy of a teacher's word. This traces it to her, and takes it back."""

from sqlalchemy import delete, select, update

from app.services.results.missed_words import PRACTICE_PREFIX
from app.storage.database import db
from app.storage.models import GameRow, OwnList, Room, Seat
from app.storage.models.base import new_public_id
from app.words.builtin import builtin_lists

# The `list_id` of a game that still counts in its player's totals, but can no longer be opened.
ERASED = "erased"
_COPIED_TEXTS = (
    *("word", "patterns", "title", "clue", "note"),
    *("clue_picture", "recording", "said_as"),
)


def author_of(list_id: str) -> int | None:
    """Who shared this list for practice, or made the room whose missed words it holds."""
    if list_id in builtin_lists():
        return None
    seat_id = list_id.removeprefix(PRACTICE_PREFIX)
    sharer = select(OwnList.owner_id).filter_by(practice_id=list_id)
    host = select(Room.owner_id).join(Seat).where(Seat.public_id == seat_id)
    return db.session.scalar(sharer.union_all(host))


def erase_words_of(author_id: int) -> None:
    """Leaves only the results of others' games on these words. Call it in a transaction."""
    # A pupil's practice is in their attempts, so nothing of its boards need stay.
    db.session.execute(delete(GameRow).filter_by(author_id=author_id, player_id=None))
    ids = db.session.scalars(select(GameRow.id).filter_by(author_id=author_id)).all()
    texts = dict.fromkeys(_COPIED_TEXTS, "")
    blank: dict[str, object] = {**texts, "moves": [], "chosen_groups": None, "list_id": ERASED}
    # With a new address, a page that is still open can neither show the game nor move in it.
    if rows := [{"id": it, "public_id": new_public_id(), **blank} for it in ids]:
        db.session.execute(update(GameRow), rows)
