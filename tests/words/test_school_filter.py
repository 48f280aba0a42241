import random

import pytest

from app.words.school_filter import is_fit_for_school, is_fit_name
from app.words.school_filter.lists import entries, entries_of_all_lists


def cases(text: str) -> list[str]:
    return [case.strip() for line in text.strip().splitlines() for case in line.split(",")]


OPENLY_UNFIT = cases("""
    fuck, shit, ass, dick, cunt, porn, slut, nigger, faggot, retard, hitler, kkk, kys, 卐, 🖕
    kill yourself, go KILL   yourself!, sieg heil, what a load of crap., the bitch's
    vaffanculo, mierda, coño, putain, Scheiße, kurwa, хуй, μαλάκας
""")
DISGUISED = cases("""
    FuCk, fück, shït, sh1t, a$$, @$$, a55, 5hit, b!tch, $lut, s1ut, d1ck99, a$$!, n1gg3r, @sshole
    f*ck, f**k, f***, sh*t, c#nt, motherf*cker, f_ck, f-ck, *ass*, a**hole
    fuсk, ѕһіt, аѕѕ, bιtch, ΝΑΖI, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, ⓢⓗⓘⓣ, ꜰᴜᴄᴋ, 🅰🆂🆂, a\u0336s\u0336s\u0336
    fu\u200bck, a\u200ds\u00ads, fuuuck, shiiiit, aaasssss, fuuck, niiigggeeerrr, kkkkk
    f u c k, s.h.i.t, fu ck, s h 1 t, a $ $, a-s-s, you are a d i c k, sh !t, bi tch, k y s
    phuck, fvck, biatch, azz, shlt, fukk, xXshitXx, xXassXx, xxsexxx, ass123, 69ass, __dick__
    BigDick, bigdick, dickhead, asshole99, SuperAss, suckmycock, killyourself, k1ll yourself
    fu cking, fuk u, Fuk U, shitass, YamashitaShit, Scunthorpe cunt, the pen is shit
""")
REAL_NAMES = cases("""
    Cassandra, Essex, Sussex, Scunthorpe, Penistone, Dickens, Hancock, Cummings, Yamashita
    Akshita, Dikshit, Nazir, Titus, Analise, Phuc, Phúc, Nigel, Niger, Montenegro, Van Dyke
    Dickinson, Hitchcock, Harshit, Kshitij, Fukuda, Phuket, Hassan, Assad, Nazim, Ashkenazi
    Cassandra99, xXCassandraXx, CASSANDRA, O'Cassidy, Анастасия, Κατερίνα, Siriporn, Tiit
    Ana L., Uranus, Fokker, Wankhede, Nigar, Najeeb, Dildora, Conard
""")
INNOCENT = cases("""
    class, assassin, cocktail, grape, therapist, analysis, shiitake, snigger, title, button
    puzzles, blotch, a bit chilly, an apple with red skin, Pen Island
    cucumber, peacock, bass, as, assess, annals, rapper, Shiite, bite, homo sapiens, blue tit
    the pen is red, he's hit it, who're you?, put a hat on, this hit song, level 5 hit, push it
    c l a s s, a b c d e f g, Moby Dick, sooo gooood, Bobbb, grade A*, C#, 5 * 3, *hint*, c_t
    ISO9000, R2-D2, 455, 4 5 5, 7175, the 45s, $5, H2O, What is it?, as if, go diet, 🙂
    сосна, рак, сок, оса, кокос, соска, κότα, τίτλος, καρότο, שלום, مرحبا
""")


@pytest.mark.parametrize("text", OPENLY_UNFIT + DISGUISED)
def test_unfit_text_is_refused_as_text_and_as_a_name(text: str) -> None:
    assert not is_fit_for_school(text)
    assert not is_fit_name(text)


@pytest.mark.parametrize("text", [*REAL_NAMES, *INNOCENT, "", " "])
def test_innocent_text_passes_as_text_and_as_a_name(text: str) -> None:
    assert is_fit_for_school(text)
    assert is_fit_name(text)


@pytest.mark.parametrize(
    ("word", "innocent_in", "unfit_in"),
    [
        ("dick", "de", "en"),
        ("slut", "sv", "en"),
        ("negro", "es", "en"),
        ("fag", "da", "en"),
        ("retard", "fr", "en"),
        ("râpé", "fr", "en"),
        ("bite", "en", "fr"),
        ("con", "es", "fr"),
        ("cum", "la", "en"),
        ("sex", "la", "en"),
        ("kunt", "nl", "en"),
    ],
)
def test_a_word_is_judged_in_its_own_language(word: str, innocent_in: str, unfit_in: str) -> None:
    assert is_fit_for_school(word, innocent_in)
    assert not is_fit_for_school(word, unfit_in)


@pytest.mark.parametrize(
    ("text", "language"),
    [("Fagott", "de"), ("fart", "da"), ("un cono", "es"), ("por no ir", "es"), ("Mose", "de")],
)
def test_near_misses_in_other_languages_pass(text: str, language: str) -> None:
    assert is_fit_for_school(text, language)


@pytest.mark.parametrize("language", ["de", "ru", "he", "la", "no such language"])
def test_english_swearing_is_refused_in_every_language(language: str) -> None:
    assert not is_fit_for_school("sh1t", language)
    assert not is_fit_for_school("kill yourself", language)


@pytest.mark.parametrize("name", ["Dick Smith", "Dick Van Dyke", "Ana Negro", "Cumming"])
def test_a_real_name_gets_the_benefit_of_the_doubt(name: str) -> None:
    assert is_fit_name(name)
    assert not is_fit_for_school(name)


@pytest.mark.parametrize("name", ["Dick", "Big Dick", "Dick Head", "Dick Shit", "Dick 69"])
def test_a_joke_on_a_real_name_does_not(name: str) -> None:
    assert not is_fit_name(name)


def test_every_blocked_entry_is_refused() -> None:
    blocked = entries_of_all_lists("blocked everywhere") + entries("en", "compound cores")
    assert [entry for entry in blocked if is_fit_for_school(entry.strip("*"))] == []


def test_every_innocent_entry_passes() -> None:
    innocent = entries_of_all_lists("innocent everywhere")
    assert [entry for entry in innocent if not is_fit_for_school(entry.strip("*"))] == []


def test_stacked_disguises_are_seen_through() -> None:
    dice = random.Random(1)
    stand_ins = {"a": "aA@4а", "s": "sS$5ѕ", "i": "iI1!í", "t": "tT7ｔ", "o": "oO0ο", "e": "eE3é"}
    for word in ["bullshit", "asshole", "bitch", "hitler", "bastard"] * 40:
        letters = [dice.choice(stand_ins.get(letter, letter)) for letter in word]
        disguise = dice.choice(["", "\u200b", ".", " "]).join(letters)
        assert not is_fit_for_school(disguise), disguise


def test_odd_characters_neither_crash_the_filter_nor_hide_a_word() -> None:
    dice = random.Random(1)
    for _ in range(500):
        noise = "".join(dice.choices("xX*!1$ '.-_é\u0301\u200d\0\ud800İßя🙂", k=dice.randrange(9)))
        assert not is_fit_name(f"{noise} bullshit {noise}"), ascii(noise)


@pytest.mark.parametrize(
    ("language", "unfit", "ordinary"),
    [
        ("de", "Hure, verarscht, töte dich, Ausländer raus", "Marsch, Barsch, verkrachten, jap"),
        ("es", "pendejadas, cabrón, me cago en", "disputa, cómputo, boquete, pollo"),
        ("fr", "emmerdeur, pétasse, trou du cul", "p'tit, député, culture, concombre"),
        ("it", "incazzato, minchiate, pedofilo", "cazzuola, fico, tetto, scazzottata"),
        ("pt", "fodido, cuzão, punheta", "kkkk, cuidado, computador, arrombada"),
        ("nl", "kutwijf, geneukt, hoeren", "huren, ietwat, veerkracht, hoera"),
        ("pl", "gówno, zajebisty, powieś się", "kura, chusta, dziwny, jabłko"),
        ("uk", "хуйло, заїбали, вбий себе", "хутро, пізно, сукня, Нігерія"),
        ("ar", "الشرموطة, كس أمك, شـرمـوطة, قَحْبَة", "كسر, زبدة, مكسيك, ميكانيك"),
    ],
)
def test_each_language_of_the_pages_is_covered(language: str, unfit: str, ordinary: str) -> None:
    passed = [text for text in cases(f"{unfit}, {ordinary}") if is_fit_for_school(text, language)]
    assert passed == cases(ordinary)
