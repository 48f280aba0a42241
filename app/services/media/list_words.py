"""Giving the words of a saved list their pictures and sounds. Each change is saved at once."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from app.engine.text import tidy
from app.sentences import plural, sentence
from app.services.errors import NotFound, Refused, as_field_error
from app.services.lists import own_lists
from app.services.media import uploads
from app.storage.database import transaction
from app.storage.models import OwnList
from app.storage.wiping import wipe_deleted_rows
from app.words.media import Media
from app.words.pictures import picture_for, picture_path
from app.words.word_list import Entry

LONGEST_RESPELLING = 100


@dataclass(frozen=True)
class ListWord:
    """It reads its list afresh, so that one change can follow another."""

    row: OwnList
    key: str

    @property
    def entries(self) -> tuple[Entry, ...]:
        return own_lists.contents_of(self.row).entries

    @property
    def place(self) -> int:
        for place, entry in enumerate(self.entries):
            if address_key(entry) == self.key:
                return place
        raise NotFound

    @property
    def entry(self) -> Entry:
        return self.entries[self.place]


def address_key(entry: Entry) -> str:
    """What an address calls a word. Its place would mean another word once a row was removed."""
    return hashlib.sha256(entry.word.encode(errors="replace")).hexdigest()[:16]


def respell(word: ListWord, typed: str) -> None:
    said_as = tidy(typed)
    if len(said_as) > LONGEST_RESPELLING:
        reason = plural(
            "A respelling can have at most %(num)s character.",
            "A respelling can have at most %(num)s characters.",
            LONGEST_RESPELLING,
        )
        raise Refused("said_as", reason)
    _change(word, said_as=said_as)


def choose_picture(word: ListWord, picture_id: str) -> None:
    if picture_path(picture_id) is None:
        raise Refused("search", sentence("There is no such picture; choose one of those shown."))
    _change(word, picture=picture_id)


def upload_picture(word: ListWord, content: bytes) -> None:
    from app.words.media.photos import as_picture_clue  # here, since Pillow is slow to import

    with as_field_error("picture_file"):
        picture = as_picture_clue(content)
    _change(word, picture, picture=uploads.id_for(picture))


def upload_recording(word: ListWord, content: bytes) -> None:
    from app.words.media.sounds import as_recording  # here, since FFmpeg is slow to import

    with as_field_error("sound_file"):
        recording = as_recording(content)
    _change(word, recording, recording=uploads.id_for(recording))


def remove_picture(word: ListWord) -> None:
    _change(word, picture="")
    wipe_deleted_rows()


def remove_recording(word: ListWord) -> None:
    _change(word, recording="")
    wipe_deleted_rows()


def suggested_pictures(row: OwnList) -> list[Entry]:
    """The words that lack a picture and are the name of a shipped one, each with that picture."""
    lacking = (entry for entry in own_lists.contents_of(row).entries if not entry.picture)
    suggested = (replace(it, picture=picture_for(it.word, row.language) or "") for it in lacking)
    return [entry for entry in suggested if entry.picture]


def accept_suggestions(row: OwnList, keys: Collection[str]) -> int:
    """Give these words their suggested pictures, and say how many got one."""
    accepted = [entry for entry in suggested_pictures(row) if address_key(entry) in keys]
    if accepted:
        _save(row, accepted)
    return len(accepted)


def _change(word: ListWord, upload: Media | None = None, /, **fields: str) -> None:
    changed = replace(word.entry, **fields)
    if changed == word.entry:
        return
    if upload is None:
        _save(word.row, [changed])
        return
    with transaction():  # or another tab's save could delete the upload as unused
        uploads.keep(word.row.owner_id, upload)
        _save(word.row, [changed])


def _save(row: OwnList, changed: Iterable[Entry]) -> None:
    by_word = {entry.word: entry for entry in changed}
    entries = [by_word.get(it.word, it) for it in own_lists.contents_of(row).entries]
    own_lists.replace_list(row, own_lists.settings_of(row), entries)
