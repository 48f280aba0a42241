"""Typed text as a reader sees it."""

import unicodedata

import regex

# Joiners and variation selectors stay, because emoji and some names need them.
_INVISIBLE = regex.compile(
    r"\x1b\[[0-9;]{0,20}m|"  # a terminal's colour code
    r"[[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]--[\s\u200c\u200d\ufe0e\ufe0f]]",
    regex.VERSION1,
)
# Composing accents is quadratic in the number piled on one letter.
_PILE_OF_MARKS = regex.compile(r"(\p{M}{200})\p{M}++")
_SHORT_TEXT = 1000
# Marks on other scripts are left alone: in Hindi, say, they are the vowels.
_ACCENTS = regex.compile(
    r"(?<![^\p{Latin}\p{Greek}\p{Cyrillic}\p{Hebrew}\p{Arabic}\p{Common}])\p{M}++"
)
_GRAPHEME = regex.compile(r"\X")


def tidy(text: str) -> str:
    """Compose accents, drop what cannot be seen, and leave single spaces between words."""
    if not (text.isascii() and text.isprintable()):
        text = _INVISIBLE.sub("", text)
        text = _PILE_OF_MARKS.sub(r"\1", text) if len(text) > _SHORT_TEXT else text
    return unicodedata.normalize("NFC", " ".join(text.split()))


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or the form of their characters."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def without_accents(text: str) -> str:
    """'Zoë' as 'Zoe'."""
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def graphemes(text: str) -> list[str]:
    """Split text so that a letter keeps its marks and an emoji stays whole."""
    return list(text) if text.isascii() else _GRAPHEME.findall(text)


def is_letter(grapheme: str) -> bool:
    # Modifier letters, such as the Ukrainian apostrophe, read as punctuation.
    return unicodedata.category(grapheme[0]) in {"Lu", "Ll", "Lt", "Lo"}


def count_of(number: int, noun: str, plural: str = "") -> str:
    """'1 letter', '2 letters'. English only, for the terminal and the log: pages use `plural`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
