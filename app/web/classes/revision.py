"""Going to a room that has just been made of missed words."""

from werkzeug import Response

from app.sentences import plural
from app.services.classes.revision import Revision
from app.web import forms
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
    return forms.see_other("host.show", code=revision.room.code)
