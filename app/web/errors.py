"""Friendly pages for requests that go wrong."""

from flask import Flask, Response, make_response, render_template
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError
from werkzeug import exceptions

from app.services.errors import Forbidden, NotFound, Refused

_EXPLANATIONS = {
    403: (
        "That came from another site",
        "To keep your games safe, only forms on this site can change them. Nothing was changed.",
    ),
    404: (
        "We can’t find that page",
        "Check the link for a slip. A game, list or room opens only in the browser that made it, "
        "and needs cookies switched on.",
    ),
    405: ("That page does not open this way", "It works only from its own button."),
    413: (
        "That was too much to send",
        "Go back, make what you typed shorter, and send it again.",
    ),
    500: (
        "Something went wrong on our side",
        "It was not your fault, and your games are safe. Please try again in a moment.",
    ),
}
_OTHERWISE = ("That did not work", "The request could not be understood. Please try again.")


def show_friendly_pages(app: Flask) -> None:
    # Flask logs any other exception and hands it to this handler as a 500.
    app.register_error_handler(exceptions.HTTPException, _error_page)
    app.register_error_handler(Forbidden, lambda error: _reason_page(error, 403))
    # For a button that has no form to show again.
    app.register_error_handler(Refused, lambda error: _reason_page(error, 422))
    # The last two mean that another request deleted a row while this one was using it.
    for gone in (NotFound, ObjectDeletedError, StaleDataError):
        app.register_error_handler(gone, lambda _: _error_page(exceptions.NotFound()))


def _error_page(error: exceptions.HTTPException) -> Response:
    status = error.code or 500
    heading, advice = _EXPLANATIONS.get(status, _OTHERWISE)
    page = render_template("error.html", heading=heading, advice=advice, status=status)
    return make_response(page, status, error.get_headers())


def _reason_page(error: Exception, status: int) -> Response:
    page = render_template("error.html", heading="Not just now", advice=str(error), status=status)
    return make_response(page, status)
