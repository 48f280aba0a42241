from tests.support.lesson import Lesson


def french_lesson(app, mode, visitor):
    visitor.preview_list("élève\ncœur")
    visitor.submit("#preview", **{"read-language": "fr"})
    own = visitor.submit("#preview").path[-16:]
    settings = {"list": own, "spell": "on", "shuffle": "off"}
    return Lesson(app, mode, "Sam", teacher=visitor, words=[], **settings).start()


def test_the_word_is_shown_covered_and_typed_once_and_the_report_keeps_it(app, visitor):
    lesson = french_lesson(app, "paced", visitor)
    sam = lesson.pupils[0]
    assert sam.win().text("#answer") == "élève"
    assert sam.post(f"{lesson.url}/play").has("#cover")
    covered = sam.submit("#cover")
    assert "élève" not in covered.html + sam.reload().html
    assert covered.one("[name=spelling]")["spellcheck"] == "false"

    spell_url = covered.one("#spell-it")["action"]
    assert "you typed eleve" in sam.submit("#spell-it", spelling="eleve").text("#spelled")
    sam.post(spell_url, spelling="élève")
    sam.next_word()
    sam.win()
    sam.submit("#cover")
    assert sam.submit("#spell-it", spelling="c", accent="œ").one("[name=spelling]")["value"] == "cœ"
    assert "right" in sam.submit("#spell-it", spelling="cœur").text("#spelled")

    rows = [(row["result"], row["spelling"], row["spelled_right"]) for row in lesson.table()]
    assert rows == [("won", "eleve", "no"), ("won", "cœur", "yes")]
    assert lesson.table("marks")[0]["spelled"] == "1"
    assert sam.submit("#practise").mask == "_____"


def test_in_a_race_the_projector_hides_the_word_while_pupils_spell_it(app, visitor):
    lesson = french_lesson(app, "race", visitor)
    sam = lesson.pupils[0]
    assert not sam.win().has("#cover")
    assert "élève" not in lesson.press("#go").html
    late_url = sam.submit("#cover").one("#spell-it")["action"]
    lesson.press("#go")
    sam.post(late_url, spelling="élève")
    assert lesson.table()[0]["spelling"] == ""


def test_the_teacher_sees_who_is_still_spelling_and_what_was_misspelled(app, visitor):
    lesson = french_lesson(app, "race", visitor)
    sam = lesson.pupils[0]
    sam.win()
    assert lesson.press("#go").text("#meter-label") == "0 of 1 done"
    assert lesson.states() == {"Sam": "Spelling"}
    sam.submit("#cover")
    sam.submit("#spell-it", spelling="eleve")
    assert lesson.states() == {"Sam": "Done"}
    assert lesson.host_page().text("#meter-label") == "1 of 1 done"
    report = lesson.host_page("/report")
    assert report.rows(".grid") == [["Sam", "1", "✓ 0 eleve", "–"]]
    assert report.rows("#hardest") == [["élève", "1 of 1", "0.0", "1"]]
