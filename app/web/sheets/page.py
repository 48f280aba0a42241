"""Drawing a sheet, under the controls that choose it."""

from functools import partial
from typing import Any

from flask import render_template, request, url_for

from app.sentences import Sentence, sentence
from app.services.media import uploads
from app.services.sheets import pictures
from app.services.sheets.sheet import MOST_WORDS, Kind, Sheet, make_sheet
from app.services.sheets.sources import Source
from app.web import forms
from app.web.fields import Number, Switch
from app.web.links import share_url
from app.web.play.board.tiles import spoken_mask, tile_groups
from app.web.translation import translate
from app.words.builtin import builtin_lists
from app.words.word_list import WordList

_KIND_NAMES = {
    Kind.LOOK_COVER_WRITE: sentence("Look, cover, write, check"),
    Kind.MISSING_LETTERS: sentence("Missing letters"),
    Kind.TEST: sentence("Spelling test"),
}
# A longer address makes a QR code too fine for a phone to read from paper.
_LONGEST_QR_ADDRESS = 200


class SheetForm(forms.Form):
    answers = Switch()
    patterns = Switch()
    part = Number(sentence("Part"), default=1)


def render_sheet(
    source: Source, kind: str, back_url: str, word_list: WordList | None = None
) -> str:
    """`word_list` is the whole list, if the words are from one: it has the groups and patterns."""
    form, group_sizes = SheetForm.read(), word_list.groups if word_list else {}
    sheet = make_sheet(source.listed, Kind(kind), form.answers.data, form.part.data or 0)
    numbers = [number for number, name in enumerate(group_sizes, 1) if name in source.groups]
    return render_template(
        "sheets/page.html",
        sheet=sheet,
        source=source,
        group_sizes=group_sizes,
        patterns=word_list.patterns if word_list else [],
        joins_patterns=form.patterns.data,
        back_url=back_url,
        practice_url=_practice_url(source, sheet),
        sheet_url=partial(sheet_url, group_number=numbers),
        picture_url=_picture_url,
        unless_secret=partial(_unless_secret, sheet),
        spoken_mask=spoken_mask,
        tile_groups=tile_groups,
        KIND_NAMES=_KIND_NAMES,
        MOST_WORDS=MOST_WORDS,
    )


def sheet_url(**changes: Any) -> str:
    """This sheet's address, with some of its choices changed."""
    names = ("answers", "patterns", "part", "group_number")
    choices = {name: request.args.getlist(name) for name in names}
    values: dict[str, Any] = choices | (request.view_args or {}) | changes
    return url_for(str(request.endpoint), **values)


def _practice_url(source: Source, sheet: Sheet) -> str | None:
    if not source.practice_id:
        return share_url("cards.own_page") if source.is_practised_by_card else None
    if source.practice_id in builtin_lists():
        link = partial(share_url, "picker.practise_builtin", list_id=source.practice_id)
    else:
        link = partial(share_url, "picker.practice", practice_id=source.practice_id)
    with_groups = link(group=source.groups)
    if len(with_groups) > _LONGEST_QR_ADDRESS or any(map(sheet.secrets.are_in, source.groups)):
        return link()  # where the pupil can tick the groups
    return with_groups


def _picture_url(picture_id: str) -> str:
    if uploads.is_upload(picture_id):
        return url_for("picture_clues.for_teacher", picture_id=picture_id)
    return picture_id and url_for("sheets.picture", alias=pictures.alias_of(picture_id))


def _unless_secret(sheet: Sheet, text: Sentence | str) -> str:
    shown = translate(text)
    return "" if sheet.secrets.are_in(shown) else shown
