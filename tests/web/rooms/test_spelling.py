import pytest

from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass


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
    assert "You typed eleve." in sam.submit("#spell-it", spelling="eleve").text("#mistake")
    sam.post(spell_url, spelling="élève")
    sam.submit("#copy-it", spelling="élève")
    sam.next_word()
    sam.win()
    sam.submit("#cover")
    assert sam.submit("#spell-it", spelling="c", key="œ").one("[name=spelling]")["value"] == "cœ"
    assert sam.post(sam.page.one("#spell-it")["action"], accent="é").has("input[value=é]")
    assert "right" in sam.submit("#spell-it", spelling="cœur").text("#spelled")

    rows = [(row["result"], row["spelling"], row["spelled_right"]) for row in lesson.table()]
    assert rows == [("won", "eleve", "no"), ("won", "cœur", "yes")]
    assert lesson.table("marks")[0]["spelled"] == "1"

    assert sam.submit("#practise").mask == "_____"
    sam.win()
    assert "élève" not in sam.submit("#cover").html
    assert sam.submit("#spell-it", spelling="élèv").has("[data-fit=missing]")
    sam.submit("#copy-it", spelling="élève")
    assert sam.next_word().mask == "_____"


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
    assert lesson.states() == {"Sam": "Finished"}
    assert lesson.host_page().text("#answer") == "élève"
    report = lesson.host_page("/report")
    assert report.rows(".grid") == [["Sam", "1", "✎ 0 eleve", "–"]]
    assert not report.has("[data-outcome=won]")
    assert report.rows("#hardest") == [["élève", "1 of 1", "0.0", "1"]]


def spell_first_word(lesson, *spellings):
    for pupil in lesson.pupils:
        pupil.win()
    lesson.press("#go")
    for pupil, typed in zip(lesson.pupils, spellings, strict=False):
        pupil.submit("#cover")
        pupil.submit("#spell-it", spelling=typed)


def test_nobody_is_told_while_others_spell_unless_the_teacher_stops_them(app):
    lesson = Lesson(app, "race", "Sam", "Kim", words=["chip"], spell="on").start()
    sam, kim = lesson.pupils
    spell_first_word(lesson, "ship")
    assert sam.page.one("#spell")["data-step"] == "wait"
    assert "chip" not in sam.page.html + lesson.host_page().html
    assert lesson.press("#stop-spelling").text("#answer") == "chip"
    assert sam.page.has("#copy-it")
    assert not kim.page.has("#spell-it")
    assert [row["spelled_right"] for row in lesson.table()] == ["", "no"]


@pytest.mark.parametrize(
    ("mark", "percents", "ranking"),
    [("guessing", ["100", "100"], ["160"]), ("spelling", ["0", "100"], ["100"])],
)
def test_the_teacher_chooses_what_the_mark_counts(app, mark, percents, ranking):
    lesson = Lesson(app, "race", "Sam", "Kim", words=["chip"], spell="on", mark=mark).start()
    spell_first_word(lesson, "ship", "chip")
    assert lesson.host_page().texts("#ranking b") == ranking
    assert [row["percent"] for row in lesson.table("marks")] == percents


def test_a_test_that_marks_spelling_asks_for_a_word_that_was_not_found(app, visitor):
    owls = SchoolClass(visitor, "Owls", "Sam")
    settings = {"spell": "on", "mark": "spelling", "for_marks": "on"}
    lesson = owls.lesson("paced", words=["chip"], **settings).start()
    sam = owls.arrive(0, lesson)
    assert "chip" not in sam.submit("#give-up").html
    sam.submit("#spell-it", spelling="chip")
    assert lesson.table("marks")[0]["percent"] == "100"
