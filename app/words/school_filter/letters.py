"""Bringing the many ways to write a letter back to a plain one."""

import unicodedata

import regex

from app.engine.text import without_accents

# The last is the stroke that only stretches an Arabic word.
_UNSEEN = regex.compile(r"[\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\x00-\x08\x0e-\x1b\x7fـ]")
_LATIN_LETTER = regex.compile(r"[a-z]")

# Latin letters that Unicode does not take apart, small capitals among them.
_LATIN_VARIANTS = str.maketrans(
    "øłđðħıƒɑɡ¢€£ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ",
    "olddhifagcelabcdefghijklmnoprstuvwyz",
) | str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe"})
# Boxed letters and the halves of flag emoji run from A to Z at these code points.
_BOXED = {
    first + place: ord("a") + place for first in (0x1F150, 0x1F170, 0x1F1E6) for place in range(26)
}
# Cyrillic and Greek letters that look just like Latin ones.
_TWINS = str.maketrans("авсԁеһніјкморѕтхуԝαβεικορτχϲϝ", "abcdehhijkmopstxywabeikoptxcf")
# These look only a little like Latin letters, so they count only in a word that has some.
# The second table is for Greek capitals, which look like other letters than the small ones do.
_COUSINS = (
    str.maketrans("гипцшьяфηνυμσςζγω", "runuwbrfnvuusczyw"),
    str.maketrans("гипцшьяфηνυμσςζγω", "runuwbrfhnymoszyw"),
)


def visible(text: str) -> str:
    """Drop zero-width characters; turn full-width and mathematical letters into plain ones."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", text)).translate(_BOXED)


def unaccented(word: str) -> str:
    """The word without its accents, and with ø, ß and the like as plain letters."""
    return word if word.isascii() else without_accents(word).translate(_LATIN_VARIANTS)


def latin_readings(word: str) -> list[str]:
    """A lower-case word as it reads to someone who knows only a to z, likeliest first."""
    plain = unaccented(word)
    if plain.isascii():
        return [plain]
    twinned = plain.translate(_TWINS)
    if _LATIN_LETTER.search(plain):
        return [twinned.translate(cousins) for cousins in _COUSINS]
    # One letter without a twin shows that this is honest Russian or Greek.
    return [twinned if twinned.isascii() else plain]
