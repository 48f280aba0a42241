"""How far a link made for this request will reach."""

import re

from flask import request

_THIS_COMPUTER = re.compile(r"(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])(:\d+)?", re.IGNORECASE)


def is_local_only() -> bool:
    return bool(_THIS_COMPUTER.fullmatch(request.host))
