import shutil

import pytest
from flask import get_template_attribute

from app.paths import TEMPLATES
from app.web import factory
from app.web.play import pictures
from tests.support.visitor import Visitor

PICTURE_IDS = [path.stem for path in (TEMPLATES / "pictures").glob("[!_]*.svg")]


@pytest.mark.parametrize("picture_id", PICTURE_IDS)
def test_every_miss_changes_the_picture_whatever_the_lives(app, picture_id):
    with app.test_request_context():
        draw = get_template_attribute("macros/picture.html", "draw")
        for lives in range(1, 27):
            steps = [draw(picture_id, lives, wrong) for wrong in range(lives)]
            steps += [draw(picture_id, lives, lives, "lost"), draw(picture_id, lives, 0, "won")]
            assert len(set(steps)) == lives + 2


def test_the_default_is_gentle_and_both_kinds_offer_a_choice(app):
    with app.app_context():
        gentleness = [picture.is_gentle for picture in pictures.pictures().values()]
        assert pictures.pictures()[pictures.DEFAULT_PICTURE].is_gentle
    assert min(gentleness.count(True), gentleness.count(False)) >= 2


def test_a_miss_advances_the_boards_picture_and_a_hit_does_not(visitor):
    before = visitor.play_word("otter").one(".picture")
    assert visitor.guess("t").one(".picture") == before
    assert visitor.guess("z").one(".picture") != before


def test_adding_a_picture_is_one_file(tmp_path, monkeypatch, start_app, request):
    templates = shutil.copytree(TEMPLATES, tmp_path / "templates")
    (templates / "pictures/dot.svg").write_text(
        '{% set title = "Dot" %}{% set gentle = true %}<circle r="{{ lives - wrong }}"/>'
    )
    for module in (factory, pictures):
        monkeypatch.setattr(module, "TEMPLATES", templates)
    pictures.all_pictures.cache_clear()
    request.addfinalizer(pictures.all_pictures.cache_clear)

    visitor = Visitor(start_app({"DATA_DIR": tmp_path}))
    assert visitor.get("/options").text("label:has([value=dot])") == "Dot"
    visitor.play(picture="dot")
    assert '<circle r="4"/>' in visitor.miss(2).html
