"""A platform's services: Names and Roles, and Assignments and Grades."""

import time
from datetime import UTC, datetime
from typing import Any, cast

from pylti1p3.assignments_grades import AssignmentsGradesService, TAssignmentsGradersData
from pylti1p3.grade import Grade as Score
from pylti1p3.lineitem import LineItem
from pylti1p3.names_roles import NamesRolesProvisioningService

from app.services.lti.claims import COLUMNS_SCOPE, SCORE_SCOPE, Person, member_in
from app.services.lti.failures import NO_ANSWER, TOO_MANY_PUPILS, PlatformFailure
from app.services.lti.wire.connection import connected_to
from app.storage.models import Activity, Grade, Platform

_MOST_PAGES = 100
_ROSTER_SECONDS = 15  # a teacher is waiting for her page


def members_at(platform: Platform, url: str) -> list[Person]:
    """Every page or a failure, since half a roster would take the other half off the register."""
    members: list[Person] = []
    give_up_at = time.monotonic() + _ROSTER_SECONDS
    with connected_to(platform) as connector:
        roster = NamesRolesProvisioningService(connector, {"context_memberships_url": url})
        for _ in range(_MOST_PAGES):
            answer = roster.get_nrps_data(url)
            members += filter(None, map(member_in, answer["body"]["members"]))
            # Some platforms name the next page in the body.
            if not (url := answer["next_page_url"] or answer["body"].get("next")):
                return members
            if time.monotonic() > give_up_at:
                raise PlatformFailure(NO_ANSWER)
    raise PlatformFailure(TOO_MANY_PUPILS)


def column_for(activity: Activity, label: str) -> str:
    """The address of the link's column in the gradebook, which is made if there is none."""
    link = activity.resource_link
    column = LineItem().set_label(label).set_score_maximum(100).set_resource_link_id(link)
    with connected_to(activity.course.platform) as connector:
        endpoint = _endpoint(COLUMNS_SCOPE, lineitems=activity.columns_url)
        found = AssignmentsGradesService(connector, endpoint).find_or_create_lineitem(
            column, find_by="resource_link_id"
        )
        return cast(str, found.get_id()).strip()


def send_grade(activity: Activity, grade: Grade, sent_at: datetime) -> None:
    score = Score().set_user_id(grade.member.subject)
    score.set_timestamp(sent_at.replace(tzinfo=UTC).isoformat(timespec="milliseconds"))
    if grade.percent is None:
        score.set_activity_progress("Initialized").set_grading_progress("NotReady")
    else:
        score.set_score_given(grade.percent).set_score_maximum(100)
        score.set_activity_progress("Completed").set_grading_progress("FullyGraded")
    with connected_to(activity.course.platform) as connector:
        endpoint = _endpoint(SCORE_SCOPE, lineitem=activity.column_url)
        AssignmentsGradesService(connector, endpoint).put_grade(score)


def _endpoint(scope: str, **addresses: Any) -> TAssignmentsGradersData:
    return cast(TAssignmentsGradersData, {"scope": [scope], **addresses})
