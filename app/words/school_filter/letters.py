"""Bringing the many ways to write a letter back to a plain one."""

import unicodedata

import regex

_UNSEEN = regex.compile(r"[\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\x00-\x08\x0e-\x1b\x7f]")
_MARK = regex.compile(r"\p{M}")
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
_TWINS = str.maketrans("авсԁеһніјкморѕтхуԝαβεικορτχϲϝ", "abcdehhijkmopstxywabeikoptxcf")
# Too loose to trust unless the word has Latin letters too. Greek ones differ by case.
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
    if word.isascii():
        return word
    return _MARK.sub("", unicodedata.normalize("NFD", word)).translate(_LATIN_VARIANTS)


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
