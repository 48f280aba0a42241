from tests.support.clock import in_days
from tests.support.school_class import SchoolClass
from tests.support.together import all_at_once


def add(year4, name, teacher=None, **fields):
    teacher = teacher or year4.teacher
    teacher.get(f"{year4.url}/add")
    teacher.submit("#word-box", words=f"Name\n{name}")
    return teacher.submit("#preview", **fields)


def take_off(year4, number):
    year4.pupil_page(number)
    return year4.teacher.submit("#remove-member")


def test_a_pupil_added_while_homework_is_closed_has_a_seat_when_it_reopens(visitor, stranger):
    year4 = SchoolClass(visitor, "4B", "Sam")
    lesson = year4.lesson("paced").start()
    lesson.do("close")
    add(year4, "Ada")
    assert lesson.names() == ["Sam"]
    lesson.do("deadline", deadline=in_days(3))
    card = visitor.get(f"{year4.url}/cards").texts("#cards .code")[1]
    assert stranger.post("/join", code=card).text("#pupil-name") == "Ada"


def test_a_pupil_who_is_added_as_rooms_are_made_has_a_seat_in_each(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    names, tabs = ["Ada", "Ben", "Cy"], [visitor.in_another_tab() for _ in range(6)]
    room = {"words": "otter", "class": year4.url[-16:]}
    adding = [lambda it=it: add(year4, it[0], it[1]) for it in zip(names, tabs, strict=False)]
    making = [lambda tab=tab: tab.post("/rooms", **room) for tab in tabs[3:]]
    for page in all_at_once(making + adding)[:3]:
        assert sorted(visitor.get(f"{page.path}/pupils").texts("#pupils th bdi")) == [*names, "Sam"]


def test_a_pupil_who_leaves_is_out_of_open_rooms_and_comes_back_to_their_history(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    test, homework = (year4.lesson("paced", shuffle="off").start() for _ in range(2))
    year4.arrive(0, test).win()
    year4.arrive(1, test)
    test.do("close")
    sam = year4.arrive(0, homework)
    sam.guess("o")

    page = take_off(year4, 0)
    assert (page.texts("#register a"), page.texts("#former a")) == (["Kim"], ["Sam"])
    assert page.texts("#chart b")[0] == test.host_page("/marks").text("#average") == "17%"
    assert (homework.names(), sam.reload().status) == (["Kim"], 404)
    assert sam.post("/join", code=year4.cards[0]).status == 422

    assert add(year4, "sam").rows("#register") == [["Sam", "33%"], ["Kim", "0%"]]
    assert [row["pupil"] for row in homework.table("marks")] == ["Sam", "Kim"]
    assert sam.post("/join", code=year4.cards[0]).mask == "_o_o_o_"


def test_another_child_of_the_same_name_does_not_get_that_history(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam")
    test = year4.lesson("paced").start()
    year4.arrive(0, test).win()
    test.do("close")
    take_off(year4, 0)
    assert add(year4, "Sam", add_namesakes="on").rows("#register") == [["Sam (2)", "–"]]
    visitor.follow("#former a")
    assert visitor.submit("#put-back").rows("#register")[0] == ["Sam (1)", "33%"]


def test_a_pupil_with_no_work_is_forgotten_at_once(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam", "Kim")
    lesson = year4.lesson("paced").start()
    assert not take_off(year4, 0).has("#former")
    assert [row["pupil"] for row in lesson.table("marks")] == ["Kim"]


def test_a_corrected_name_shows_in_old_rooms_too(visitor):
    year4 = SchoolClass(visitor, "4B", "Smaa")
    lesson = year4.lesson("paced")
    lesson.do("close")
    year4.pupil_page(0)
    visitor.submit("#change-member", name="Sam")
    assert lesson.table("marks")[0]["pupil"] == "Sam"


def test_adding_a_name_that_one_pupil_has_points_to_the_namesake_who_left(visitor):
    year4 = SchoolClass(visitor, "4B", "Sam Lee", "Sam Lee")
    year4.arrive(0, year4.lesson("paced").start()).win()
    take_off(year4, 0)
    assert "If you mean Sam Lee (1)" in add(year4, "Sam Lee").text("#already-there")
    visitor.follow("#already-there a")
    assert visitor.submit("#put-back").texts("#register a") == ["Sam Lee (1)", "Sam Lee (2)"]
