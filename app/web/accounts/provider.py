"""Talking to the school's OpenID Connect provider. Authlib does the protocol and its checks."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.flask_client import OAuth
from flask import Flask, session
from joserfc.errors import JoseError
from requests import RequestException

from app.engine.text import tidy
from app.openid_settings import OpenIdSettings, is_safe_address
from app.sentences import sentence
from app.services.accounts.openid import Person
from app.services.errors import Refused
from app.services.school.alerts import alert

_TIMEOUT_SECONDS = 5  # a request holds one of the server's few turns while it waits
_NAME_CLAIMS = ("name", "given_name", "family_name", "sub")
_ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri")
_ERROR_CODE = re.compile(r"[a-z_]{1,40}")


class Provider:
    def __init__(self, app: Flask, settings: OpenIdSettings) -> None:
        """Nothing is fetched until somebody signs in, so the game starts even if it is down."""
        self.settings = settings
        self._client = OAuth(app).register(
            "school",
            server_metadata_url=f"{settings.issuer.rstrip('/')}/.well-known/openid-configuration",
            client_id=settings.client_id,
            client_secret=settings.client_secret,
            client_kwargs={
                "scope": "openid profile",  # no e-mail address is asked for
                "code_challenge_method": "S256",
                "default_timeout": _TIMEOUT_SECONDS,
            },
        )

    def begin(self, return_url: str, state: str) -> str:
        """The address to send the browser to. The nonce and PKCE's secret wait in its cookie."""
        with _explaining_failures():
            self._require_safe_endpoints()
            # On a shared computer, the last person may still be signed in at the provider.
            sent = self._client.authorize_redirect(return_url, state=state, prompt="select_account")
        return str(sent.location)

    def abandon(self, state: str) -> None:
        """Or sign-ins that were never finished would pile up in the cookie."""
        self._client.framework.clear_state_data(session, state)

    def finish(self) -> Person:
        """Trades this request's code for an ID token, and keeps no token."""
        expected = {
            "iss": {"essential": True, "values": [self.settings.issuer]},
            "aud": {"essential": True, "values": [self.settings.client_id]},
        }
        with _explaining_failures():
            self._require_safe_endpoints()
            claims = self._client.authorize_access_token(claims_options=expected)["userinfo"]
            subject = claims["sub"]
            if not (isinstance(subject, str) and subject and subject.isprintable()):
                raise ValueError
        names = (tidy(str(claims.get(claim) or "")) for claim in _NAME_CLAIMS)
        name = next(filter(None, names), subject)
        return Person(self.settings.issuer, subject, name, self.settings.calls_staff(claims))

    def _require_safe_endpoints(self) -> None:
        """A provider behind a proxy may give http addresses, where the secret could be read."""
        endpoints = self._client.load_server_metadata()
        if not all(is_safe_address(str(endpoints[name])) for name in _ENDPOINTS):
            raise AuthlibBaseError("endpoint_not_https")


@contextmanager
def _explaining_failures() -> Iterator[None]:
    try:
        yield
    except RequestException as error:
        alert("The OpenID provider cannot be reached.", type(error).__name__)
        reason = sentence("Your school’s sign-in cannot be reached. Please try again in a moment.")
        raise Refused("openid", reason) from None
    # Authlib raises the last three for an answer that lacks something or is not JSON.
    except (AuthlibBaseError, JoseError, KeyError, RuntimeError, ValueError) as error:
        code = str(getattr(error, "error", ""))
        if code == "access_denied":
            reason = sentence("The sign-in was cancelled, or your school does not allow it.")
            raise Refused("openid", reason) from None
        kind = code if _ERROR_CODE.fullmatch(code) else type(error).__name__
        alert("An OpenID sign-in failed; check the HANGMAN_OPENID_ settings.", kind)
        reason = sentence(
            "Your school’s sign-in gave an answer that cannot be used. "
            "Try again, and if it keeps happening, tell whoever runs this server."
        )
        raise Refused("openid", reason) from None
