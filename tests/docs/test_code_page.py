"""docs/code.md describes the tree as it is."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
NAMED = set(re.findall(r"`([^` ]+)`", (ROOT / "docs/code.md").read_text("utf-8")))


def test_every_module_that_it_names_exists():
    modules = [
        it.as_posix() for top in ("app", "tests", ".ci") for it in (ROOT / top).rglob("*.py")
    ]
    named = (name for name in NAMED if name.endswith(".py"))
    assert [name for name in named if not any(it.endswith(f"/{name}") for it in modules)] == []


def test_it_names_every_feature():
    packages = [*ROOT.glob("app/services/*/__init__.py"), *ROOT.glob("app/web/*/__init__.py")]
    assert packages
    assert {it.parent.name for it in packages} - NAMED == set()
