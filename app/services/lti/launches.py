"""A launch: the platform sends a browser here, is asked who that is, and answers with a token.

The question's `state` is sealed, not kept in a cookie, because a frame may be refused cookies.
"""

import secrets
from datetime import timedelta
from urllib.parse import urlencode

from app.sentences import sentence
from app.services.errors import Forbidden
from app.services.lti import activities, courses, platforms, rosters, seals, teachers, tickets
from app.services.lti.claims import Launch, launch_in
from app.services.lti.failures import PlatformFailure, reason_for
from app.services.school import purge
from app.storage.database import transaction
from app.storage.models import Course, Platform
from app.storage.throttles import count_try

_LOGIN_LIFE = timedelta(minutes=10)
_UNKNOWN_PLATFORM = sentence(
    "Hangman does not know this learning platform. Ask Hangman’s administrator to add it."
)
_NOT_GENUINE = sentence(
    "This launch is too old, or is not from your learning platform. Open the activity again."
)


def begin(issuer: str, client_id: str, hints: dict[str, str], launch_url: str, browser: str) -> str:
    """The address at which the platform is asked. `hints` are its own, handed back unchanged."""
    platform = platforms.find_platform(issuer, client_id)
    if platform is None:
        raise Forbidden(_UNKNOWN_PLATFORM)
    if "login_hint" not in hints:
        raise Forbidden(_NOT_GENUINE)
    nonce = secrets.token_hex(16)
    values = [platform.public_id, nonce, tickets.browser_hash(browser)]
    question = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": launch_url,
        "state": seals.seal("login", values, _LOGIN_LIFE),
        "nonce": nonce,
    }
    joint = "&" if "?" in platform.auth_url else "?"
    return platform.auth_url + joint + urlencode(question | hints)


def finish(state: str, id_token: str) -> str:
    """Checks the answer, and brings the class up to date with it. Returns a ticket's token."""
    if not (sealed := seals.unseal("login", state)):
        raise Forbidden(_NOT_GENUINE)
    platform_id, nonce, browser_hash = sealed
    platform = platforms.platform_with(platform_id)
    launch = _verified_launch(platform, id_token, nonce)
    _require_usable(platform, launch)
    course, pupil_id = _admit(platform, launch)
    activities.note_launch(course, launch)
    return tickets.issue(course, launch, pupil_id, browser_hash)


def _verified_launch(platform: Platform, id_token: str, nonce: str) -> Launch:
    from app.services.lti.wire.messages import verified_claims

    try:
        claims = verified_claims(platform, id_token)
    except PlatformFailure as failure:
        raise Forbidden(reason_for(failure.code)) from failure
    if claims is None or claims.get("nonce") != nonce:
        raise Forbidden(_NOT_GENUINE)
    with transaction():
        times_sent, _ = count_try(f"launch {nonce}", _LOGIN_LIFE)
    if times_sent > 1:
        raise Forbidden(tickets.SPENT)
    return launch_in(claims)


def _require_usable(platform: Platform, launch: Launch) -> None:
    person, placement = launch.person, launch.placement
    if launch.deployment not in platform.deployments:
        with transaction():
            platform.refused_deployment = launch.deployment or None
        reason = sentence(
            "Hangman’s administrator has not allowed the deployment “%(id)s” yet.",
            id=launch.deployment,
        )
        raise Forbidden(reason)
    if not (launch.context and person.subject):
        raise Forbidden(sentence("Sign in to your learning platform, and open this from a course."))
    if not (person.is_teacher or person.is_learner):
        raise Forbidden(sentence("This is only for the course’s teachers and pupils."))
    if placement.deep_linking and not person.is_teacher:
        raise Forbidden(sentence("Only the course’s teachers can add an activity."))
    if not (placement.resource_link or placement.deep_linking.get("deep_link_return_url")):
        raise Forbidden(_NOT_GENUINE)


def _admit(platform: Platform, launch: Launch) -> tuple[Course, int | None]:
    """With the pupil's id, for a learner."""
    if launch.person.is_teacher:
        teacher_id = teachers.player_for(platform, launch.person)
        purge.note_visit(teacher_id)  # she may never leave the frame, and so never have a cookie
        course = courses.open_for(teacher_id, platform, launch)
        rosters.read_roster(course)
        return course, None
    found = courses.find_course(platform, launch)
    if found is None:
        raise Forbidden(sentence("This is not ready yet. Your teacher needs to open it first."))
    return found, rosters.admit(found, launch.person)
