from tests.support.lesson import WORDS, Lesson
from tests.support.school_class import SchoolClass


def titles_of(teacher):
    return teacher.get("/rooms").texts("#rooms .title")[::-1]


def test_run_again_offers_the_rooms_own_class(visitor):
    _, year5 = (SchoolClass(visitor, name, "Sam") for name in ("4B", "5C"))
    year5.lesson("race")
    Lesson(visitor.app, "race", teacher=visitor)
    assert visitor.get("/rooms").texts("[name=class] [selected]") == ["No class", "5C"]


def test_a_pasted_room_goes_by_its_first_words_but_only_for_its_host(app, visitor):
    lesson = Lesson(app, "race", "Sam", teacher=visitor, words=[*WORDS, "foma"])
    Lesson(app, "race", teacher=visitor, words=["otter"])
    assert titles_of(visitor) == ["bokonon, wampeter, karass…", "otter"]
    for page in (lesson.host_page(), lesson.pupils[0].page, lesson.pupils[0].get("/join")):
        assert "bokonon" not in page.html


def test_rooms_that_would_look_alike_are_numbered(visitor, stranger):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson("paced", title="River", words=["otter"]).start()
    year4.arrive(0, lesson).miss(6)
    lesson.do("close")
    for _ in range(3):
        visitor.post(f"{year4.url}/revision")
    lesson.do("again", **{"class": year4.url[-16:]})
    assert titles_of(visitor) == [
        "River",
        *("Revision for 4B: otter", "Revision for 4B: otter (2)", "Revision for 4B: otter (3)"),
        "River (2)",
    ]
    assert len(set(stranger.post("/join", code=year4.cards[0]).texts("#to-do button"))) == 4


def test_my_rooms_and_the_projector_agree_on_who_has_finished(app, visitor):
    lesson = Lesson(app, "paced", "Done", "Cut off", "Idle", teacher=visitor, words=WORDS[:1])
    done, cut_off, _ = lesson.start().pupils
    done.win()
    cut_off.miss(1)
    assert "1 of 3 pupils finished" in lesson.host_page().text("#meter-label")
    assert visitor.get("/rooms").text(".completion") == "1 of 3 finished"
    lesson.do("close")
    assert visitor.get("/rooms").text(".completion") == "1 of 3 finished"
    assert list(lesson.states().values()).count("Finished") == 1


def test_a_void_word_is_dealt_to_nobody(app):
    for mode in ("paced", "race", "together"):
        lesson = Lesson(app, mode, "Sam", shuffle="off")
        lesson.do("words/1/void", void="on")
        sam = lesson.start().pupils[0]
        if mode == "paced":
            sam.win()
            assert sam.next_word().text("#word-number") == "2 of 2"
        lesson.do("next")
        assert (sam.secret(), WORDS[1] in sam.page.html) == (WORDS[2], False)
