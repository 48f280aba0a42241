"""Which languages have a voice. An administrator may add one, or anyone at this computer."""

from typing import NamedTuple

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from app.engine.languages import ALPHABETS
from app.sentences import Sentence
from app.services.admin.log import record
from app.services.school.permissions import is_administrator, require_teacher
from app.services.voice import fetching
from app.services.voice.voices import voice_folder, voice_for
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_account, current_player
from app.web.links import is_from_this_computer
from app.web.live import render_stage
from app.words.voice.catalogue import SUGGESTED_VOICES, Suggestion
from app.words.voice.speaker import has_piper

blueprint = Blueprint("voices", __name__, url_prefix="/voices")


class Row(NamedTuple):
    code: str
    language: Sentence
    installed: str  # the name of the voice in use
    suggestion: Suggestion | None
    progress: fetching.Progress | None


@blueprint.get("")
@open_to(Who.ANYONE)
def show() -> ResponseReturnValue:
    """`language` puts one at the top."""
    first = request.args.get("language", "")
    rows = [_row(code) for code in sorted(ALPHABETS, key=lambda code: code != first)]
    return render_stage(
        "voice/voices.html",
        "voice/voices_stage.html",
        rows=rows,
        first=rows[0].code,
        has_piper=has_piper(),
        may_add=has_piper() and _may_add(),
        is_fetching=any(row.progress and not row.progress.failure for row in rows),
    )


@blueprint.post("")
@open_to(Who.ADMINISTRATOR, Who.AT_THIS_COMPUTER)
def add() -> ResponseReturnValue:
    if not _may_add():
        abort(404)
    require_teacher(current_player())
    language = forms.text_field("language")
    if fetching.start_fetching(language) and is_administrator(current_player()):
        record(current_account(), "fetched voice", code=language)
    return forms.see_other(".show", language=language)


@blueprint.app_template_global()
def may_fetch_voice(language: str) -> bool:
    return has_piper() and language in SUGGESTED_VOICES and _may_add()


@blueprint.app_template_global()
def has_any_voice() -> bool:
    return has_piper() and bool(voice_folder().models())


def _may_add() -> bool:
    return is_from_this_computer() or is_administrator(current_player())


def _row(code: str) -> Row:
    voice = voice_for(code)
    return Row(
        code,
        ALPHABETS[code].name,
        voice.stem if voice else "",
        SUGGESTED_VOICES.get(code),
        None if voice else fetching.progress_of(code),
    )
