"""Exits with 0 if this Python can set the game up. Any Python 3 can read this file."""

import importlib.util
import sys
import sysconfig

suits = (
    # A newer one may have no ready-built libraries yet, and nor has a 32-bit or Arm one on Windows.
    (3, 11) <= sys.version_info < (3, 15)
    and sysconfig.get_platform() not in ("win32", "win-arm64")
    # The Microsoft Store's would put the games in a folder that is deleted with it.
    and "WindowsApps" not in sys.base_prefix
    # Debian leaves this out.
    and importlib.util.find_spec("ensurepip") is not None
)
sys.exit(0 if suits else 1)
