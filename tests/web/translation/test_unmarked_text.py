"""Reads the templates and scripts themselves, to cover branches that no walk reaches."""

import re

import pytest
from bs4 import BeautifulSoup
from jinja2 import Environment, nodes

from app.paths import STATIC, TEMPLATES
from tests.support.proofreader import texts_for_people

MARKING_CALLS = {"_", "gettext", "ngettext", "sentence"}
# A block and a macro whose output is a name for the code to use.
NEVER_SHOWN = {"width", "mood", "crowd_size", "counts_down"}
WORD = re.compile(r"[A-Za-z]{2,}")
# Ids, class names and file names are lower-case, so a capital is the sign of a sentence.
CAPITALISED = re.compile(r"\W*[A-Z](?:[a-z]| [a-z]{2})")
SENTENCE_IN_A_SCRIPT = re.compile(r"\b[A-Z][a-z]*(?: [a-z]|[.!?…:])|[a-z] [a-z]+[.!?…]$")
COMMENT_OR_STRING = re.compile(r"""//.*|/\*[\s\S]*?\*/|(["'`])(?P<text>(?:\\.|.)*?)\1""")
SHOWS_WHAT_FOLLOWS = re.compile(r"(?:(?:textContent|title) = |(?:alert|confirm|Validity)\()$")


def files_in(folder, pattern):
    return sorted(path.relative_to(folder).as_posix() for path in folder.glob(pattern))


def unmarked_in_template(source):
    tree = Environment(extensions=["jinja2.ext.i18n"]).parse(source)
    for part in list(tree.find_all((nodes.Block, nodes.Macro))):
        if part.name in NEVER_SHOWN:
            part.body = []
    printed = (literal_text(it) for output in tree.find_all(nodes.Output) for it in output.nodes)
    soup = BeautifulSoup("".join(printed), "html.parser")
    for command in soup.select("code, [translate=no]"):
        command.clear()
    # A macro may write attributes for its caller's tag.
    shown = (re.sub(r'[\w-]+="[^"]*"', "", text) for text in texts_for_people(soup))
    return {" ".join(text.split()) for text in shown if WORD.search(text)} | {
        text for text in unmarked_strings(tree) if CAPITALISED.match(text)
    }


def literal_text(node):
    """What an expression may print that is written in the template, with every branch taken."""
    match node:
        case nodes.TemplateData():
            return node.data
        case nodes.Const(value=str()):
            return f" {node.value} "
        case nodes.CondExpr():
            parts = [node.expr1, node.expr2]
        case nodes.Or() | nodes.Add() | nodes.Mod():
            parts = [node.left, node.right]
        case nodes.Concat():
            parts = node.nodes
        case nodes.Getitem(node=nodes.Dict()):
            parts = [pair.value for pair in node.node.items]
        case nodes.Filter(name="join" | "default"):
            parts = node.args
        case _:
            return " "
    return "".join(map(literal_text, parts))


def unmarked_strings(node):
    """Every string in an expression, other than the messages of calls that translate them."""
    match node:
        case nodes.Const(value=str()):
            yield node.value
        case nodes.Call(node=nodes.Name(name=name)) if name in MARKING_CALLS:
            for value in node.kwargs:
                yield from unmarked_strings(value)
        case _:
            for child in node.iter_child_nodes():
                yield from unmarked_strings(child)


def unmarked_in_script(source):
    found = set()
    for match in COMMENT_OR_STRING.finditer(source):
        text = re.sub(r"\$\{.*?\}", "", match["text"] or "")
        is_shown = SHOWS_WHAT_FOLLOWS.search(source, 0, match.start())
        if SENTENCE_IN_A_SCRIPT.search(text) or (is_shown and WORD.search(text)):
            found.add(text)
    return found


@pytest.mark.parametrize("name", files_in(TEMPLATES, "**/*.*"))
def test_a_template_has_no_unmarked_text(name):
    assert unmarked_in_template((TEMPLATES / name).read_text("utf-8")) == set()


@pytest.mark.parametrize("name", files_in(STATIC, "js/*.js"))
def test_a_script_holds_no_sentence(name):
    assert unmarked_in_script((STATIC / name).read_text("utf-8")) == set()


@pytest.mark.parametrize(
    ("source", "unmarked"),
    [
        ("{% if rare %}<p>{{ count }} left</p>{% endif %}", "left"),
        ("<b>{{ _('Won') if won else 'lost' }}</b>", "lost"),
        ("<b>{{ name or 'nobody' }}</b>", "nobody"),
        ("<b>{{ names|join(' and ') }}</b>", "and"),
        ("<b>{{ {'won': 'solved'}[status] }}</b>", "solved"),
        ("<b class='key' aria-label='{{ letter }} missed'></b>", "missed"),
        ("<b data-done='Copied!'></b>", "Copied!"),
        ("{{ forms.field('name', 'Your name') }}", "Your name"),
        ("{{ _('Hello %(name)s', name=name or 'Nobody') }}", "Nobody"),
    ],
)
def test_unmarked_text_in_a_template_is_caught(source, unmarked):
    assert unmarked_in_template(source) == {unmarked}


@pytest.mark.parametrize(
    ("source", "unmarked"),
    [
        ('show(ok ? "" : "No connection");', "No connection"),
        ('if (key === "Enter") show("Copied!");', "Copied!"),
        ("timer.textContent = `${seconds} left`;", " left"),
    ],
)
def test_a_sentence_in_a_script_is_caught(source, unmarked):
    assert unmarked_in_script(source) == {unmarked}
