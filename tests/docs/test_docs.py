import re
import subprocess
import sys

import click
import pytest

from app.cli import hangman
from app.openid_settings import OPENID_KEYS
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


COMMANDS = dict(commands_of(hangman, "hangman"))
FLAG = re.compile(r"--[a-z][a-z-]*")


def passages_about(command, page):
    """What follows the command on a line, up to any other; and sections with it in the heading."""
    name = re.escape(command) + r"(?![\w-])"
    yield from re.findall(rf"{name}(?:(?!hangman ).)*", page)
    prose = re.sub(r"```.*?```", "", page, flags=re.S)
    # A section runs to the next heading that is no deeper than its own.
    for section in re.finditer(rf"^(#+) [^\n]*{name}(.*?)(?=^(?!\1#)#+ |\Z)", prose, re.S | re.M):
        yield section[2]


def test_the_form_post_examples_pass(tmp_path):
    page = (ROOT / "docs/testing.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.S)
    (tmp_path / "test_hangman.py").write_text("\n\n".join(examples), "utf-8")
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert " 4 passed in " in result.stdout, result.stdout


def test_every_setting_is_documented():
    keys = SETTING_KEYS + POLICY_KEYS + OPENID_KEYS
    assert [key for key in keys if f"`{key}`" not in MANUAL] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_documented_with_each_of_its_options(name):
    texts = [text for page in PAGES for text in passages_about(name, page.read_text("utf-8"))]
    documented = set(FLAG.findall(" ".join(texts)))
    flags = {flag for option in COMMANDS[name].params for flag in option.opts if flag[:2] == "--"}
    assert texts
    assert flags - documented == set()


def test_an_option_counts_only_for_the_command_that_it_is_written_under():
    page = (
        "# Commands\n| `hangman play --seed S` | plays |\n| `hangman solve --json` | solves |\n"
        "## `hangman play`\n`--cheat`\n```sh\n# a comment\n```\n### More\n`--length`\n"
        "## `hangman guess`\n`--strategy`\n"
        "## Pipes\nhangman play --vowels | hangman guess --language\n`--figure`\n"
    )
    found = FLAG.findall(" ".join(passages_about("hangman play", page)))
    assert sorted(found) == ["--cheat", "--length", "--seed", "--vowels"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
