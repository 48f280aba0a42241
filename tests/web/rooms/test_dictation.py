"""The task Spell: a word is spelled from its cue, with no guessing."""

import re
from datetime import timedelta

from app.clock import utc_now
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass

SPELL = {"task": "spell", "shuffle": "off"}
WORDS = ["chip: a fried potato", "chin: under your mouth"]


def spell(pupil, typed):
    return pupil.submit("#spell-it", spelling=typed)


def test_a_mistake_is_shown_copied_out_unmarked_and_practised(app):
    lesson = Lesson(app, "paced", "Sam", words=WORDS, clues="on-request", **SPELL).start()
    sam = lesson.pupils[0]
    assert sam.page.text("#clue") == "a fried potato"
    assert "chip" not in sam.page.html
    assert not sam.page.has("#word")

    shown = spell(sam, "ship")
    assert shown.texts("#mistake li .unseen") == ["“s” should be “c”.", "h", "i", "p"]
    assert not shown.has("#next-word, .picture")
    assert "Not yet" in sam.submit("#copy-it", spelling="chipp").text(".error")
    assert sam.page.texts("[data-fit=extra] .typed") == ["p"]
    assert not sam.submit("#copy-it", spelling="chip").has("#mistake, .picture")
    sam.next_word()
    assert "You spelled 1 of 2 right." in spell(sam, "Chin").text("#summary")

    marks = lesson.table("marks")[0]
    assert (marks["solved"], marks["percent"], marks["spelled"]) == ("1", "50", "1")
    assert lesson.results() == {("Sam", "chip"): "lost", ("Sam", "chin"): "won"}
    assert lesson.host_page("/report").rows(".grid") == [["Sam", "1", "✗ ship", "✓"]]
    assert sam.submit("#practise").text("#clue") == "a fried potato"
    assert "right" in spell(sam, "chip").text("#spelled")


def test_the_keys_work_without_a_script(app):
    sam = Lesson(app, "paced", "Sam", words=["a lot: many"], **SPELL).start().pupils[0]
    for key in "a lox":
        sam.submit("#spell-it", key=key)
    sam.submit("#spell-it", rub_out="on")
    assert sam.get(sam.page.path + "?hear").one("[name=spelling]")["value"] == "a lo"
    sam.submit("#spell-it", key="t")
    assert "right" in sam.submit("#spell-it").text("#spelled")


def test_a_lists_patterns_are_keys_to_spell_with(app, visitor):
    words = "word,group\nship,sh\nshop,sh\nchip,ch\nchin,ch"
    host_page = visitor.post("/rooms", mode="paced", words=words, patterns="on", **SPELL)
    sam = Lesson.shown_on(visitor, host_page).start().join("Sam")
    assert sam.page.texts(".several-letters .key") == ["ch", "sh"]
    for key in ("sh", "i", "p"):
        sam.submit("#spell-it", key=key)
    assert "right" in sam.submit("#spell-it").text("#spelled")


def test_guesses_and_hints_tell_nothing(app):
    lesson = Lesson(app, "paced", "Sam", words=WORDS, hints="on", **SPELL).start()
    sam = lesson.pupils[0]
    board = sam.page.one("#spell-it")["action"].removesuffix("/spell")
    for action in ("guess", "hint"):
        assert "no guessing" in sam.post(f"{board}/{action}", guess="chip").text(".error")
    assert lesson.results()["Sam", "chip"] == "not started"


def test_a_race_tells_nobody_until_the_word_closes(app):
    lesson = Lesson(app, "race", "Sam", "Kim", "Al", words=WORDS, **SPELL).start()
    sam, kim, al = lesson.pupils
    for page in (spell(sam, "ship"), spell(kim, "chip")):
        assert page.one("#spell")["data-step"] == "wait"
        assert "chip" not in page.html
    assert lesson.host_page().text("#meter-label") == "2 of 3 finished"
    assert not lesson.teacher.page.has("#word")
    late_url = al.page.one("#spell-it")["action"]

    assert lesson.press("#go").texts("#ranking li") == ["Kim 100"]
    assert sam.page.has("#mistake")
    assert "Too late" in al.post(late_url, spelling="chip").text(".error")
    assert [row["percent"] for row in lesson.table("marks")] == ["0", "100", "0"]


def test_in_a_test_right_and_wrong_look_alike_until_it_closes(app, visitor):
    owls = SchoolClass(visitor, "Owls", "Sam", "Kim")
    lesson = owls.lesson("paced", words=WORDS, for_marks="on", **SPELL).start()
    sam, kim = owls.arrive(0, lesson), owls.arrive(1, lesson)
    seen = []
    for pupil, spellings in ((sam, ["ship", "shin"]), (kim, ["chip", "chin"])):
        copy_url = pupil.page.one("#spell-it")["action"].replace("/spell", "/copy")
        pages = [pupil.post(copy_url, spelling=spellings[0]), spell(pupil, spellings[0])]
        pupil.next_word()
        pages.append(spell(pupil, spellings[1]))
        stages = "".join(str(page.one("#spell")) for page in pages)
        seen.append(re.sub(r"[0-9a-f]{16}|Sam|Kim|animal on-.*?svg", "", stages))
    assert seen[0] == seen[1]
    assert lesson.host_page().text("#meter-label") == "2 of 2 pupils finished."

    lesson.do("close")
    assert "You spelled 0 of 2 right." in sam.page.text("#summary")
    assert sam.page.text("#answer") == "chip"
    assert sam.submit("#copy-it", spelling="chip").text("#answer") == "chin"
    sam.submit("#copy-it", spelling="shin")
    assert not sam.submit("#copy-it", skip="on").has("#copy-it")


def test_a_retry_replaces_a_misspelling_and_revision_is_spelled_too(app, visitor):
    owls = SchoolClass(visitor, "Owls", "Sam")
    lesson = owls.lesson("paced", words=WORDS, **SPELL).start()
    sam = owls.arrive(0, lesson)
    spell(sam, "ship")
    lesson.do("close")
    lesson.host_page("/marks")
    visitor.submit("#retry-1")
    sam.reload()
    spell(sam, "chip")
    sam.next_word()
    spell(sam, "shin")
    assert lesson.table("marks")[0]["percent"] == "50"

    revision = Lesson.shown_on(visitor, visitor.post(f"{owls.url}/revision")).start()
    assert [row["word"] for row in revision.table()] == ["chin"]
    assert owls.arrive(0, revision).page.has("#spell-it")


def test_time_runs_out_on_a_word_but_not_in_a_pause(app, clock):
    lesson = Lesson(app, "paced", "Sam", words=WORDS, timer="10", **SPELL).start()
    sam = lesson.pupils[0]
    lesson.do("pause")
    assert "Paused" in spell(sam, "chip").text("#message")
    lesson.do("resume")
    clock.advance(seconds=11)
    assert sam.reload().has("#copy-it")
    assert lesson.results()["Sam", "chip"] == "lost"


def test_together_is_a_dictation_to_the_whole_class_with_no_ranking(app, visitor):
    lesson = Lesson(app, "together", "Sam", "Kim", words=WORDS, **SPELL).start()
    for pupil, typed in zip(lesson.pupils, ("ship", "chip"), strict=True):
        spell(pupil, typed)
    assert lesson.press("#go").text("#answer") == "chip"
    assert not lesson.teacher.page.has("#ranking")
    assert [row["spelled"] for row in lesson.table("marks")] == ["0", "1"]

    refused = visitor.post("/rooms", mode="together", words="chip", task="spell", teams="2")
    assert "Teams take turns" in refused.text(".error")


def test_homework_that_is_cut_short_keeps_its_word_for_more_time(app, clock):
    deadline = (utc_now() + timedelta(days=1)).strftime("%Y-%m-%dT%H:%M")
    sam = Lesson(app, "paced", "Sam", words=WORDS, deadline=deadline, **SPELL).pupils[0]
    spell(sam, "chip")
    late_url = sam.next_word().one("#spell-it")["action"]
    clock.advance(days=2)
    late = sam.post(late_url, spelling="chin")
    assert "You spelled 1 of 2 right." in late.text("#summary")
    assert not late.has("#answer, #spell-it")
