"""A made-up translation of every marked sentence, which has no letter from a to z in it.

It is installed as Arabic, which has six plural forms, runs from right to left, and has its own
month names. So any English word on a page is one that was never marked.
"""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from string import ascii_letters
from tempfile import TemporaryDirectory

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from tests.support.command import ROOT

LANGUAGE = "ar"
# One begins each plural form, in Arabic's order: zero, one, two, few, many, other.
PLURAL_SIGNS = "⓪①②③④⑤"

_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
_KEPT_AS_IT_IS = re.compile(r"(%\(\w+\)s|<[^>]*>|&\w+;)")


@cache
def extracted_messages():
    """The messages that `make messages` finds."""
    command = [sys.executable, "-m", "babel.messages.frontend", "--quiet", "extract"]
    with TemporaryDirectory() as folder:
        path = Path(folder, "messages.pot")
        command += ["--mapping-file", "pyproject.toml", "--output-file", path, "."]
        subprocess.run(command, cwd=ROOT, check=True)
        with path.open("rb") as file:
            return [message for message in read_po(file) if message.id]


def disguised(text):
    """The text in full-width letters. Its placeholders and tags are left alone."""
    parts = _KEPT_AS_IT_IS.split(text)
    parts[::2] = [part.translate(_FULL_WIDTH) for part in parts[::2]]
    return "".join(parts)


def write_catalogue(folder, language=LANGUAGE, translate=disguised):
    catalogue = Catalog(language, fuzzy=False)
    for message in extracted_messages():
        if message.pluralizable:
            signs = PLURAL_SIGNS[: catalogue.num_plurals]
            catalogue.add(message.id, [sign + translate(message.id[1]) for sign in signs])
        else:
            catalogue.add(message.id, translate(message.id))
    path = folder / language / "LC_MESSAGES" / "messages.po"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0)
