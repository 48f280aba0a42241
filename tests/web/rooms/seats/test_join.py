from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.together import all_at_once
from tests.support.visitor import Visitor


def poll(pupil, stamp=""):
    return pupil.client.get(pupil.page.path, headers={"X-Fragment": "1", "X-Have": stamp})


def test_the_code_is_forgiven_its_case_and_spaces_and_names_reach_the_lobby(app, visitor):
    lesson = Lesson(app, "race")
    visitor.get("/join")
    page = visitor.submit("#join", code=" " + " ".join(lesson.code.lower()), name="<i>Zoë")
    assert (page.path, page.has("#game")) == (f"{lesson.url}/play", False)
    assert lesson.host_page().texts("#names li") == ["<i>Zoë"]


def test_a_wrong_code_and_a_rude_name_are_refused_with_the_cause(app, visitor):
    lesson = Lesson(app, "race")
    assert "No room or card has that code" in visitor.post("/join", code="CCC", name="Sam").text(
        ".error"
    )
    assert "school filter" in lesson.join("sh1t").page.text(".error")
    assert lesson.names() == []


def test_the_teacher_can_admit_a_refused_name_without_projecting_it(app):
    lesson = Lesson(app, "race")
    pupil = lesson.join("Dick")
    assert pupil.page.has("button[name=ask]")
    assert pupil.submit("#join", ask="").has("#ticket")
    assert "Dick" not in str(lesson.host_page().soup)
    request = lesson.teacher.follow("#waiting").one(".request")
    assert "Dick" in request.select_one("details:not([open])").extract().text
    assert "Dick" not in str(lesson.teacher.page.soup)
    lesson.answer_request("approve")
    assert lesson.names() == ["Dick"]
    assert pupil.reload().text("#pupil-name") == "Dick"


def test_a_teachers_own_register_and_typing_are_trusted(app, visitor):
    SchoolClass(visitor, "4B", "Dick Whittington")
    assert Lesson(app, "race").join("Dick").page.status == 422
    lesson = Lesson(app, "race", "dick", teacher=visitor)
    assert lesson.join("Big Dick").page.status == 422
    lesson.host_page("/pupils")
    visitor.submit("form[action$=rename]", name="Dyke")
    assert lesson.names() == ["Dyke"]


def test_generated_names_replace_typed_ones(app):
    lesson = Lesson(app, "race", "Sam", "sh1t", "", generated_names="on")
    assert len(set(lesson.names()) - {"Sam", "sh1t", ""}) == 3


def test_a_class_joining_at_once_fills_the_room_exactly(app):
    lesson = Lesson(app, "race", size_cap=8)
    pupils = all_at_once([lambda n=n: lesson.join(f"Pupil {n}") for n in range(12)])
    assert len(lesson.names()) == 8
    assert sum("full" in pupil.page.html for pupil in pupils if pupil.page.status == 422) == 4
    lesson.teacher.submit("#resize", size_cap=9)
    assert lesson.join("Late").page.status == 200


def test_a_late_joiner_gets_a_board_and_a_restart_resumes_it(app, start_app, app_settings):
    lesson = Lesson(app, "race").start()
    late = lesson.join("Late")
    board = late.guess("o")
    assert late.in_another_tab(start_app(app_settings)).get(board.path).mask == "_o_o_o_"
    assert lesson.join("late", late).page.mask == "_o_o_o_"


def test_nobody_takes_a_place_by_typing_its_name(app):
    lesson = Lesson(app, "race", "Sam").start()
    lesson.pupils[0].guess("o")
    other = lesson.join("SAM")
    assert (other.page.status, other.page.has("[name=ask]")) == (422, True)
    assert other.submit("#join", ask="").has("#ticket")
    lesson.answer_request("refuse")
    assert not other.reload().has("#game")
    assert lesson.pupils[0].reload().mask == "_o_o_o_"


def test_a_new_device_gets_its_place_back_with_the_teachers_say_so(app):
    lesson = Lesson(app, "race", "Sam").start()
    guess_url = lesson.pupils[0].guess("o").one("#guess-form")["action"]
    new_device = lesson.join("Sam", ask="")
    assert lesson.host_page().text("#before-waiting summary") == "1 waiting to come in"
    assert new_device.page.text("#ticket") in lesson.host_page("/pupils").text(".request")
    lesson.answer_request("approve")
    assert new_device.reload().mask == "_o_o_o_"
    assert lesson.pupils[0].post(guess_url, guess="z").status == 404


def test_a_removed_pupil_needs_approval_to_come_back_under_any_name(app):
    lesson = Lesson(app, "race", "Sam").start()
    sam = lesson.pupils[0]
    sam.guess("o")
    lesson.for_pupil("Sam", "remove")
    assert (sam.reload().has("#game"), lesson.names(), lesson.table()) == (False, [], [])
    sam.submit("#not-you")
    assert lesson.join("Samuel", sam).page.has("#ticket")
    lesson.answer_request("approve")
    assert (sam.reload().mask, lesson.names()) == ("_______", ["Samuel"])


def test_a_pupil_can_be_renamed_but_not_to_anothers_name(app):
    lesson = Lesson(app, "race", "Sam", "Kim")
    assert lesson.for_pupil("Sam", "rename", name="kim").status == 422
    lesson.for_pupil("Sam", "rename", name="Sam B")
    assert lesson.pupils[0].reload().text("#pupil-name") == "Sam B"


def test_not_you_hands_a_shared_computer_to_the_next_pupil(app):
    lesson = Lesson(app, "race", "Sam").start()
    computer = lesson.pupils[0]
    computer.guess("o")
    computer.submit("#not-you")
    assert computer.submit("#join", name="Kim").mask == "_______"
    assert [row["guesses"] for row in lesson.table() if row["word"] == "bokonon"] == ["", "o"]


def test_one_browser_cannot_fill_a_room_with_names(app, visitor):
    lesson = Lesson(app, "race")
    for number in range(5):
        lesson.join(f"Fake {number}", visitor)
    assert lesson.names() == ["Fake 4"]


def test_one_action_locks_the_room_and_clears_a_flood(app):
    lesson = Lesson(app, "race", "Sam", *(f"Fake {number}" for number in range(5)))
    poll(lesson.pupils[0])
    lesson.host_page("/pupils")
    lesson.teacher.submit("#clear")
    assert lesson.names() == ["Sam"]
    late = lesson.join("Kim")
    assert "locked" in late.page.text(".error")
    late.submit("#join", ask="")
    lesson.answer_request("approve")
    assert lesson.names() == ["Sam", "Kim"]


def test_a_flood_with_open_pages_is_cleared_by_when_it_came_but_players_stay(app):
    lesson = Lesson(app, "race", "Sam", "Fake", "Kim").start()
    for pupil in lesson.pupils:
        poll(pupil)
    lesson.pupils[2].guess("o")
    after_sam = lesson.host_page("/pupils").soup.select("#clear option")[1]["value"]
    lesson.teacher.submit("#clear", after=after_sam)
    assert lesson.names() == ["Sam", "Kim"]


def test_a_closed_room_takes_no_newcomers(app):
    lesson = Lesson(app, "race")
    lesson.do("close")
    assert "has finished" in lesson.join("Sam").page.text(".error")


def test_asking_for_news_costs_nothing_until_there_is_some(app):
    lesson = Lesson(app, "race", "Sam")
    stamp = poll(lesson.pupils[0]).headers["X-Stamp"]
    lesson.join("Kim")
    assert poll(lesson.pupils[0], stamp).status_code == 204
    lesson.start()
    assert 'id="game"' in poll(lesson.pupils[0], stamp).text


def test_a_pupil_cannot_play_a_classmates_board(app):
    sam, kim = Lesson(app, "race", "Sam", "Kim").start().pupils
    url = sam.page.one("#guess-form")["action"]
    assert kim.post(url, guess="z").status == Visitor(app).post(url, guess="z").status == 404


def test_giving_up_to_read_the_answers_stays_on_the_record(app):
    lesson = Lesson(app, "paced", "Sam", words=["otter"]).start()
    sam = lesson.pupils[0]
    sam.submit("#give-up")
    sam.submit("#not-you")
    assert lesson.join("Sam.", sam).page.status == 422
    assert lesson.results() == {("Sam", "otter"): "lost"}


def test_a_pupil_cannot_undo_being_renamed(app):
    lesson = Lesson(app, "race", "Silly")
    lesson.for_pupil("Silly", "rename", name="Bob")
    lesson.join("Silly", lesson.pupils[0]).submit("#not-you")
    assert lesson.join("Silly", lesson.pupils[0]).page.status == 422
    assert lesson.names() == ["Bob"]


def test_a_removal_can_be_undone(app):
    lesson = Lesson(app, "race", "Sam").start()
    lesson.pupils[0].win()
    lesson.for_pupil("Sam", "remove")
    lesson.teacher.submit("form[id^=put-back]")
    assert lesson.results()["Sam", "bokonon"] == "won"
