"""The signed messages that a browser carries: a launch, and the link that a teacher picked."""

import time
from typing import Any, cast

import jwt
from jwcrypto.common import JWException
from pylti1p3.deep_link import DeepLink, TDeepLinkData
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.exception import LtiException, LtiKeyException
from pylti1p3.lineitem import LineItem
from pylti1p3.message_launch import MessageLaunch
from pylti1p3.registration import Registration, TKeySet

from app.services.lti.claims import OPENS, PRACTICE, Claims
from app.services.lti.wire.connection import (
    MALFORMED,
    Session,
    as_platform_failure,
    registration_of,
)
from app.storage.models import Course, Platform

_KEYS_KEPT_SECONDS = 600

# With when each was fetched, by the platform's public id. A class arriving fetches them once.
_key_sets: dict[str, tuple[TKeySet, float]] = {}


class _Launch(MessageLaunch[Any, Any, Any, Any]):
    """The library's checks of a token. Its checks of state need cookies: see launches.py."""

    def __init__(self, id_token: str, key_set: TKeySet) -> None:
        unused = object()
        super().__init__(unused, unused, session_service=unused, cookie_service=unused)
        self._id_token = id_token
        self._registration = Registration().set_key_set(key_set)
        self.set_auto_validation(False)
        # `iat` is not compared with the time, or a clock that is a second slow would refuse all.
        self.set_jwt_verify_options({"verify_aud": False, "verify_iat": False, "require": ["exp"]})

    def _get_request_param(self, key: str) -> str:
        return self._id_token


def verified_claims(platform: Platform, id_token: str) -> Claims | None:
    """None unless it is a launch that this platform signed, for this game, and has not expired."""
    try:
        try:
            claims = _verified(id_token, _key_set(platform, _KEYS_KEPT_SECONDS))
        except LtiKeyException:  # the platform may have changed its key
            claims = _verified(id_token, _key_set(platform, 0))
    except (LtiException, JWException, jwt.PyJWTError, *MALFORMED):
        return None
    is_ours = claims.get("iss") == platform.issuer and _is_for(platform.client_id, claims)
    return claims if is_ours else None


def picked_link(course: Course, settings: Claims, url: str, title: str, opens: str) -> str:
    """The token that tells the platform what to add. Homework gets a column in its gradebook."""
    link = DeepLinkResource().set_url(url).set_title(title).set_custom_params({OPENS: opens})
    if opens != PRACTICE:
        link.set_lineitem(LineItem().set_score_maximum(100).set_label(title))
    registration = registration_of(course.platform)
    answer = DeepLink(registration, course.deployment, cast(TDeepLinkData, settings))
    message = {name: it for name, it in answer.get_message_jwt([link]).items() if it is not None}
    return str(answer.encode_jwt(message))  # type: ignore[no-untyped-call]


def _verified(id_token: str, key_set: TKeySet) -> Claims:
    launch = _Launch(id_token, key_set).validate_jwt_format().validate_jwt_signature()
    return launch.validate_message().get_launch_data()


def _is_for(client_id: str, claims: Claims) -> bool:
    """A token with several audiences must say, in `azp`, which of them it was made for."""
    named = claims.get("aud")
    audience = named if isinstance(named, list) else [named]
    made_for = [claims["azp"]] if "azp" in claims else audience
    return client_id in audience and made_for == [client_id]


def _key_set(platform: Platform, oldest_seconds: int) -> TKeySet:
    kept = _key_sets.get(platform.public_id)
    if kept and time.time() - kept[1] < oldest_seconds:
        return kept[0]
    with Session(platform.jwks_url) as session, as_platform_failure():
        key_set = TKeySet(keys=session.get(platform.jwks_url).json()["keys"])
    _key_sets[platform.public_id] = (key_set, time.time())
    return key_set
