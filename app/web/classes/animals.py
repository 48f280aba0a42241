"""Pupils' animals, as pages draw them."""

from flask import Blueprint, Response, abort

from app.services.media.picture_clues import read_picture
from app.web.access import Who, open_to
from app.words.animals import PICTURE_IDS, animal_numbered

blueprint = Blueprint("animals", __name__)
blueprint.add_app_template_global(animal_numbered)

_A_WEEK = 7 * 24 * 60 * 60


@blueprint.get("/animals/<int:drawing>.svg")
@open_to(Who.ANYONE)
def drawing(drawing: int) -> Response:
    """By number, since a picture's own id would say what it is a picture of."""
    if drawing >= len(PICTURE_IDS):
        abort(404)
    picture = read_picture(PICTURE_IDS[drawing])
    response = Response(picture.content, mimetype=picture.content_type)
    response.cache_control.max_age = _A_WEEK
    return response
