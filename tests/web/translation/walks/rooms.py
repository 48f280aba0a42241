from datetime import UTC, datetime, timedelta

from tests.support.clock import in_days
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor

REFUSED_SETTINGS = (
    {"words": ""},
    {"words": "123"},
    {"list": "en-easy"},
    {"title": "Rivers " * 20},
    {"timer": "1"},
    {"count": "x"},
    {"size_cap": "0"},
    {"mode": "together", "teams": "99"},
    {"mode": "race", "opponent": "cheat"},
    {"for_marks": "on"},
    {"deadline": "2001-01-01T09:00"},
    {"deadline": "?"},
    {"task": "spell"},
    {"task": "spell", "mode": "together", "teams": "2"},
)


def walk(proofreader):
    proofreader.allow_foreign_list_titles()
    app = proofreader.app
    _make_rooms(Visitor(app))
    _join(Lesson(app, "paced", "Ann", "Ben", size_cap="3"))
    _manage_seats(Lesson(app, "race", "Ann", "Ben", timer="60"))
    _paced(Lesson(app, "paced", "Ann", "Ben", words=["otter", "vole"], shuffle="off"))
    _spell(Lesson(app, "race", "Ann", "Ben", words=["otter", "vole"], spell="on"))
    for mode in ("paced", "race"):
        settings = {"task": "spell", "read_aloud": "on", "shuffle": "off"}
        _dictation(Lesson(app, mode, "Ann", "Ben", "Eve", words=["otter"], **settings))
    _race(Lesson(app, "race", "Ann", "Ben", words=["otter - swims", "vole"], timer="60"))
    for teams in ("", "2"):
        _together(Lesson(app, "together", "Ann", "Ben", words=["otter", "vole"], teams=teams))
    _cheating_host(Lesson(app, "together", words=[], list="en-easy", opponent="cheat"))
    _homework(Lesson(app, "paced", "Ann"))
    _teachers_home(proofreader.app)


def _look_everywhere(lesson):
    lesson.catch_up()
    lesson.teacher.get("/rooms")
    for tab in ("/pupils", "/private", "?following=1", ""):
        assert lesson.host_page(tab).status == 200


def _press(lesson, *forms):
    for form in forms:
        lesson.press(form)
        _look_everywhere(lesson)


def _make_rooms(teacher):
    teacher.get("/rooms")
    teacher.get("/teach/lists")
    teacher.make_list("otter\nvole", title="Rivers")
    for settings in REFUSED_SETTINGS:
        teacher.get("/teach")
        assert teacher.submit("#new-room", **{"words": "otter"} | settings).status == 422, settings
    assert teacher.post("/rooms", words="otter\n123").has(".notice")
    teacher.post("/rooms", words="otter\n123\nOtter", check="always")
    assert teacher.submit("#preview", timer="1").status == 422
    assert teacher.submit("#preview", timer="").has("#room-code")


def _join(lesson):
    newcomer = Visitor(lesson.app)
    assert newcomer.get(f"{lesson.url}/play").has("#reason")
    assert newcomer.get("/rooms/222222/play").has("#gone")
    newcomer.get(f"/join?code={lesson.code}")
    for code in ("", "222222", "22222222"):
        assert newcomer.post("/join", code=code, name="Cy").status == 422
    for name in ("", "Cy" * 30, "Cy" * 900, "Dick Head", "Ann"):
        assert lesson.join(name, newcomer).page.status == 422
    lesson.join("Dick Head", newcomer, ask="")
    lesson.answer_request("refuse")
    for answer in ("refuse", "approve"):
        assert lesson.join("Ann", newcomer, ask="").page.has("#ticket")
        _look_everywhere(lesson)
        lesson.answer_request(answer)
        newcomer.reload()
    assert lesson.pupils[0].reload().has("#reason")
    assert newcomer.get("/join").has("#places")
    last_in = lesson.join("Cy")
    assert lesson.join("Dev").page.status == 422
    assert last_in.submit("#not-you").has("#join")
    lesson.do("close")
    assert lesson.join("Dev").page.status == 422


def _manage_seats(lesson):
    assert lesson.for_pupil("Ann", "rename", name="Ben").status == 422
    assert lesson.for_pupil("Ann", "extras", extra_lives="99").status == 422
    assert lesson.teacher.submit("#resize", size_cap="0").status == 422
    lesson.for_pupil("Ben", "remove")
    assert lesson.pupils[1].reload().has("#reason")
    assert lesson.join("Ben").page.status == 422
    lesson.teacher.submit("#lock")
    assert lesson.join("Cy").page.status == 422
    lesson.pupils.append(lesson.join("Cy", ask=""))
    _look_everywhere(lesson)
    lesson.do("clear")
    lesson.do("close")


def _paced(lesson):
    ann = lesson.pupils[0]
    _look_everywhere(lesson)
    _press(lesson, "#go")
    ann.win()
    _press(lesson, "#pause", "#go")
    ann.next_word()
    assert ann.miss(6).has("#practise")
    _press(lesson, "#close")


def _spell(lesson):
    lesson.start()
    for pupil in lesson.pupils:
        pupil.win()
    _press(lesson, "#go")
    for pupil, spelling in zip(lesson.pupils, ("otter", "oter"), strict=True):
        pupil.submit("#cover")
        assert pupil.submit("#spell-it", spelling=" ").has(".error")
        assert pupil.submit("#spell-it", spelling=spelling).has("#spelled")
        _look_everywhere(lesson)


def _dictation(lesson):
    ann, ben, _ = lesson.start().pupils
    ann.submit("#spell-it", spelling="otter")
    ben.submit("#spell-it", spelling="uterr x")
    _look_everywhere(lesson)
    lesson.host_page("/read-aloud")
    lesson.do("reveal")
    assert ben.submit("#copy-it", spelling="x").has(".error")
    ben.submit("#copy-it", spelling="otter")
    _look_everywhere(lesson)
    lesson.do("close")
    for tab in ("/report", "/marks"):
        lesson.host_page(tab)
    assert ben.submit("#practise").has("#keyboard")


def _race(lesson):
    ann, ben = lesson.pupils
    _press(lesson, "#go", "#pause", "#go")
    ann.win()
    ben.miss(5)
    _look_everywhere(lesson)
    _press(lesson, "#go", "#ranking-switch", "#ranking-switch", "#go", "#go", "#go")
    assert lesson.host_page().has("#podium")


def _together(lesson):
    _look_everywhere(lesson)
    _press(lesson, "#go")
    for votes in ("", "o", "tz"):
        for pupil, vote in zip(lesson.pupils, votes, strict=False):
            pupil.guess(vote)
        _look_everywhere(lesson)
        lesson.do("count")
    lesson.host_page()
    lesson.teacher.guess("o", "otter")
    _look_everywhere(lesson)
    _press(lesson, "#go", "#pause", "#go", "#reveal", "#go")


def _cheating_host(lesson):
    lesson.start().teacher.guess("e")
    assert lesson.press("#reveal").has("#show-hand")


def _homework(lesson):
    teacher = lesson.teacher
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    lesson.host_page("/private")
    assert teacher.submit("#set-deadline", deadline="2001-01-01T09:00").status == 422
    teacher.submit("#set-deadline", deadline=f"{tomorrow:%Y-%m-%dT%H:%M}")
    _look_everywhere(lesson)
    _press(lesson, "#close")
    lesson.host_page("/private")
    assert teacher.submit("#set-deadline", deadline="").status == 422
    link = teacher.submit("#renew-link").one("#host-link")["href"]
    assert Visitor(lesson.app).get(link).has("#carry")
    teacher.get("/rooms")
    teacher.submit(f"#again-{lesson.code}")
    assert lesson.do("delete").has(".notice")


def _teachers_home(app):
    teacher = Visitor(app)
    teacher.get("/teach/today")
    year4, year5 = (SchoolClass(teacher, name, "Ann", "Ben") for name in ("Year 4", "Year 5"))
    both = {"class": [year4.url[-16:], year5.url[-16:]]}
    assert teacher.post("/rooms", words="vole", opens=in_days(1), **both).status == 422
    teacher.post("/rooms", words="vole", opens=in_days(1), deadline=in_days(2), **both)
    later = year4.lesson("paced", words=["vole"], opens=in_days(1), deadline=in_days(2))
    later.host_page("/private")
    assert year4.arrive(0, later).page.status == 422
    year4.arrive(0, year4.lesson("paced", words=["vole"], deadline=in_days(2))).win()
    assert teacher.get("/teach/today").has(".in-need")
