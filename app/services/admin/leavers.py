"""When a teacher leaves: handing their work to a colleague, and removing dormant accounts."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from sqlalchemy import or_, select, update

from app.clock import utc_now
from app.sentences import sentence
from app.services.admin import people
from app.services.admin.log import record
from app.services.admin.people import Summary
from app.services.classes import sharing
from app.services.errors import Refused
from app.services.lists.own_lists import contents_of
from app.services.media import uploads
from app.services.results.missed_words import PRACTICE_PREFIX
from app.storage.database import db, transaction
from app.storage.models import (
    Account,
    GameRow,
    OwnList,
    Player,
    PracticeList,
    Room,
    SchoolClass,
    Seat,
)

DORMANT_AFTER = timedelta(days=365)
MOST_DORMANT_AT_ONCE = 100


def classes_owned_by(account: Account) -> list[SchoolClass]:
    owned = select(SchoolClass).filter_by(owner_id=account.player_id)
    return list(db.session.scalars(owned.order_by(SchoolClass.name)))


def colleagues_of(account: Account) -> list[Account]:
    """Who may be handed their work. Only staff, since it holds pupils' names and marks."""
    others = select(Account).where(Account.is_staff, Account.player_id != account.player_id)
    return list(db.session.scalars(others.order_by(Account.name_key)))


def hand_over(
    by: Account, leaver: Account, colleague_id: str, class_ids: Collection[str], the_rest: bool
) -> Account:
    """Gives a colleague these classes, with their rooms and the lists that they practise.

    `the_rest` is the leaver's other lists, and their rooms that have no class.
    """
    colleague = next((it for it in colleagues_of(leaver) if it.public_id == colleague_id), None)
    if colleague is None:
        raise Refused("colleague", sentence("Choose the colleague who takes over."))
    classes = [it for it in classes_owned_by(leaver) if it.public_id in class_ids]
    lists = _lists_to_move(leaver, classes, the_rest)
    loose = select(Room).filter_by(owner_id=leaver.player_id, class_id=None)
    rooms = db.session.scalars(loose).all() if the_rest else []
    if not (classes or lists or rooms):
        raise Refused("class", sentence("Tick something to hand over."))
    entries = [entry for row in lists for entry in contents_of(row).entries]
    with transaction():
        for school_class in classes:
            sharing.hand_over(school_class, colleague.player_id)
        sharing.hand_over_rooms(rooms, colleague.player_id)
        uploads.keep_copies(colleague.player_id, entries, within_quota=False)
        for row in lists:
            row.owner_id = colleague.player_id
        _hand_over_practice_games(leaver.player_id, colleague.player_id)
        uploads.delete_unused(leaver.player_id)
        record(by, "handed over", name=leaver.name, colleague=colleague.name, count=len(classes))
    return colleague


def dormant_accounts() -> list[Summary]:
    """Unused for longest first. An administrator's is never among them."""
    unused = people.SUMMARIES.where(~Account.is_admin, Player.active_at < utc_now() - DORMANT_AFTER)
    return people.summaries(unused.order_by(Player.active_at).limit(MOST_DORMANT_AT_ONCE))


def remove_dormant(by: Account, public_ids: Collection[str]) -> int:
    """Returns how many were removed. One that has been used since the page was drawn is spared."""
    chosen = [it.account for it in dormant_accounts() if it.account.public_id in public_ids]
    if not chosen:
        raise Refused("account", sentence("Tick the accounts to remove."))
    people.remove_accounts(by, chosen)
    return len(chosen)


def _lists_to_move(
    leaver: Account, classes: Sequence[SchoolClass], the_rest: bool
) -> Sequence[OwnList]:
    owned = select(OwnList).filter_by(owner_id=leaver.player_id)
    of_classes = PracticeList.class_id.in_([it.id for it in classes])
    is_practised = OwnList.id.in_(select(PracticeList.own_list_id).where(of_classes))
    return db.session.scalars(owned if the_rest else owned.where(is_practised)).all()


def _hand_over_practice_games(leaver_id: int, colleague_id: int) -> None:
    """Or removing the leaver would erase pupils' games on words that are now the colleague's."""
    lists = select(OwnList.practice_id).filter_by(owner_id=colleague_id)
    seats = select(PRACTICE_PREFIX + Seat.public_id).join(Room).filter_by(owner_id=colleague_id)
    has_moved = or_(GameRow.list_id.in_(lists), GameRow.list_id.in_(seats))
    games = update(GameRow).filter_by(author_id=leaver_id).where(has_moved)
    db.session.execute(games.values(author_id=colleague_id))
