"""Reading what a platform says. Nearly any part may be missing, empty or of another type."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from app.engine.text import tidy
from app.services.classes.registers import MAX_PUPIL_NAME_LENGTH, MAX_SCHOOL_ID_LENGTH
from app.services.lti.addresses import origin_of
from app.services.lti.platforms import LONGEST_ID
from app.services.public_text import MAX_TITLE_LENGTH

SPEC = "https://purl.imsglobal.org/spec/"
SCORE_SCOPE = f"{SPEC}lti-ags/scope/score"
COLUMNS_SCOPE = f"{SPEC}lti-ags/scope/lineitem"
MEMBERS_SCOPE = f"{SPEC}lti-nrps/scope/contextmembership.readonly"
# The custom parameter by which a link says what it opens: a room's code, or PRACTICE.
OPENS, PRACTICE = "opens", "practice"

_COURSE_ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_ID_SHOWN = 8
_TEACHING_ROLES = {"Instructor", "ContentDeveloper", "Administrator"}

Claims = Mapping[str, Any]


@dataclass(frozen=True)
class Person:
    subject: str
    name: str  # empty where the platform keeps names to itself
    school_id: str
    is_learner: bool
    is_teacher: bool

    @property
    def label(self) -> str:
        """Someone with no name goes by an id, until a teacher names them."""
        return self.name or self.school_id or f"#{self.subject[-_ID_SHOWN:].strip()}"


@dataclass(frozen=True)
class Placement:
    """Where in the platform a launch came from."""

    resource_link: str = ""  # empty while a link is being added
    column_url: str | None = None
    columns_url: str | None = None
    deep_linking: dict[str, Any] = field(default_factory=dict)
    origins: list[str] = field(default_factory=list)  # of the platform's own pages
    is_framed: bool = False


@dataclass(frozen=True)
class Launch:
    deployment: str
    context: str
    course_title: str
    members_url: str | None
    opens: str
    person: Person
    placement: Placement


def launch_in(claims: Claims) -> Launch:
    context, lis = part_of(claims, "lti/claim/context"), part_of(claims, "lti/claim/lis")
    members = part_of(claims, "lti-nrps/claim/namesroleservice")
    roles = claims.get(f"{SPEC}lti/claim/roles")
    return Launch(
        deployment=id_in(claims.get(f"{SPEC}lti/claim/deployment_id")),
        context=id_in(context.get("id")),
        course_title=_text(context.get("title") or context.get("label"), MAX_TITLE_LENGTH),
        members_url=_address(members.get("context_memberships_url")),
        opens=id_in(part_of(claims, "lti/claim/custom").get(OPENS)),
        person=_person(claims.get("sub"), claims, lis.get("person_sourcedid"), roles),
        placement=_placement(claims),
    )


def member_in(entry: Claims) -> Person | None:
    """One line of a roster. None for someone who has left."""
    person = _person(
        entry.get("user_id"), entry, entry.get("lis_person_sourcedid"), entry.get("roles")
    )
    is_active = (entry.get("status") or "Active") == "Active"
    return person if person.subject and is_active else None


def part_of(claims: Claims, name: str) -> Claims:
    part = claims.get(SPEC + name)
    return part if isinstance(part, dict) else {}


def id_in(value: object) -> str:
    """Empty unless it can be kept exactly. Some platforms send their ids as numbers."""
    text = str(value) if isinstance(value, str | int) else ""
    return text if len(text) <= LONGEST_ID and text.isprintable() else ""


def _person(subject: object, names: Claims, school_id: object, roles: object) -> Person:
    parts = (_text(names.get(it), MAX_PUPIL_NAME_LENGTH) for it in ("given_name", "family_name"))
    name = _text(names.get("name"), MAX_PUPIL_NAME_LENGTH)
    in_course = {_course_role(it) for it in roles} if isinstance(roles, list) else set()
    is_learner = "Learner" in in_course
    return Person(
        subject=id_in(subject),
        name=name or _text(" ".join(parts), MAX_PUPIL_NAME_LENGTH),
        school_id=_text(id_in(school_id), MAX_SCHOOL_ID_LENGTH),
        is_learner=is_learner,
        # Someone who is both is a learner, since teaching would show them the answers.
        is_teacher=not is_learner and bool(in_course & _TEACHING_ROLES),
    )


def _course_role(role: object) -> str:
    """Canvas also sends roles in the whole school, which say nothing about this course.

    A sub-role, membership/Instructor#TeachingAssistant, counts as its main role. Moodle's rosters
    have the bare word.
    """
    text = str(role)
    if not text.startswith(_COURSE_ROLE):
        return text
    return text.removeprefix(_COURSE_ROLE)[1:].partition("#")[0]


def _placement(claims: Claims) -> Placement:
    grades = part_of(claims, "lti-ags/claim/endpoint")
    scopes = grades["scope"] if isinstance(grades.get("scope"), list) else []
    may_grade, may_add_column = SCORE_SCOPE in scopes, COLUMNS_SCOPE in scopes
    shown = part_of(claims, "lti/claim/launch_presentation")
    deep_linking = {}
    if claims.get(f"{SPEC}lti/claim/message_type") == "LtiDeepLinkingRequest":
        asked = part_of(claims, "lti-dl/claim/deep_linking_settings")
        return_url = _address(asked.get("deep_link_return_url"))
        deep_linking = {"deep_link_return_url": return_url, "data": asked.get("data")}
    # Every hosted Canvas has the same issuer. Only its return addresses name the school's site.
    pages = (claims.get("iss"), shown.get("return_url"), deep_linking.get("deep_link_return_url"))
    link = {} if deep_linking else part_of(claims, "lti/claim/resource_link")
    return Placement(
        resource_link=id_in(link.get("id")),
        column_url=_address(grades.get("lineitem")) if may_grade else None,
        columns_url=_address(grades.get("lineitems")) if may_grade and may_add_column else None,
        deep_linking=deep_linking,
        origins=sorted({origin for page in pages if (origin := origin_of(str(page)))}),
        is_framed=shown.get("document_target") in ("iframe", "frame"),
    )


def _address(value: object) -> str | None:
    return value if isinstance(value, str) and origin_of(value) else None


def _text(value: object, longest: int) -> str:
    return tidy(value[: 4 * longest])[:longest].strip() if isinstance(value, str) else ""
