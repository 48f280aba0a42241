"""The names that people give to columns, in the languages that can be played."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from app.engine.languages import ALPHABETS
from app.engine.notation.written import split_note
from app.words.spreadsheet import EXPORT_HEADER


class Role(Enum):
    WORD = auto()
    CLUE = auto()
    LANGUAGE = auto()  # a column named after its language, such as "Spanish"
    EXAMPLE = auto()  # the clue, when there is no other
    NOTE = auto()
    GROUP = auto()
    WHICH_LANGUAGE = auto()  # a column that says which language the words are in
    OTHER = auto()


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


# These mean a header even over a single column.
WORD_NAMES = _names("""word, words, vocabulary, vocab, spelling word, spelling words, spellings,
    wort, wörter, vokabel, vokabeln, mot, mots, vocabulaire, palabra, palabras, vocabulario,
    parola, parole, palavra, palavras, woord, woorden, ord, sana, słowo, słówko, slovo, slovíčko,
    kelime, sözcük, λέξη, слово, слова, מילה, كلمة, الكلمة""")
_OTHER_WORD_NAMES = _names("""term, terms, front, answer, answers, concept, phrase, expression,
    keyword, key word, key term, headword, lemma, entry, solution, vocabulary word, vocab word,
    target word, begriff, lösung, antwort, vorderseite, terme, réponse, recto, término, respuesta,
    concepto, termine, vocabolo, risposta, termo, begrip, термин, термін""")
_CLUE_NAMES = _names("""clue, clues, hint, hints, definition, definitions, meaning, meanings,
    translation, description, explanation, back, question, questions, gloss, hinweis, tipp,
    bedeutung, übersetzung, erklärung, beschreibung, frage, rückseite, indice, définition,
    traduction, signification, verso, pista, definición, significado, traducción, descripción,
    pregunta, indizio, suggerimento, definizione, significato, traduzione, domanda, dica,
    definição, tradução, betekenis, vertaling, omschrijving, ledtråd, ledetråd, betydning, vihje,
    podpowiedź, definicja, znaczenie, tłumaczenie, nápověda, význam, překlad, ipucu, anlam, tanım,
    ορισμός, υπόδειξη, μετάφραση, подсказка, перевод, значение, определение, підказка, переклад,
    значення, översättning, betydelse, oversættelse, oversettelse, käännös, merkitys, anlamı,
    רמז, הגדרה, תרגום, פירוש, تلميح, المعنى, الترجمة""")
_EXAMPLE_NAMES = _names("""example, examples, sentence, sentences, example sentence, context,
    dictation, dictation sentence, synonym, synonyms, opposite, beispiel, beispielsatz, satz,
    exemple, ejemplo, frase, oración, esempio, exemplo, voorbeeld, zin, пример, приклад""")
_NOTE_NAMES = _names("""note, notes, part of speech, pos, word class, word type, gender, plural,
    article, artikel, pronunciation, phonetics, transcription, ipa, notiz, anmerkung, wortart,
    aussprache, lautschrift, genre, prononciation, nota, notas, wymowa, транскрипция""")
GROUP_NAMES = _names("""group, unit, week, lesson, chapter, list, set, module, category, topic,
    theme, pattern, spelling pattern, sound, gruppe, woche, lektion, kapitel, kategorie, thema,
    groupe, semaine, unité, leçon, chapitre, liste, thème, grupo, semana, unidad, lección, tema,
    lista, categoría, gruppo, settimana, unità, lezione, unidade, les, hoofdstuk, vecka, uge, uke,
    viikko, tydzień, lekcja, lekce, hafta, ünite, ενότητα, урок, тема, неделя, тиждень,
    wk, capítulo, capitolo, lição, rozdział, týden, kappale, раздел, модуль, שיעור, الدرس""")
_WHICH_LANGUAGE_NAMES = _names("language, lang, sprache, langue, idioma, lingua, taal, язык")
_OTHER_NAMES = _names("""#, no, nr, n°, nº, number, id, level, type, tags, remarks, comment,
    comments, difficulty, date, image, picture, audio""")
_LANGUAGE_NAMES = {
    "en": "englisch, anglais, inglés, ingles, inglese, inglês, engels, engelska, angielski, "
    "engelsk, englanti, anglicky, angličtina, ingilizce, английский, англійська, αγγλικά",
    "de": "deutsch, allemand, alemán, tedesco, alemão, duits, tyska, niemiecki, немецкий",
    "fr": "français, francais, französisch, francés, francese, francês, frans, franska",
    "es": "español, espanol, castellano, spanisch, espagnol, spagnolo, espanhol, spaans",
    "it": "italiano, italienisch, italien",
    "pt": "português, portugiesisch, portugais, portugués",
    "la": "latein, latina, latino, latín",
    "nl": "nederlands", "sv": "svenska", "da": "dansk", "nb": "norsk, bokmål", "fi": "suomi",
    "pl": "polski", "cs": "čeština, česky", "tr": "türkçe", "el": "ελληνικά",
    "ru": "русский, russisch", "uk": "українська", "he": "עברית", "ar": "العربية",
}  # fmt: skip
_LANGUAGES = {
    name: code
    for code, alphabet in ALPHABETS.items()
    for name in (str(alphabet.name).lower(), *_names(_LANGUAGE_NAMES.get(code, code)))
}
_UNPLAYABLE_LANGUAGES = _names("chinese, mandarin, japanese, korean, hindi, urdu, welsh, irish")
_ROLES = {
    **dict.fromkeys(_OTHER_NAMES, Role.OTHER),
    **dict.fromkeys(_EXAMPLE_NAMES, Role.EXAMPLE),
    **dict.fromkeys(_NOTE_NAMES, Role.NOTE),
    **dict.fromkeys(GROUP_NAMES, Role.GROUP),
    **dict.fromkeys(_WHICH_LANGUAGE_NAMES, Role.WHICH_LANGUAGE),
    **dict.fromkeys([*_LANGUAGES, *ALPHABETS, *_UNPLAYABLE_LANGUAGES], Role.LANGUAGE),
    **dict.fromkeys(_CLUE_NAMES, Role.CLUE),
    **dict.fromkeys([*WORD_NAMES, *_OTHER_WORD_NAMES, EXPORT_HEADER[0].lower()], Role.WORD),
}
MAIN_ROLES = frozenset({Role.WORD, Role.CLUE, Role.LANGUAGE})
_ASIDE = re.compile(r"\([^()]*\)")
_LONGEST_NAME = 40


def plain_name(cell: str) -> str:
    """'Word (optional):' is 'word'."""
    if len(cell) > _LONGEST_NAME:
        return ""
    words = _ASIDE.sub("", cell).replace("_", " ").replace("İ", "i").lower().split()
    return " ".join(words).strip(" .:*")


def role_of(cell: str) -> Role | None:
    name = plain_name(cell)
    if name in _ROLES:
        return _ROLES[name]
    # "Spanish word", "Clue / hint" and "Word 2" are named by their parts.
    parts = [Role.OTHER if it.isdigit() else _ROLES.get(it) for it in re.split(r"[ /]+", name)]
    if len(parts) == 2 and None not in parts and not re.match(r"term \d", name):
        return next((role for role in (Role.CLUE, Role.WORD) if role in parts), None)
    return None


def is_only_a_note(cell: str) -> bool:
    """As "n." and "/kæt/" are: written after a word, none of it would be played."""
    return not cell.isalpha() and split_note(f"word {cell}").word == "word"


def language_named(cell: str) -> str | None:
    name = plain_name(cell)
    if name in ALPHABETS:
        return name
    parts = re.findall(r"\w+", cell[:_LONGEST_NAME].lower())
    return next((_LANGUAGES[part] for part in parts if part in _LANGUAGES), None)


def is_header(cells: Iterable[str]) -> bool:
    """Whether the cells can only be column names. "word, Wort" could well be a card."""
    filled = [cell for cell in cells if cell][:50]
    named = [(role, cell) for cell in filled if (role := role_of(cell))]
    roles = {role for role, _ in named}
    if len(named) < max(2, len(filled) / 3) or not roles & MAIN_ROLES:
        return False
    if roles == {Role.LANGUAGE}:
        return len({language_named(cell) or cell for _, cell in named}) > 1
    return len(roles) > 1
