"""Telling a platform this game's addresses, and learning its own."""

from typing import Any
from urllib.parse import urlsplit

from pylti1p3.dynamic_registration import DynamicRegistration

from app.services.lti.claims import COLUMNS_SCOPE, MEMBERS_SCOPE, SCORE_SCOPE, SPEC, id_in, part_of
from app.services.lti.platforms import Details, OwnAddresses
from app.services.lti.wire.connection import Session, as_platform_failure

_NAME = "Hangman"
_CANVAS = "https://canvas.instructure.com/lti/"
_CANVAS_PLACEMENTS = ["assignment_selection", "link_selection"]


def register(own: OwnAddresses, configuration_url: str, token: str) -> tuple[Details, str | None]:
    """With the deployment id, which Canvas does not have until the game is installed."""
    with as_platform_failure():
        found: Any = _Registration(own, configuration_url, token).register()
    details, deployment = found
    return details, deployment


class _Registration(DynamicRegistration):
    def __init__(self, own: OwnAddresses, configuration_url: str, token: str) -> None:
        self._own, self._configuration_url, self._token = own, configuration_url, token

    def get_request_session(self) -> Session:
        session = Session(self._configuration_url)
        if self._token:  # Canvas wants it for its configuration too
            session.headers["Authorization"] = f"Bearer {self._token}"
        return session

    def get_openid_configuration_endpoint(self) -> str:
        return self._configuration_url

    def get_registration_token(self) -> Any:
        return self._token or None

    def lti_registration_data(self) -> dict[str, Any]:
        own = self._own
        picker = {"type": "LtiDeepLinkingRequest", "target_link_uri": own.launch, "label": _NAME}
        return {
            "application_type": "web",
            "response_types": self.response_types,
            "grant_types": self.grant_types,
            "token_endpoint_auth_method": "private_key_jwt",
            "client_name": _NAME,
            "logo_uri": own.logo,
            "initiate_login_uri": own.login,
            "redirect_uris": [own.launch],
            "jwks_uri": own.jwks,
            "scope": " ".join((MEMBERS_SCOPE, SCORE_SCOPE, COLUMNS_SCOPE)),
            f"{SPEC}lti-tool-configuration": {
                "domain": urlsplit(own.launch).netloc,
                "target_link_uri": own.launch,
                "claims": ["iss", "sub", "name", "given_name", "family_name"],
                "messages": [picker | {"placements": _CANVAS_PLACEMENTS}],
                f"{_CANVAS}privacy_level": "name_only",
            },
        }

    def complete_registration(
        self, openid_configuration: dict[str, Any], openid_registration: dict[str, Any]
    ) -> tuple[Details, str | None]:
        details = Details(
            issuer=str(openid_configuration["issuer"]),
            client_id=id_in(openid_registration["client_id"]),
            auth_url=str(openid_configuration["authorization_endpoint"]),
            token_url=str(openid_configuration["token_endpoint"]),
            jwks_url=str(openid_configuration["jwks_uri"]),
        )
        with self.get_request_session() as session:
            for address in (details.auth_url, details.token_url, details.jwks_url):
                session.require_safe(address)
        tool = part_of(openid_registration, "lti-tool-configuration")
        deployment = tool.get("deployment_id") or openid_registration.get("deployment_id")
        return details, id_in(deployment) or None
