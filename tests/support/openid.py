"""A real OpenID Connect provider on loopback, and a visitor's trip there and back."""

import warnings
from contextlib import contextmanager

import requests

from app.openid_settings import load_openid_settings
from app.web.accounts.provider import Provider


@contextmanager
def running_provider():
    """Yields its issuer. It uses parts of Authlib that are deprecated, and we do not."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from oidc_provider_mock import run_server_in_thread

        with run_server_in_thread(require_nonce=True) as server:
            yield f"http://localhost:{server.server_port}"


def provider_for(app, issuer, staff=""):
    """What `create_app` would make of these settings."""
    given = {"OPENID_ISSUER": issuer, "OPENID_CLIENT_ID": "hangman", "OPENID_STAFF": staff}
    return Provider(app, load_openid_settings(given | {"OPENID_CLIENT_SECRET": "secret"}))


def answer_of_provider(page, subject, action="", **claims):
    """Signs in at the provider that this page leads to. Returns where it sends the browser."""
    url = page.one("#to-provider")["href"]
    assert page.response.headers["Refresh"] == f"0; url={url}"
    issuer = url.partition("/oauth2/")[0]
    requests.put(f"{issuer}/users/{subject}", json=claims, timeout=30).raise_for_status()
    sent = {"sub": subject, "action": action}
    return requests.post(url, data=sent, allow_redirects=False, timeout=30).headers["Location"]


def sign_in_at_school(visitor, subject, **claims):
    return visitor.get(answer_of_provider(visitor.post("/account/openid"), subject, **claims))


def link_school_account(visitor, subject, **claims):
    visitor.get("/account")
    page = visitor.submit("#link-openid", own_password="correct horse")
    return visitor.get(answer_of_provider(page, subject, **claims))
