from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.storage.models.base import Model, new_public_id
from app.storage.models.classes import Pupil, SchoolClass
from app.storage.models.rooms import Room


class ToolKey(Model):
    """The one key pair by which platforms know this game. Every server reads it from here."""

    __tablename__ = "tool_keys"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    private_pem: Mapped[str]
    public_pem: Mapped[str]


class Platform(Model):
    """A learning platform, such as a school's Moodle, whose word is taken for who is who."""

    __tablename__ = "platforms"
    __table_args__ = (UniqueConstraint("issuer", "client_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(default=new_public_id, unique=True)
    issuer: Mapped[str]
    client_id: Mapped[str]
    deployments: Mapped[list[str]] = mapped_column(JSON)
    refused_deployment: Mapped[str | None]  # the latest, for the administrator to allow
    auth_url: Mapped[str]
    token_url: Mapped[str]
    jwks_url: Mapped[str]
    invitation: Mapped[str | None] = mapped_column(unique=True)  # that it registered itself with


class PlatformTeacher(Model):
    __tablename__ = "platform_teachers"

    platform_id: Mapped[int] = mapped_column(
        ForeignKey("platforms.id", ondelete="CASCADE"), primary_key=True
    )
    subject: Mapped[str] = mapped_column(primary_key=True)  # the platform's id for them
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    has_own_account: Mapped[bool] = mapped_column(default=False)  # not one that a launch made


class Course(Model):
    """A platform's course, which is a class here."""

    __tablename__ = "courses"
    __table_args__ = (UniqueConstraint("platform_id", "deployment", "context"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    platform_id: Mapped[int] = mapped_column(ForeignKey("platforms.id", ondelete="CASCADE"))
    platform: Mapped[Platform] = relationship(viewonly=True)
    deployment: Mapped[str]
    context: Mapped[str]  # the platform's id for it
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), unique=True)
    school_class: Mapped[SchoolClass] = relationship(viewonly=True)
    members_url: Mapped[str | None]
    roster_failure: Mapped[int | None]  # see services/lti/failures.py


class PlatformPupil(Model):
    __tablename__ = "platform_pupils"
    __table_args__ = (UniqueConstraint("course_id", "subject"),)

    pupil_id: Mapped[int] = mapped_column(
        ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True
    )
    pupil: Mapped[Pupil] = relationship(viewonly=True, lazy="joined")
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id", ondelete="CASCADE"))
    subject: Mapped[str]
    # Of the name last sent, so that the teacher's own spelling stands until the platform's changes.
    name_hash: Mapped[str]


class Activity(Model):
    """A link in a course, and the homework that it opens. With no room, it opens practice."""

    __tablename__ = "activities"
    __table_args__ = (UniqueConstraint("course_id", "resource_link"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id", ondelete="CASCADE"))
    course: Mapped[Course] = relationship(viewonly=True)
    resource_link: Mapped[str]  # the platform's id for it
    room_id: Mapped[int | None] = mapped_column(
        ForeignKey("rooms.id", ondelete="CASCADE"), index=True
    )
    room: Mapped[Room | None] = relationship(viewonly=True)
    # Its column in the platform's gradebook or, failing that, where one can be made.
    column_url: Mapped[str | None]
    columns_url: Mapped[str | None]
    # The room's `active_at` when its marks were last put in the outbox.
    queued_as_of: Mapped[datetime | None]
    # Until then, one process alone sends its grades.
    claimed_until: Mapped[datetime | None]


class Grade(Model):
    """The outbox. A newer mark replaces an older, so the older can never be sent after it."""

    __tablename__ = "grades"

    activity_id: Mapped[int] = mapped_column(
        ForeignKey("activities.id", ondelete="CASCADE"), primary_key=True
    )
    pupil_id: Mapped[int] = mapped_column(
        ForeignKey("platform_pupils.pupil_id", ondelete="CASCADE"), primary_key=True, index=True
    )
    member: Mapped[PlatformPupil] = relationship(viewonly=True, lazy="joined")
    percent: Mapped[int | None]  # none takes a grade back
    due_at: Mapped[datetime | None] = mapped_column(index=True)  # none once it has arrived
    tried_at: Mapped[datetime | None]
    tries: Mapped[int] = mapped_column(default=0)
    failure: Mapped[int | None]  # see services/lti/failures.py


class Ticket(Model):
    """A launch that has been checked. It stands in for the cookie that a frame may not have."""

    __tablename__ = "tickets"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    ends_at: Mapped[datetime] = mapped_column(index=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id", ondelete="CASCADE"), index=True)
    course: Mapped[Course] = relationship(viewonly=True)
    teacher_subject: Mapped[str | None]
    pupil_id: Mapped[int | None] = mapped_column(
        ForeignKey("pupils.id", ondelete="CASCADE"), index=True
    )
    browser_hash: Mapped[str]  # of the browser that began it
    is_spent: Mapped[bool] = mapped_column(default=False)
    details: Mapped[dict[str, Any]] = mapped_column(JSON)  # a `Placement`

    @property
    def is_teacher(self) -> bool:
        return self.teacher_subject is not None
