"""What one paragraph of a Word document shows, once tracked changes are accepted."""

from string import ascii_letters
from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

# By Word's names: "vanish" hides text, "rFonts" is its font and "numId" is the list that it is in.
Settings = dict[str, str]

_TEXTS = {W + "t", "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"}
_CHARACTERS = {
    W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-",
}  # fmt: skip
# Settings, tracked deletions, ruby's small print, and the second copy of each text box.
_UNSEEN = {
    *(W + name for name in ("pPr", "rPr", "del", "moveFrom", "rt")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
# What these fonts draw in place of each character. Every sideways arrow is read as the usual one,
# and any other picture as a space.
_GREEK = "αβχδεφγηιφκλμνοπθρστυπωξψζΑΒΧΔΕΦΓΗΙθΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"
_SYMBOL_FONTS = {
    "Symbol": {sign: sign for sign in "0123456789!%()+,-./:;<=>?°±"}
    | dict(zip(ascii_letters + "·¾´¸«¬®ÛÜÞ", _GREEK + "•—×÷→→→→→→", strict=True)),
    "Wingdings": dict.fromkeys("ØÜßàçèïðó", "→"),
    "Wingdings 3": dict.fromkeys(map(chr, range(0x21, 0xF1)), "→"),
    "Wingdings 2": {},
    "Webdings": {},
}


def settings_in(element: Element | None) -> Settings:
    """The settings anywhere inside an element, except those that a tracked change has replaced."""
    settings: Settings = {}
    for child in () if element is None else element:
        if not child.tag.endswith("Change"):
            value = child.get(W + "val") or child.get(W + "ascii") or "true"
            settings[child.tag.removeprefix(W)] = value
            if len(child):
                settings |= settings_in(child)
    return settings


def styles_in(root: Element) -> dict[str, Settings]:
    """Each style's settings by its id, with those of the style that it is based on."""
    own = {it.get(W + "styleId", "Normal"): settings_in(it) for it in root.iter(W + "style")}
    return {key: own.get(it.get("basedOn", key), {}) | it for key, it in own.items()}


class Paragraph:
    def __init__(self, element: Element, styles: dict[str, Settings]) -> None:
        own = settings_in(element.find(W + "pPr"))
        style_id = own.get("pStyle", "")
        self._styles = styles
        self._style = styles.get(style_id) or {"name": style_id}
        self.settings = self._style | own
        # With its ¶ hidden or deleted, a paragraph runs on into the next.
        self.ends_its_line = not (_is_hidden(self.settings) or "del" in own or "moveFrom" in own)
        self.text_boxes: list[Element] = []
        self.text = self._text_in(element, "")

    def _text_in(self, element: Element, font: str) -> str:
        if element.tag == W + "r":
            own = settings_in(element.find(W + "rPr"))
            settings = self._style | self._styles.get(own.get("rStyle", ""), {}) | own
            if _is_hidden(settings):
                return ""
            font = settings.get("rFonts", "")
        pieces = []
        for child in element:
            if (tag := child.tag) in _TEXTS:
                pieces.append(_as_drawn(child.text or "", font))
            elif tag == W + "sym":
                symbol = chr(int(child.attrib[W + "char"], 16))
                pieces.append(_as_drawn(symbol, child.get(W + "font", font)))
            elif tag == W + "txbxContent":
                self.text_boxes.append(child)
            elif tag not in _UNSEEN:
                pieces.append(_CHARACTERS.get(tag) or self._text_in(child, font))
        return "".join(pieces)


def _is_hidden(settings: Settings) -> bool:
    return settings.get("vanish") in ("true", "1", "on")


def _as_drawn(text: str, font: str) -> str:
    if font not in _SYMBOL_FONTS:
        return text
    # Word often stores such a font's characters from U+F000 upwards.
    return "".join(_SYMBOL_FONTS[font].get(chr(ord(sign) % 0xF000), " ") for sign in text)
