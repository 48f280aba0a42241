"""Pupils' animals, as pages draw them."""

from flask import Blueprint, Response, abort

from app.services.media.picture_clues import read_picture
from app.services.results.ranking import Rank
from app.storage.models.classes import Named
from app.web.access import Who, open_to
from app.words.animals import PICTURE_IDS, Animal, animal_numbered

blueprint = Blueprint("animals", __name__)

_A_WEEK = 7 * 24 * 60 * 60


@blueprint.app_template_global()
def animal_of(person: Named | Rank) -> Animal:
    """A pupil's or a seat's. A pupil's seats all have that pupil's."""
    return animal_numbered(person.animal_number)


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
