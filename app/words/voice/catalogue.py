"""The voice that is suggested for each language. Latin has none."""

from typing import NamedTuple


class Suggestion(NamedTuple):
    name: str  # in huggingface.co's rhasspy/piper-voices
    licence: str  # of the recordings that it was made from, as its model card gives it


SUGGESTED_VOICES = {
    "ar": Suggestion("ar_JO-kareem-medium", "see its model card"),
    "cs": Suggestion("cs_CZ-jirka-medium", "CC0"),
    "da": Suggestion("da_DK-talesyntese-medium", "CC0"),
    "de": Suggestion("de_DE-thorsten-medium", "CC0"),
    "el": Suggestion("el_GR-rapunzelina-medium", "CC0"),
    "en": Suggestion("en_US-ljspeech-medium", "Public domain"),
    "es": Suggestion("es_ES-davefx-medium", "CC0"),
    "fi": Suggestion("fi_FI-harri-medium", "CC0"),
    "fr": Suggestion("fr_FR-siwis-medium", "CC BY 4.0"),
    "he": Suggestion("he_IL-saspeech-medium", "SASPEECH, non-commercial"),
    "it": Suggestion("it_IT-serena-medium", "CC BY 4.0"),
    "nb": Suggestion("no_NO-talesyntese-medium", "CC0"),
    "nl": Suggestion("nl_NL-pim-medium", "CC0"),
    "pl": Suggestion("pl_PL-gosia-medium", "CC0"),
    "pt": Suggestion("pt_BR-faber-medium", "CC0"),
    "ru": Suggestion("ru_RU-denis-medium", "CC0"),
    "sv": Suggestion("sv_SE-nst-medium", "CC0"),
    "tr": Suggestion("tr_TR-dfki-medium", "CC BY-NC-SA 4.0"),
    "uk": Suggestion("uk_UA-tetiana-high", "Apache 2.0"),
}
