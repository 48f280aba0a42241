import pytest

from app.engine.notation.written import split_note

NOTED = [
    ("schola f.", "schola", "f."),
    ("chien m", "chien", "m"),
    ("maison nf", "maison", "nf"),
    ("élève m./f.", "élève", "m./f."),
    ("vacances f. pl.", "vacances", "f. pl."),
    ("книга ж.", "книга", "ж."),
    ("quickly adv.", "quickly", "adv."),
    ("acteur m. / actrice f.", "acteur / actrice", "m. f."),
    ("rosa, -ae f.", "rosa", "-ae f."),
    ("servus, -ī, m.", "servus", "-ī m."),
    ("rex, regis m.", "rex", "regis m."),
    ("run (v.)", "run", "(v.)"),
    ("run(v)", "run", "(v)"),
    ("(adj) happy", "happy", "(adj)"),
    ("chien (le)", "chien", "(le)"),
    ("Hund {m}", "Hund", "{m}"),
    ("Hund, der", "Hund", "der"),
    ("der Hund, -e", "der Hund", "-e"),
    ("der Hund (-e)", "der Hund", "(-e)"),
    ("der Hund -e", "der Hund", "-e"),
    ("die Katze, n", "die Katze", "n"),
    ("der Lehrer, -", "der Lehrer", "-"),
    ("das Haus, ¨-er", "das Haus", "¨-er"),
    ("der Mann, -(e)s, -¨er", "der Mann", "-(e)s, -¨er"),
    ("le cheval, -aux", "le cheval", "-aux"),
    ("helfen + Dat.", "helfen", "+ Dat."),
    ("warten (auf + Akk.)", "warten", "(auf + Akk.)"),
    ("apple /ˈæpl/", "apple", "/ˈæpl/"),
    ("apple/ˈæpl/", "apple", "/ˈæpl/"),
    ("ice cream /aɪs kriːm/ n.", "ice cream", "/aɪs kriːm/ n."),
    ("bed [bed] (n.)", "bed", "[bed] (n.)"),
    ("grey / gray /ɡreɪ/", "grey / gray", "/ɡreɪ/"),
    ("go (went, gone)", "go", "(went, gone)"),
]
WHOLE = [
    "otter", "grey / gray", "big/large/huge", "ami(e)", "ami (e)", "petit, -e", "bonus, -a, -um",
    "der Lehrer, -in", "heureux (-euse)", "(to) run", "sich (etw.) merken", "listen (to)",
    "colo(u)r", "a(n)", "(s')asseoir", "vitamin C", "the letter m", "John F.", "9 a.m.", "5 m",
    "Roe v. Wade", "yes, please", "go, went, gone", "/sh/", "(noun)", "hen.", "cat 🐱",
    "yo vi",
]  # fmt: skip


@pytest.mark.parametrize(("text", "word", "note"), NOTED)
def test_labels_plurals_and_phonetics_are_a_note(text, word, note):
    assert split_note(text) == (word, note)
    assert split_note(word) == (word, "")


@pytest.mark.parametrize("text", WHOLE)
def test_alternatives_and_lookalikes_stay_in_the_word(text):
    assert split_note(text) == (text, "")
