"""For monitors and load balancers."""

from flask import Blueprint, Response

from app.services.school.health import database_answers, trouble_with_writing
from app.web.access import Who, open_to
from app.web.errors import RETRY_AFTER_SECONDS

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
@open_to(Who.ANYONE)
def check() -> Response:
    if database_answers():
        # Still a 200, since pages that only read work, and no other server would do better.
        return Response(f"{trouble_with_writing() or 'ok'}\n", mimetype="text/plain")
    headers = {"Retry-After": str(RETRY_AFTER_SECONDS)}
    return Response("The database does not answer.\n", 503, headers, mimetype="text/plain")
