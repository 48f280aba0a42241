"""The addresses at which this computer can be reached."""

import socket

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
# The key under which `hangman serve` tells the app the port that it has opened to the network.
NETWORK_PORT = "NETWORK_PORT"

_RESERVED_FOR_EXAMPLES = ("192.0.2.1", 9)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def loopback_for(address: str) -> str:
    """Where this computer finds a server of its own that listens on `address`."""
    return {EVERY_ADDRESS: LOOPBACK, "::": "::1"}.get(address, address)


def network_address() -> str | None:
    """The address that other devices on the network can use, if there is one."""
    # Connecting a UDP socket sends nothing: it only makes the system choose an interface.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_RESERVED_FOR_EXAMPLES)
        except OSError:
            return None
        return str(probe.getsockname()[0])
