from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from app.clock import utc_now
from app.storage.models.base import Model, new_public_id


def label_for(name: str, namesake_number: int) -> str:
    """What every page, card and spreadsheet calls someone: Sam Lee, or Sam Lee (2)."""
    return f"{name} ({namesake_number})" if namesake_number else name


class Named:
    """Someone who is known by a name, which another may share, and by an animal."""

    name: Mapped[str]
    namesake_number: Mapped[int] = mapped_column(default=0)  # 0 if nobody shares it
    animal_number: Mapped[int] = mapped_column(server_default="0")  # see words/animals.py

    @property
    def label(self) -> str:
        return label_for(self.name, self.namesake_number)


class SchoolClass(Model):
    __tablename__ = "classes"

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]  # empty if the teacher gave none
    page_language: Mapped[str] = mapped_column(server_default="")  # empty for each device's own
    time_zone: Mapped[str] = mapped_column(server_default="UTC")  # where practice days end
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    share_key: Mapped[str | None] = mapped_column(unique=True, index=True)  # of an unused link


class CoTeacher(Model):
    """A colleague whom a class's owner has shared it with."""

    __tablename__ = "co_teachers"
    __table_args__ = (UniqueConstraint("class_id", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    player_id: Mapped[int] = mapped_column(
        ForeignKey("accounts.player_id", ondelete="CASCADE"), index=True
    )


class Pupil(Named, Model):
    """A person on a class's register. The order of their ids is the register's."""

    __tablename__ = "pupils"

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), index=True)
    code: Mapped[str] = mapped_column(unique=True)  # on their card
    # The school's own id for them, or empty. It is text, because it may start with zeros.
    school_id: Mapped[str] = mapped_column(server_default="")
    # What each new room starts them with.
    extra_lives: Mapped[int] = mapped_column(default=0)
    extra_seconds: Mapped[int] = mapped_column(default=0)
    # Someone who is taken off the register is kept while a room has their work.
    left_at: Mapped[datetime | None]


class CardSignIn(Model):
    """The pupil whose card was last typed into a browser."""

    __tablename__ = "card_sign_ins"

    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    pupil_id: Mapped[int] = mapped_column(ForeignKey("pupils.id", ondelete="CASCADE"), index=True)
    # No card was shown: their name was tapped on a pinned tablet, which anyone there can do.
    is_by_name: Mapped[bool] = mapped_column(server_default=false())
