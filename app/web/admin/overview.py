"""The administrator's first page, with what is done from it, and the log."""

from contextlib import ExitStack

from flask import Blueprint, Response, render_template, request, send_file
from flask.typing import ResponseReturnValue

from app.engine.languages import ALPHABETS
from app.services.admin import access_requests, log, server
from app.services.voice.voices import voice_for
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import signed_in_account
from app.web.fields import Switch

blueprint = Blueprint("admin", __name__, url_prefix="/admin")

_LINES_ON_OVERVIEW = 5
_REQUESTS_ON_OVERVIEW = 50
_LAST_PAGE = 100_000


class RegistrationForm(forms.Form):
    closed = Switch()


@blueprint.get("")
@open_to(Who.ADMINISTRATOR)
def show() -> str:
    return render_template(
        "admin/overview.html",
        requests=access_requests.waiting(),
        most_requests=_REQUESTS_ON_OVERVIEW,
        storage=server.storage(),
        voices=[alphabet.name for code, alphabet in ALPHABETS.items() if voice_for(code)],
        lines=log.latest(_LINES_ON_OVERVIEW),
    )


@blueprint.post("/registration")
@open_to(Who.ADMINISTRATOR)
def set_registration() -> ResponseReturnValue:
    server.set_registration(signed_in_account(), RegistrationForm.read().closed.data)
    return forms.see_other(".show")


@blueprint.post("/backup")
@open_to(Who.ADMINISTRATOR)
def download_backup() -> Response:
    """A POST, because it is slow and is logged, and no link should set that off."""
    with ExitStack() as stack:
        file = stack.enter_context(server.backup_to_download(signed_in_account()))
        response = send_file(file, "application/vnd.sqlite3", as_attachment=True, etag=False)
        response.headers["Cache-Control"] = "no-store"
        # Otherwise the server is handed the file itself, and the response is never closed.
        response.direct_passthrough = False
        response.call_on_close(stack.pop_all().close)
    return response


@blueprint.get("/log")
@open_to(Who.ADMINISTRATOR)
def read_log() -> str:
    page = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    lines = log.latest(log.PAGE_SIZE + 1, skip=(page - 1) * log.PAGE_SIZE)
    return render_template(
        "admin/log.html",
        lines=lines[: log.PAGE_SIZE],
        page=page,
        has_older=len(lines) > log.PAGE_SIZE,
    )
