"""Every call that marks a sentence can be extracted, and can be filled in."""

import ast
import re
from collections import defaultdict
from typing import NamedTuple

import pytest
from jinja2 import Environment, nodes

from tests.support.command import ROOT
from tests.support.pseudo_language import extracted_messages

# How many of each call's arguments are messages.
PYTHON_CALLS = {"sentence": 1, "plural": 2}
TEMPLATE_CALLS = {"_": 1, "gettext": 1, "sentence": 1, "ngettext": 2}
PLACEHOLDER = re.compile(r"%\((\w+)\)s|%%")


class Call(NamedTuple):
    place: str
    messages: tuple  # None stands for one that is not a literal
    value_names: set


def calls_in_python(source, name=""):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (count := PYTHON_CALLS.get(ast.unparse(node.func))):
            texts = [it.value if isinstance(it, ast.Constant) else None for it in node.args[:count]]
            yield Call(f"{name}:{node.lineno}", tuple(texts), {it.arg for it in node.keywords})


def calls_in_template(source, name=""):
    environment = Environment(extensions=["jinja2.ext.i18n"])
    environment.newstyle_gettext = environment.policies["ext.i18n.trimmed"] = True
    for node in environment.parse(source).find_all(nodes.Call):
        if count := TEMPLATE_CALLS.get(getattr(node.node, "name", "")):
            texts = [it.value if isinstance(it, nodes.Const) else None for it in node.args[:count]]
            yield Call(f"{name}:{node.lineno}", tuple(texts), {it.key for it in node.kwargs})


def fault_in(call):
    if None in call.messages:
        return "not a literal"
    if any("%" in PLACEHOLDER.sub("", text) for text in call.messages):
        return "a stray %"
    used = {name for text in call.messages for name in PLACEHOLDER.findall(text) if name}
    # A plural is given its number as `num`, and need not show it.
    number = {"num"} if len(call.messages) == 2 else set()
    return None if used | number == call.value_names | number else "values do not match"


@pytest.fixture(scope="module")
def calls():
    readers = {"app/**/*.py": calls_in_python, "templates/**/*.*": calls_in_template}
    return [
        call
        for pattern, read in readers.items()
        for path in ROOT.glob(pattern)
        for call in read(path.read_text("utf-8"), path.relative_to(ROOT))
    ]


def test_every_message_is_a_literal_with_a_value_for_each_placeholder(calls):
    assert {call.place: fault_in(call) for call in calls if fault_in(call)} == {}


def test_the_extractor_finds_exactly_the_messages_that_are_marked(calls):
    extracted = {it.id[0] if it.pluralizable else it.id for it in extracted_messages()}
    assert extracted == {call.messages[0] for call in calls}


def test_no_message_has_two_plurals_or_is_used_both_with_and_without_one(calls):
    """A catalogue has one entry for each first form, so one of the two would go untranslated."""
    forms = defaultdict(set)
    for call in calls:
        forms[call.messages[0]].add(call.messages)
    assert [clash for clash in forms.values() if len(clash) > 1] == []


@pytest.mark.parametrize(
    ("read", "source", "fault"),
    [
        (calls_in_python, "sentence(f'Hello {name}')", "not a literal"),
        (calls_in_python, "plural('life', noun + 's', 2)", "not a literal"),
        (calls_in_python, "sentence('100% right')", "a stray %"),
        (calls_in_python, "sentence('%(count)d left', count=1)", "a stray %"),
        (calls_in_python, "sentence('Hello %(name)s', nmae=name)", "values do not match"),
        (calls_in_python, "plural('A life', '%(num)s lives, 100%%', 2)", None),
        (calls_in_template, "{{ _('Hello ' ~ name) }}", "not a literal"),
        (calls_in_template, "{{ _('%(num)s left') }}", "values do not match"),
    ],
)
def test_a_faulty_call_is_caught(read, source, fault):
    assert [fault_in(call) for call in read(source)] == [fault]
