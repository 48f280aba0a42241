"""Reaching a platform: this game's key, safe requests, and access tokens."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

import requests
from jwt.algorithms import RSAAlgorithm
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector, TServiceConnectorResponse
from requests.utils import parse_header_links
from sqlalchemy.exc import IntegrityError

from app.services.lti.addresses import is_loopback, origin_of
from app.services.lti.failures import NO_ANSWER, UNREADABLE, UNSAFE_ADDRESS, PlatformFailure
from app.storage.database import db, transaction
from app.storage.models import Platform, ToolKey

# What the library raises for JSON of the wrong shape, which it does not check for.
MALFORMED = (AssertionError, AttributeError, LookupError, TypeError, ValueError)

_KEY_BITS = 2048
_TIMEOUT_SECONDS = 8
_TOKEN_MARGIN_SECONDS = 60
_RESENDS_THE_BODY = {307, 308}
# With when each runs out, by the platform's public id and the scopes.
_access_tokens: dict[str, dict[str, tuple[str, float]]] = {}


class Session(requests.Session):
    """Checks every address, a redirect's too. Only a platform on this computer may name it."""

    def __init__(self, home: str) -> None:
        super().__init__()
        self._is_local = is_loopback(home)
        self.trust_env = not self._is_local  # a proxy could not reach it
        self.max_redirects = 3
        self.headers["User-Agent"] = "Hangman"

    def require_safe(self, address: str) -> None:
        if not origin_of(address) or (is_loopback(address) and not self._is_local):
            raise PlatformFailure(UNSAFE_ADDRESS)

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        self.require_safe(request.url or "")
        options["timeout"] = _TIMEOUT_SECONDS
        return super().send(request, **options)

    def rebuild_method(
        self, prepared_request: requests.PreparedRequest, response: requests.Response
    ) -> None:
        """Most redirects turn a POST into a GET, whose success would pass for a grade's arrival."""
        if prepared_request.method == "POST" and response.status_code not in _RESENDS_THE_BODY:
            raise PlatformFailure(response.status_code)


class _Connector(ServiceConnector):
    def __init__(self, platform: Platform, session: Session) -> None:
        super().__init__(registration_of(platform), session)
        self.tokens = _access_tokens.setdefault(platform.public_id, {})

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, ends_at = self.tokens.get(scope_key, ("", 0))
        return token if time.time() < ends_at else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        ends_at = time.time() + float(expires_in) - _TOKEN_MARGIN_SECONDS
        self.tokens[scope_key] = (access_token, ends_at)

    def make_service_request(self, *given: Any, **options: Any) -> TServiceConnectorResponse:
        """The library finds the next page only if its link is written rel="next", with quotes."""
        options["case_insensitive_headers"] = True
        answer = super().make_service_request(*given, **options)
        links = parse_header_links(answer["headers"].get("Link", ""))
        answer["next_page_url"] = next((it["url"] for it in links if it.get("rel") == "next"), None)
        return answer


@contextmanager
def connected_to(platform: Platform) -> Iterator[ServiceConnector]:
    with Session(platform.token_url) as session, as_platform_failure():
        connector = _Connector(platform, session)
        try:
            yield connector
        except LtiServiceException:
            connector.tokens.clear()  # the platform may have withdrawn them
            raise


@contextmanager
def as_platform_failure() -> Iterator[None]:
    try:
        yield
    except LtiServiceException as error:
        raise PlatformFailure(
            UNREADABLE if error.response.ok else error.response.status_code
        ) from error
    except (LtiException, *MALFORMED) as error:
        raise PlatformFailure(UNREADABLE) from error
    except requests.RequestException as error:
        raise PlatformFailure(NO_ANSWER) from error


def registration_of(platform: Platform) -> Registration:
    key = tool_key()
    return (
        Registration()
        .set_issuer(platform.issuer)
        .set_client_id(platform.client_id)
        .set_auth_token_url(platform.token_url)
        .set_key_set_url(platform.jwks_url)
        .set_tool_private_key(_loaded(key.private_pem))
        .set_tool_public_key(key.public_pem)
    )


@lru_cache(maxsize=1)
def _loaded(private_pem: str) -> Any:
    """The library hands this straight to PyJWT, which would check a key's text at every use."""
    return RSAAlgorithm(RSAAlgorithm.SHA256).prepare_key(private_pem)


def public_keys() -> dict[str, object]:
    return {"keys": [Registration.get_jwk(tool_key().public_pem)]}


def tool_key() -> ToolKey:
    """Made when it is first wanted. If two processes make one at once, both use the first."""
    if key := db.session.get(ToolKey, 1):
        return key
    private_pem, public_pem = generate_key_pair(_KEY_BITS)
    with suppress(IntegrityError), transaction():
        db.session.add(ToolKey(id=1, private_pem=private_pem, public_pem=public_pem))
    return db.session.get_one(ToolKey, 1)
