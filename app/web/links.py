"""Links for other people's devices, and how far they will reach."""

import ipaddress
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import segno
from flask import current_app, request, url_for
from markupsafe import Markup

from app.addresses import LOOPBACK, NETWORK_PORT, network_address

_PRIVATE_ENDINGS = (".local", ".lan", ".internal", ".home.arpa")
_PROXY_HEADERS = ("HTTP_FORWARDED", "HTTP_X_FORWARDED_", "HTTP_X_REAL_IP", "HTTP_VIA")


def share_url(endpoint: str, **values: Any) -> str:
    """Like an external `url_for`, but usable elsewhere even when this page came from localhost."""
    return f"{request.scheme}://{_shareable_host()}{url_for(endpoint, **values)}"


@lru_cache(maxsize=64)
def qr_code(url: str) -> Markup:
    # Phones' cameras cannot read Micro QR, and need a light background even in dark mode.
    code = segno.make(url, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))


def link_reach() -> str:
    """Where a shared link works: on this "computer", on this "network", or in the "world"."""
    return _reach_of(_shareable_host())


def is_from_this_computer() -> bool:
    """Whether the browser runs beside the server. A proxy there does too, so it must not count."""
    is_forwarded = any(name.startswith(_PROXY_HEADERS) for name in request.environ)
    is_local = request.remote_addr in {LOOPBACK, "::1"} and _reach_of(request.host) == "computer"
    return is_local and not is_forwarded


def _shareable_host() -> str:
    port = current_app.config.get(NETWORK_PORT)
    # The address is asked for each time, because a laptop moves from one network to another.
    if port and _reach_of(request.host) == "computer" and (address := network_address()):
        return f"{address}:{port}"
    return request.host


def _reach_of(host: str) -> str:
    try:
        name = urlsplit(f"//{host}").hostname or "localhost"
    except ValueError:
        name = "localhost"
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        if name == "localhost" or name.endswith(".localhost"):
            return "computer"
        return "network" if "." not in name or name.endswith(_PRIVATE_ENDINGS) else "world"
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "world" if address.is_global else "network"
