from datetime import date
from enum import StrEnum

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.storage.models.base import Model
from app.storage.models.lists import OwnList


class Pace(StrEnum):
    AT_ONCE = "at-once"
    WEEKLY = "weekly"


class PracticeList(Model):
    """A list that a class practises. It is no copy, so a correction reaches the pupils at once."""

    __tablename__ = "practice_lists"
    __table_args__ = (UniqueConstraint("class_id", "list_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    list_id: Mapped[str]  # as forms name it: built in, or the public id of `own_list`
    own_list_id: Mapped[int | None] = mapped_column(
        ForeignKey("word_lists.id", ondelete="CASCADE"), index=True
    )
    own_list: Mapped[OwnList | None] = relationship(viewonly=True)
    pace: Mapped[str]
    starts_on: Mapped[date]


class PracticeDay(Model):
    """A day on which a pupil practised. Its attempts belong to it, as a room's do to a seat."""

    __tablename__ = "practice_days"
    __table_args__ = (UniqueConstraint("pupil_id", "day"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    pupil_id: Mapped[int] = mapped_column(ForeignKey("pupils.id", ondelete="CASCADE"))
    day: Mapped[date]  # in the class's time zone
