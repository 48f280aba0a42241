"""For monitors and load balancers."""

from flask import Blueprint, Response

from app.services.health import database_answers

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def check() -> Response:
    if database_answers():
        return Response("ok\n", mimetype="text/plain")
    return Response("The database does not answer.\n", 503, mimetype="text/plain")
