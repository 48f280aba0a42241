import pytest

from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


def test_a_card_alone_claims_its_place_and_resumes_it_on_any_device(app, visitor):
    year4 = SchoolClass(visitor, "4B", "Sam", "Sam")
    year4.lesson("race").start()
    first, second, twin = (Visitor(app) for _ in range(3))
    first.post("/join", code=year4.cards[0].lower())
    first.guess("o")
    assert second.post("/join", code=year4.cards[0]).mask == "_o_o_o_"
    assert twin.post("/join", code=year4.cards[1]).mask == "_______"
    assert not first.reload().has("#game")


def test_a_card_with_several_rooms_chooses_one(visitor, stranger):
    year4 = SchoolClass(visitor, "4B", "Sam")
    assert "nothing for you to do" in stranger.post("/join", code=year4.cards[0]).text("#to-do")
    older, _ = year4.lesson("race", title="Older"), year4.lesson("paced", title="Newer")
    assert stranger.post("/join", code=year4.cards[0]).texts("#to-do button") == ["Newer", "Older"]
    assert stranger.submit(f"#enter-{older.code}").path == f"{older.url}/play"


def test_the_next_card_on_a_shared_computer_closes_the_last_pupils_rooms(visitor, stranger):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    homework, today = year4.lesson("paced").start(), year4.lesson("race")
    year4.arrive(0, homework, stranger)
    year4.arrive(1, today, stranger)
    assert not stranger.get(f"{homework.url}/play").has("#game")


def test_a_reissued_card_ends_the_old_one(visitor, stranger):
    year4 = SchoolClass(visitor, "4B", "Sam")
    sam = year4.arrive(0, year4.lesson("race").start())
    sam.guess("o")
    year4.pupil_page(0)
    new_card = visitor.submit("#reissue").text("#cards .code")
    assert not sam.reload().has("#game")
    assert stranger.post("/join", code=year4.cards[0]).status == 422
    assert stranger.post("/join", code=new_card).mask == "_o_o_o_"


def test_a_name_on_the_register_needs_its_card_or_the_teacher(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson("race").start()
    sam = lesson.join("sam")
    assert "code on your card" in sam.page.text(".error")
    assert "No card has" in lesson.join(year4.cards[0][:-1] + "0").page.text(".error")
    sam.submit("#join", ask="")
    lesson.answer_request("approve")
    assert sam.reload().has("#game")


def test_a_pupil_who_joins_the_class_later_has_a_place_in_its_open_rooms(visitor, stranger):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson("paced").start()
    visitor.get(f"{year4.url}/add")
    visitor.submit("#word-box", words="Ada")
    visitor.submit("#preview")
    card = visitor.follow("#print-cards").texts("#cards .code")[1]
    assert stranger.post("/join", code=card).text("#pupil-name") == "Ada"
    assert [row["pupil"] for row in lesson.table("marks")] == ["Sam", "Ada"]


def test_changing_the_register_leaves_old_reports_whole(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    lesson = year4.lesson("race").start()
    year4.arrive(0, lesson).win()
    lesson.do("close")
    before = lesson.table("marks")
    year4.pupil_page(1)
    visitor.submit("#remove-member")
    visitor.submit("#delete-class")
    assert lesson.table("marks") == before


def test_only_its_teacher_can_make_a_room_for_a_class(visitor, stranger):
    class_id = SchoolClass(visitor, "4B", "Sam").url[-16:]
    assert stranger.post("/rooms", words="otter", **{"class": class_id}).status == 404


def test_typing_another_card_closes_the_last_pupils_rooms_before_one_is_chosen(visitor, stranger):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    homework, _ = year4.lesson("paced").start(), year4.lesson("race")
    year4.arrive(0, homework, stranger)
    assert stranger.post("/join", code=year4.cards[1]).text("h1") == "Hello, Kim!"
    assert not stranger.get("/join").has("#places")


def test_old_homework_stays_on_the_card_however_many_rooms_follow(visitor, stranger):
    year4 = SchoolClass(visitor, "4B", "Sam")
    homework = year4.lesson("paced").start()
    for _ in range(13):
        code = visitor.post("/rooms", words="ox", **{"class": year4.url[-16:]}).text("#room-code")
        visitor.post(f"/rooms/{code}/close")
    assert stranger.post("/join", code=year4.cards[0]).path == f"{homework.url}/play"


def test_an_updated_register_adds_only_the_newcomers(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    visitor.get(f"{year4.url}/add")
    assert visitor.submit("#word-box", words="Kim\nsam\nSam\nAda").has("#already-there")
    assert visitor.submit("#preview").texts("#register a") == ["Sam (1)", "Kim", "Sam (2)", "Ada"]


@pytest.mark.parametrize("typed", ["Zoë", "zoe", "Zoe S.", "smith zoe"])
def test_part_of_a_name_on_the_register_makes_no_second_pupil(visitor, typed):
    lesson = SchoolClass(visitor, "4B", "Zoë Smith", "Sam Lee").lesson("paced").start()
    zoe = lesson.join(typed)
    assert "If you are Zoë Smith" in zoe.page.text(".error")
    zoe.submit("#join", ask="")
    lesson.answer_request("approve")
    assert lesson.join(typed, zoe).page.text("#pupil-name") == "Zoë Smith"
    assert lesson.names() == ["Zoë Smith", "Sam Lee"]


def test_a_shared_first_name_needs_a_card_and_a_visitor_gets_in_by_their_whole_name(visitor):
    lesson = SchoolClass(visitor, "4B", "Sam Lee", "Sam Khan").lesson("paced").start()
    assert "Two pupils" in lesson.join("Sam").page.text(".error")
    assert lesson.join("Sam Jones").page.text("#pupil-name") == "Sam Jones"


def test_a_shared_first_name_does_not_open_the_last_pupils_place(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam Lee", "Sam Khan")
    lesson = year4.lesson("paced").start()
    computer = year4.arrive(0, lesson)
    assert "Two pupils" in lesson.join("Sam", computer).page.text(".error")


def test_namesakes_are_numbered_and_an_absence_is_not_a_zero(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam Lee", "Kim", "Sam Lee")
    lesson = year4.lesson("race").start()
    year4.arrive(2, lesson).win()
    assert lesson.host_page("/pupils").texts("#pupils tbody th") == [
        "Sam Lee (1)",
        "Kim",
        "Sam Lee (2)",
    ]
    rows = [row[:2] for row in lesson.host_page("/report").rows(".grid")]
    assert rows[1:] == [["Sam Lee (1)", "Not started"], ["Sam Lee (2)", "1"]]
