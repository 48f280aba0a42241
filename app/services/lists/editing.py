"""Changing a saved list. Changes are kept beside it until they are saved or discarded."""

from dataclasses import asdict, dataclass, replace

from sqlalchemy import update

from app.services.lists import own_lists, row_checks, titles
from app.services.lists.own_lists import ListSettings
from app.services.lists.word_table import WordTable
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import OwnList
from app.words.word_list import ClueMode


@dataclass
class Edit:
    """A list as its editor shows it."""

    row: OwnList
    settings: ListSettings
    table: WordTable

    @property
    def has_changes(self) -> bool:
        return self.table.is_corrected or self.settings != _saved_settings(self.row)

    def checked(self) -> row_checks.Checked:
        language = self.settings.language
        return row_checks.check(self.table, language, is_new_language=language != self.row.language)


def as_saved(row: OwnList) -> Edit:
    return Edit(row, _saved_settings(row), WordTable(own_lists.contents_of(row).entries))


def with_unsaved_changes(row: OwnList) -> Edit:
    if row.unsaved is None:
        return as_saved(row)
    settings = ListSettings(**row.unsaved["settings"])
    table = WordTable(own_lists.contents_of(row).entries, stored=row.unsaved["corrections"])
    return Edit(row, replace(settings, clue_mode=ClueMode(settings.clue_mode)), table)


def keep_unsaved(edit: Edit) -> None:
    if not edit.has_changes:
        discard_unsaved(edit.row)
        return
    if len(edit.table.kept) >= edit.row.size:  # Removing words is how space is freed.
        quotas.require_reserve()
    unsaved = {"settings": asdict(edit.settings), "corrections": edit.table.stored_corrections()}
    # If the list was saved while this was on its way, these changes are in it.
    same_version = update(OwnList).filter_by(id=edit.row.id, version=edit.row.version)
    with transaction():
        db.session.execute(same_version.values(unsaved=unsaved))


def discard_unsaved(row: OwnList) -> None:
    with transaction():
        row.unsaved = None


def save(edit: Edit, *, was_current: bool) -> bool:
    """Save the changes, and say whether there were any.

    They are refused if they were made on a page that did not show the list as it now is.
    """
    row, settings = edit.row, own_lists.with_title_checked(edit.settings)
    entries = edit.checked().to_save()
    is_new = (
        settings != _saved_settings(row) or tuple(entries) != own_lists.contents_of(row).entries
    )
    if not settings.title and titles.is_unnamed_copy(row):
        settings = replace(settings, title=row.title)
    if is_new:
        if not was_current:
            raise own_lists.ChangedElsewhere
        own_lists.replace_list(row, settings, entries)
    discard_unsaved(row)
    return is_new


def _saved_settings(row: OwnList) -> ListSettings:
    settings = own_lists.settings_of(row)
    return replace(settings, title="") if titles.is_unnamed_copy(row) else settings
