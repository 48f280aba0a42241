"""Which of a platform's addresses may be used: https, or plain http within this computer."""

import ipaddress
import re
from urllib.parse import urlsplit

LONGEST_ADDRESS = 1000
# Strict, so that every parser reads the same host, and an origin can go into a header as it is.
_ADDRESS = re.compile(
    r"(https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?)([/?][!-~]*)?", re.A | re.I
)


def origin_of(address: str) -> str | None:
    """Such as https://moodle.example.org. None if the address must not be used."""
    found = _ADDRESS.fullmatch(address) if len(address) <= LONGEST_ADDRESS else None
    try:
        is_safe = found and (urlsplit(address).scheme == "https" or is_loopback(address))
    except ValueError:
        return None
    return found[1].lower() if found and is_safe else None


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
