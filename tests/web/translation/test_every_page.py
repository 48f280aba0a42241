"""Each feature's pages, in a pseudo-language. A feature's walk through them is in walks/."""

from importlib import import_module

import pytest
from flask import render_template_string

from app.web.blueprints import BLUEPRINTS
from tests.support.visitor import Visitor

FEATURE_OF_BLUEPRINT = {it.name: it.import_name.split(".")[2] for it in BLUEPRINTS}
FEATURES = sorted({*FEATURE_OF_BLUEPRINT.values(), "errors", "refused_moves"})


def pages_never_read(proofreader, feature):
    return {
        rule.endpoint
        for rule in proofreader.app.url_map.iter_rules()
        if "GET" in rule.methods
        and FEATURE_OF_BLUEPRINT.get(rule.endpoint.partition(".")[0]) == feature
    } - proofreader.endpoints_read


@pytest.mark.parametrize("feature", FEATURES)
def test_every_page_is_visited_and_has_no_english_on_it(proofreader, feature):
    import_module(f"tests.web.translation.walks.{feature}").walk(proofreader)
    assert not proofreader.english, "\n".join(map(str, proofreader.english))
    assert pages_never_read(proofreader, feature) == set()


def test_a_page_that_no_walk_visits_is_noticed(proofreader):
    Visitor(proofreader.app).get("/privacy")
    assert pages_never_read(proofreader, "school") == {"health.check"}


@pytest.mark.parametrize(
    ("template", "english"),
    [
        ("<p>{{ _('Play') }} again</p>", "Ｐｌａｙ again"),
        ("<p>{{ _('In no catalogue') }}</p>", "In no catalogue"),
        ("<p>{{ _('Error %(status)s', status='bad') }}</p>", "Ｅｒｒｏｒ \u2068bad\u2069"),
        ("<title>Scores</title>", "Scores"),
        ("<img alt='fox'>", "fox"),
        ("<input placeholder='name'>", "name"),
        ("<button lang='de' aria-label='miss'>ß</button>", "miss"),
        ("<p data-state='open' data-done='Copied!'></p>", "Copied!"),
    ],
)
def test_an_unmarked_sentence_is_caught(proofreader, template, english):
    proofreader.app.add_url_rule("/new", "new", lambda: render_template_string(template))
    proofreader.app.test_client().get("/new")
    assert proofreader.english == {("new", english)}
