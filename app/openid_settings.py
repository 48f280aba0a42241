"""The settings for signing in through a school's OpenID Connect provider."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from app.settings import SetupError, choose

_NEEDED = ("OPENID_ISSUER", "OPENID_CLIENT_ID", "OPENID_CLIENT_SECRET")
OPENID_KEYS = (*_NEEDED, "OPENID_STAFF")

_LOOPBACK_NAMES = {"localhost", "127.0.0.1", "::1"}
# These can change hands, and at some providers people choose their own.
_UNTRUSTED_CLAIMS = {"email", "preferred_username", "upn", "unique_name", "name"}


@dataclass(frozen=True)
class OpenIdSettings:
    issuer: str
    client_id: str
    client_secret: str = field(repr=False)
    staff_claims: tuple[tuple[str, str], ...]  # a name and a value; any one of them is enough

    def calls_staff(self, claims: Mapping[str, object]) -> bool:
        return any(value in _as_list(claims.get(name)) for name, value in self.staff_claims)


def load_openid_settings(given: Mapping[str, object]) -> OpenIdSettings | None:
    """None if the school has set none of them."""
    chosen = {key: str(choose(key, given) or "").strip() for key in OPENID_KEYS}
    if not any(chosen.values()):
        return None
    for key in _NEEDED:
        if not chosen[key]:
            raise SetupError(f"Set HANGMAN_{key}, or remove the other HANGMAN_OPENID_ settings.")
    issuer, client_id, secret, staff = chosen.values()
    if not is_safe_address(issuer) or "/.well-known/" in issuer:
        raise SetupError(
            f"HANGMAN_OPENID_ISSUER is {issuer!r}; set it to the provider's issuer, "
            "which starts with https:// and has no /.well-known/."
        )
    rules = tuple(_staff_claim(rule.strip()) for rule in staff.split(",") if rule.strip())
    return OpenIdSettings(issuer, client_id, secret, rules)


def is_safe_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    schemes = {"https", "http"} if parts.hostname in _LOOPBACK_NAMES else {"https"}
    return parts.scheme in schemes and bool(parts.hostname)


def _staff_claim(rule: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in rule.partition("="))
    if not (name and value):
        raise SetupError(
            f"HANGMAN_OPENID_STAFF has {rule!r}; write a claim and its value, as in roles=Teacher."
        )
    if name in _UNTRUSTED_CLAIMS:
        raise SetupError(
            f"HANGMAN_OPENID_STAFF cannot rely on {name}, which can change hands; "
            "use tid, hd, groups, roles or sub."
        )
    return name, value


def _as_list(claim: object) -> list[object]:
    return claim if isinstance(claim, list) else [claim]
