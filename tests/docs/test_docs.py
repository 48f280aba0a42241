import re
import subprocess
import sys

import click
import pytest

from app.cli import hangman
from app.policy import POLICY_KEYS
from app.settings import SETTING_KEYS
from tests.support.command import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def commands_of(group, name):
    context = click.Context(group)
    for child in group.list_commands(context):
        command = group.get_command(context, child)
        if isinstance(command, click.Group):
            yield from commands_of(command, f"{name} {child}")
        else:
            yield f"{name} {child}", command


def test_the_test_client_example_passes(tmp_path):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/testing.md").read_text("utf-8"), re.S)
    (tmp_path / "test_hangman.py").write_text(example[1], "utf-8")
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert "1 passed" in result.stdout


def test_every_setting_is_documented():
    assert [key for key in SETTING_KEYS + POLICY_KEYS if f"`{key}`" not in MANUAL] == []


def test_every_command_and_option_is_documented():
    for name, command in commands_of(hangman, "hangman"):
        flags = [flag for option in command.params for flag in option.opts if flag[:2] == "--"]
        assert [text for text in (name, *flags) if text not in MANUAL] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
