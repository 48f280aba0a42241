"""The translations. Each is compiled in memory when first wanted, so there is no build step."""

from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from app.paths import TRANSLATIONS

ENGLISH_CODE = "en"


@dataclass(frozen=True, eq=False)
class Language:
    """There is one of each, so it can be a cache's key at no cost."""

    locale: Locale
    formats: Locale  # for numbers, dates and lists
    catalogue: NullTranslations
    is_right_to_left: bool = False


# The sentences are written in British English, so dates and lists follow it too.
_ENGLISH = Language(Locale(ENGLISH_CODE), Locale(ENGLISH_CODE, "GB"), NullTranslations())


def own_names() -> dict[str, str]:
    """Each language that the pages come in, by its code, as it names itself."""
    return _own_names(TRANSLATIONS)


def language_with(code: str) -> Language:
    return _ENGLISH if code == ENGLISH_CODE else _load(TRANSLATIONS, code)


@cache
def _own_names(folder: Path) -> dict[str, str]:
    codes = [ENGLISH_CODE, *(file.parts[-3] for file in folder.glob("*/LC_MESSAGES/messages.po"))]
    names = {code: Locale.parse(code).get_display_name() or code for code in codes}
    capitalised = {code: name[0].upper() + name[1:] for code, name in names.items()}
    return dict(sorted(capitalised.items(), key=lambda it: it[1]))


@cache
def _load(folder: Path, code: str) -> Language:
    with (folder / code / "LC_MESSAGES/messages.po").open("rb") as file:
        write_mo(compiled := BytesIO(), read_po(file, code))
    locale = Locale.parse(code)
    catalogue = GNUTranslations(BytesIO(compiled.getvalue()))
    return Language(locale, locale, catalogue, locale.text_direction == "rtl")
