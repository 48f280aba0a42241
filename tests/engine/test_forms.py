import pytest

from app.engine.errors import WrongLength
from app.engine.game import Game, Rules, Status, word_under
from app.engine.languages import ENGLISH, alphabet_for
from app.engine.notation.forms import forms_of
from app.engine.word import accept_word, word_from

FORMS = {
    "grey / gray": "grey|gray",
    "big/large/huge": "big|large|huge",
    "a/an": "a|an",
    "el/la estudiante": "el estudiante|la estudiante",
    "el / la estudiante": "el estudiante|la estudiante",
    "el/la profesor(a)": "el profesor|la profesora",
    "le chien/la chienne": "le chien|la chienne",
    "el niño, la niña": "el niño|la niña",
    "ami(e)": "ami|amie",
    "ami(e)(s)": "ami|amie|amis|amies",
    "un(e) ami(e)": "un ami|une amie",
    "le chat(te)": "le chat|la chatte",
    "petit, -e": "petit|petite",
    "petit (e)": "petit|petite",
    "étudiant·e": "étudiant|étudiante",
    "heureux(se)": "heureux|heureuse",
    "sportif (-ive)": "sportif|sportive",
    "acteur/trice": "acteur|actrice",
    "bueno/a": "bueno|buena",
    "BUENO/A": "BUENO|BUENA",
    "rojo -a": "rojo|roja",
    "alemán/a": "alemán|alemana",
    "Estoy cansado/a.": "Estoy cansado.|Estoy cansada.",
    "der/die Lehrer/in": "der Lehrer|die Lehrerin",
    "der Kollege, -in": "der Kollege|die Kollegin",
    "Schüler*in": "Schüler|Schülerin",
    "bonus, -a, -um": "bonus|bona|bonum",
    "новый, -ая": "новый|новая",
    "καλός, -ή, -ό": "καλός|καλή|καλό",
    "(to) run": "run|to run",
    "(s')asseoir": "asseoir|s'asseoir",
    "sich (etw.) merken": "sich merken|sich etw. merken",
    "colo(u)r": "color|colour",
    "llegar (a)": "llegar|llegar a",
    "give (in)": "give|give in",
    "dans / in": "dans|in",
    "turn on/off the light": "turn on the light|turn off the light",
    "turn on / off": "turn on|turn off",
    "il / elle est grand(e)": "il est grand|elle est grande",
    "I love you / I like you": "I love you|I like you",
    "he / she / it is": "he is|she is|it is",
    "mum/ mom": "mum|mom",
    "a.m./p.m.": "a.m.|p.m.",
    "I am/I'm": "I am|I'm",
    "I am/was happy": "I am happy|I was happy",
    "rubbish bin/trash can": "rubbish bin|trash can",
    "fizzy drink/soda": "fizzy drink|fizzy soda|soda",
    "flat (BrE) / apartment (AmE)": "flat|apartment",
    "der Hund, -e": "der Hund",
}
ONE_TERM = [
    "AC/DC", "TCP/IP", "I/O", "km/h", "miles/hour", "and/or", "w/o", "24/7 shop", "1/2 cup",
    "film/motion picture", "http://a.com/b", "Star Wars: A New Hope", "Hello, world!", "hen.",
    "Up (2009)", "=SUM(A1)", "<script>alert(1)</script>", "{{7*7}} a[i]",
]  # fmt: skip


@pytest.mark.parametrize("written", FORMS)
def test_a_word_is_played_on_its_first_form_and_any_form_wins(written):
    forms, game = FORMS[written].split("|"), Game(accept_word(written), Rules())
    assert list(forms_of(written)) == forms
    assert game.word.written == written
    for form in forms:
        won = game.guess(form)
        assert (won.status, won.wrong_count, won.mask) == (Status.WON, 0, forms[0])


@pytest.mark.parametrize("written", ONE_TERM)
def test_other_slashes_and_signs_are_only_punctuation(written):
    assert forms_of(written) == (written,)


def test_a_wrong_guess_as_long_as_any_form_costs_a_life():
    game = Game(accept_word("big / large"), Rules())
    assert game.guess("small").wrong_count == 1
    with pytest.raises(WrongLength, match="the word has 3"):
        game.guess("huge")


def test_a_letter_of_another_form_is_a_miss():
    assert Game(accept_word("grey / gray"), Rules()).guess("a").wrong_count == 1
    assert Game(accept_word("an / a"), Rules()).guess("a").mask == "a_"


@pytest.mark.parametrize(
    ("written", "language", "guess"),
    [
        ("der/die Lehrer/in", "de", "Lehrerin"),
        ("first / 1st", "en", "1st"),
        ("12 / twelve", "en", "twelve"),
        ("grey / gray", "en", "grey/gray"),
        ("ёлка", "ru", "елка"),
    ],
)
def test_these_guesses_win_too(written, language, guess):
    word = word_from(written, alphabet_for(language), shows_articles=True)
    assert Game(word, Rules()).guess(guess).status is Status.WON


def test_a_label_may_hold_what_a_word_may_not():
    assert accept_word("helfen + Dat.").text == "helfen"
    assert accept_word("кот (cat, tomcat)").alphabet.code == "ru"


def test_many_brackets_make_only_so_many_forms():
    assert len(forms_of("a" + "(b)c" * 19)) == 32


def test_the_first_rules_played_all_that_was_written():
    assert Game(word_under(1, "ami(e)", ENGLISH), Rules()).mask == "___(_)"
