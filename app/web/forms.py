"""Reading a form, and answering one that was accepted.

Forms carry no token against forgery: security.py checks where each one came from.
"""

from typing import Any, Self, cast

import wtforms
from flask import redirect, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from app.sentences import Sentence
from app.services.errors import Refused
from app.web.field_sizes import LONGEST_ROOMY_FIELD, require_short

UNPROCESSABLE = 422

_MOST_PLAIN_FIELDS = 60


class Form(wtforms.Form):
    """A form's fields are the attributes of a subclass. See fields.py for their kinds."""

    @classmethod
    def read(cls) -> Self:
        """The form that was sent. Its first fault is raised as `Refused`, as a service's is.

        Spaces around a value are dropped, and a field that is left empty has its default.
        """
        sent = request.form if request.method == "POST" else request.args
        require_short(sent)
        form, filled_in = cls(), MultiDict[str, str]()
        for field in form:
            typed = sent.get(field.name, "")
            if value := typed if isinstance(field, wtforms.PasswordField) else typed.strip():
                filled_in[field.name] = value
        form.process(filled_in)
        if not form.validate():
            at_fault = next(field for field in form if field.errors)
            raise Refused(at_fault.name, cast(Sentence, at_fault.errors[0]))
        return form


def text_field(name: str) -> str:
    """For a form that is only a line of text, such as a guess, and so needs no class."""
    require_short(request.form)
    return request.form.get(name, "").strip()


def plain_fields() -> dict[str, str]:
    """The form without its pasted words, small enough to keep and to show again.

    A field that was sent several times, as ticks are, has a value a line.
    """
    names = [name for name in request.form if name != "words"][:_MOST_PLAIN_FIELDS]
    longest = LONGEST_ROOMY_FIELD
    return {
        name[:longest]: "\n".join(request.form.getlist(name)).strip()[:longest] for name in names
    }


def see_other(endpoint: str, **values: Any) -> Response:
    """Redirects with 303, so that reloading the next page does not post the form again."""
    return redirect(url_for(endpoint, **values), 303)
