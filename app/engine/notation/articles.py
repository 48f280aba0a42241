"""The articles on language teachers' cards, which a list can show from the start."""

from functools import cache

import regex

# An apostrophe ends an elided article; any other needs a space after it.
_FORMS = {
    "da": "en et at",
    "de": "der die das den dem des ein eine einen einem einer sich",
    "el": "ο η το οι τα ένας μία μια ένα",
    "en": "the a an to",
    "es": "el la los las un una unos unas",
    "fr": "le la les l' un une des du se s'",
    "it": "il lo la i gli le l' un uno una un'",
    "nb": "en ei et å",
    "nl": "de het een",
    "pt": "o a os as um uma uns umas",
    "sv": "en ett att",
}
ARTICLES = {language: tuple(forms.split()) for language, forms in _FORMS.items()}
ANY_ARTICLE = frozenset[str]().union(*ARTICLES.values())


def article_places(text: str, language: str) -> set[int]:
    """Where in the text its articles are: at its start, and after each slash or comma."""
    if language not in ARTICLES:
        return set()
    spans = (match.span(1) for match in _pattern(language).finditer(text))
    return {place for start, end in spans for place in range(start, end)}


@cache
def _pattern(language: str) -> regex.Pattern[str]:
    forms = (
        form.replace("'", "['’] ?") if "'" in form else f"{form} " for form in ARTICLES[language]
    )
    names = "|".join(form.rstrip("'") for form in ARTICLES[language])
    # The middle part is for a card with both genders, such as "le/la professeur".
    return regex.compile(
        rf"(?:^|[/,;] ?)((?:(?:{names}) ?/ ?)?(?:{'|'.join(forms)}))(?=\p{{L}})",
        regex.IGNORECASE,
    )
