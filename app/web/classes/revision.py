"""Going to a room that has just been made of missed words."""

from werkzeug import Response

from app.sentences import plural
from app.services.classes.revision import Revision
from app.web.sent_forms import see_made
from app.web.translation import flash


def open_revision(revision: Revision) -> Response:
    if revision.held_back:
        flash(
            plural(
                "%(num)s word is held back, because it is in a test that is still open.",
                "%(num)s words are held back, because they are in a test that is still open.",
                revision.held_back,
            )
        )
    return see_made("host.show", code=revision.room.code)
