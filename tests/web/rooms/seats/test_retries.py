from tests.support.lesson import WORDS, Lesson
from tests.support.school_class import SchoolClass


def allow_retry(lesson, row=1):
    lesson.host_page("/marks")
    return lesson.teacher.submit(f"#retry-{row}")


def test_every_go_and_spelling_is_kept_and_the_last_one_counts(app):
    lesson = Lesson(app, "paced", "Sam", words=["otter"], lives=1, spell="on").start()
    sam, headings = lesson.pupils[0], []
    for guess, spelling in (("z", "oter"), ("q", "ottor"), ("otter", "otter")):
        headings.append(sam.reload().text("#word-number"))
        sam.guess(guess)
        sam.submit("#cover")
        sam.submit("#spell-it", spelling=spelling)
        if guess != "otter":
            allow_retry(lesson)
    assert headings == ["1 of 1", "Second go", "Go number 3"]
    assert lesson.host_page("/report").rows("#pupil-1") == [
        ["otter", "lost not counted", "(z)", "✗ oter"],
        ["otter", "lost not counted", "(q)", "✗ ottor"],
        ["otter", "won retried", "otter", "✓ otter"],
    ]


def test_an_absent_pupils_first_go_is_not_a_second_one(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson("paced", words=["otter"]).start()
    lesson.do("close")
    allow_retry(lesson)
    sam = year4.arrive(0, lesson)
    assert sam.page.text("#word-number") == "Catching up"
    sam.win()
    assert [(row["percent"], row["notes"]) for row in lesson.table("marks")] == [
        ("100", "caught up")
    ]


def test_a_retry_is_not_offered_to_someone_who_could_not_use_it(visitor):
    year4 = SchoolClass(visitor, "4B", "Removed", "Gone", "Here")
    lesson = year4.lesson("paced").start()
    lesson.do("close")
    urls = [form["action"] for form in lesson.host_page("/marks").soup.select("[id^=retry]")]
    lesson.for_pupil("Removed", "remove")
    year4.pupil_page(1)
    visitor.submit("#remove-member")
    assert lesson.host_page("/marks").one("[id^=retry]")["id"] == "retry-3"
    assert "Put them back first" in visitor.post(urls[0]).text(".error")
    assert "off the register" in visitor.post(urls[1]).text(".error")
    visitor.post(f"{year4.url}/delete")
    assert not lesson.host_page("/marks").has("[id^=retry]")
    assert "class has been deleted" in visitor.post(urls[2]).text(".error")


def test_a_race_has_no_retries_until_it_closes(app):
    lesson = Lesson(app, "race", "Sam", lives=1).start()
    lesson.pupils[0].guess("z")
    seat_id = lesson.host_page("/pupils").one("#pupils tbody tr")["id"][-16:]
    assert "a race that has closed" in lesson.do(f"pupils/{seat_id}/retry").text(".error")


def test_an_old_page_cannot_allow_a_second_retry(app):
    lesson = Lesson(app, "paced", "Sam", words=WORDS[:1], lives=1).start()
    sam = lesson.pupils[0]
    sam.guess("z")
    old_page = lesson.host_page("/marks")
    lesson.teacher.submit("#retry-1")
    sam.reload()
    sam.guess("z")
    lesson.teacher.page = old_page
    assert "has had that retry" in lesson.teacher.submit("#retry-1").text(".error")
    assert sam.reload().has("#summary")
