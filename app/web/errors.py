"""Friendly pages for requests that go wrong."""

from flask import Flask, Response, make_response, render_template
from sqlalchemy.exc import NoResultFound, SQLAlchemyError
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError
from werkzeug import exceptions

from app.sentences import ExplainedError, Sentence, sentence
from app.services.errors import Forbidden, NotFound, Refused
from app.storage.failures import Outage, outage_behind, refers_to_a_deleted_row
from app.web.logs import log_outage

RETRY_AFTER_SECONDS = 5

# A heading and advice for each status. Werkzeug's own descriptions are English, and never shown.
_EXPLANATIONS = {
    403: (
        sentence("That came from another site"),
        sentence(
            "To keep your games safe, only forms on this site can change them. Nothing was changed."
        ),
    ),
    404: (
        sentence("We can’t find that page"),
        sentence(
            "Check the link for a slip. A game, list or room opens only in the browser that made "
            "it, and needs cookies switched on."
        ),
    ),
    405: (
        sentence("That page does not open this way"),
        sentence("It works only from its own button."),
    ),
    413: (
        sentence("That was too much to send"),
        sentence("Go back, make what you typed shorter, and send it again."),
    ),
    500: (
        sentence("Something went wrong on our side"),
        sentence("It was not your fault, and your games are safe. Please try again in a moment."),
    ),
}
_OTHERWISE = (
    sentence("That did not work"),
    sentence("The request could not be understood. Please try again."),
)
_OUTAGE_HEADINGS = {
    Outage.FULL: sentence("The server has no room to save that"),
    Outage.BUSY: sentence("The server is too busy just now"),
    Outage.UNREACHABLE: sentence("The server cannot reach its database"),
    Outage.READ_ONLY: sentence("The server cannot save just now"),
    Outage.DAMAGED: sentence("The server cannot read its database"),
}
_OUTAGE_ADVICE = sentence(
    "It was not your fault. Wait a moment, then reload this page. If it keeps happening, tell "
    "your teacher or whoever looks after the server."
)


def show_friendly_pages(app: Flask) -> None:
    # Flask logs any other exception and hands it to this handler as a 500.
    app.register_error_handler(exceptions.HTTPException, _error_page)
    app.register_error_handler(Forbidden, lambda error: _reason_page(error, 403))
    # A view with a form catches Refused itself. This is for a lone button, which has none.
    app.register_error_handler(Refused, lambda error: _reason_page(error, 422))
    # All but the first mean that another request deleted a row while this one was using it.
    for gone in (NotFound, NoResultFound, ObjectDeletedError, StaleDataError):
        app.register_error_handler(gone, lambda _: _error_page(exceptions.NotFound()))
    for failure in (SQLAlchemyError, OSError):
        app.register_error_handler(failure, _storage_failure_page)


def _storage_failure_page(error: Exception) -> Response:
    if refers_to_a_deleted_row(error):
        return _error_page(exceptions.NotFound())
    outage = outage_behind(error)
    if outage is None:
        raise error
    log_outage(outage, error)
    unavailable = exceptions.ServiceUnavailable(retry_after=RETRY_AFTER_SECONDS)
    return _page(unavailable, _OUTAGE_HEADINGS[outage], _OUTAGE_ADVICE)


def _error_page(error: exceptions.HTTPException) -> Response:
    return _page(error, *_EXPLANATIONS.get(error.code or 500, _OTHERWISE))


def _page(error: exceptions.HTTPException, heading: Sentence, advice: Sentence) -> Response:
    status = error.code or 500
    page = render_template("error.html", heading=heading, advice=advice, status=status)
    return make_response(page, status, error.get_headers())


def _reason_page(error: ExplainedError, status: int) -> Response:
    heading = sentence("Not just now")
    page = render_template("error.html", heading=heading, advice=error.reason, status=status)
    return make_response(page, status)
