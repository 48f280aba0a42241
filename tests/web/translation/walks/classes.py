from tests.support.lesson import Lesson
from tests.support.practice import give_list, play_word, with_card
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


def walk(proofreader):
    proofreader.allow_foreign_list_titles()
    teacher = Visitor(proofreader.app)
    teacher.get("/classes")
    _refused_registers(teacher)
    school_class = SchoolClass(teacher, "Year 4", "Ann", "Sam Lee", "Sam Lee", "Ben")
    teacher.get("/classes")
    teacher.client.get("/animals/0.svg")
    _use_cards(school_class)
    _practise(school_class)
    _revise(school_class)
    _change_the_register(school_class)
    _share(school_class)
    _erase_a_pupil(school_class)
    teacher.get(school_class.url)
    assert teacher.submit("#rename-class", title="Year " * 30).status == 422
    assert teacher.submit("#delete-class").status == 422
    for room in teacher.get("/rooms").soup.select("#rooms a.title"):
        teacher.post(f"{room['href']}/close")
    assert teacher.post(f"{school_class.url}/delete").has(".notice")


def _refused_registers(teacher):
    teacher.get("/classes/new")
    assert teacher.submit("#word-box", words="").status == 422
    teacher.submit("#word-box", words="First name,Surname,Form\nAnn,Lee,4\n,,4\n" + "Cy" * 40)
    assert teacher.submit("#preview", title="Year " * 30).status == 422
    teacher.post(
        "/classes/new", words='Name,ID,Class,Age\n"Lee, Ann (4)",1,4A,8\nBen,1,4A,9\nCy,2,4B,9\nDi'
    )
    assert teacher.submit("#preview").status == 422
    assert teacher.submit("#preview", **{"class": None}).status == 422


def _use_cards(school_class):
    device, (card, *_) = Visitor(school_class.teacher.app), school_class.cards
    assert device.post("/join", code=card).has("#to-do")
    finished, missed = (school_class.lesson("paced", words=["otter"]).start() for _ in range(2))
    school_class.arrive(0, finished, device).miss(6)
    for lesson in (finished, missed):
        lesson.do("close")
    test = school_class.lesson("paced", words=["vole"], for_marks="on")
    assert test.join("Dev").page.status == 422
    assert device.get("/me").has("#closed")
    assert device.get(f"/join?code={test.code}").has("#own-page")
    assert device.get(f"{test.url}/play").has("#carry-on")
    earlier_turn = device.get("/join").one("[name=turn]")["value"]
    device.get("/me")
    device.submit("#not-you")
    assert device.post("/join", code=card, turn=earlier_turn).status == 422
    assert device.get(f"{test.url}/play").has("#reason")


def _erase_a_pupil(school_class):
    teacher = school_class.teacher
    SchoolClass(teacher, "Year 5", "Sam Lee")
    Lesson(teacher.app, "race", "Sam", teacher=teacher)
    url = school_class.pupil_page(1).path
    teacher.client.get(f"{url}/data.json")
    assert teacher.get(f"{url}/data").has("#maybe-theirs")
    assert teacher.submit("#erase-pupil").status == 422
    assert teacher.submit("#erase-pupil", sure="on").has(".notice")


def _share(school_class):
    teacher, colleague = school_class.teacher, Visitor(school_class.teacher.app)
    page = f"{school_class.url}/teachers"
    assert teacher.get(page).has("#needs-account")
    teacher.register("Ann")
    assert colleague.get(school_class.link_for_a_colleague()).has("#needs-account")
    colleague.register("Ben")
    school_class.share_with(colleague)
    teacher.get(page)
    colleague.get(page)
    assert colleague.submit("#remove-teacher-1").has(".notice")


def _practise(school_class):
    teacher, ann = school_class.teacher, with_card(school_class)
    assert teacher.post("/classes/practice", list="en-easy").status == 422
    teacher.get("/classes/practice")
    give_list(school_class, "stoat", pace="weekly")
    ann.get("/me")
    ann.submit("#practise")
    ann.submit("#give-up")
    ann.next_word()
    play_word(ann)
    ann.follow("#finish")
    ann.follow("#finished a")
    ann.submit("#practise")
    assert teacher.get(school_class.url).has("#missed-in-practice")
    assert teacher.submit("#stop-1").has(".notice")


def _revise(school_class):
    teacher = school_class.teacher
    school_class.pupil_page(0)
    assert teacher.submit("#revise").has("#room-code")
    teacher.get(school_class.url)
    assert teacher.submit("#revise").has("#room-code")
    school_class.lesson("paced", words=["otter"], for_marks="on")
    assert teacher.get(school_class.url).has("#held-back")
    assert teacher.post(f"{school_class.url}/revision").status == 422
    assert teacher.post(f"{school_class.pupil_page(1).path}/revision").status == 422


def _change_the_register(school_class):
    teacher = school_class.teacher
    path = school_class.pupil_page(0).path
    assert teacher.submit("#change-member", name="").status == 422
    assert teacher.submit("#change-member", name="Ann", extra_lives="99").status == 422
    assert teacher.submit("#change-member", extra_lives="2").has(".notice")
    assert teacher.submit("#reissue").has("#cards")
    teacher.get(path)
    assert teacher.submit("#remove-member").has("#former")
    assert teacher.get(path).has("#put-back")
    teacher.get(f"{school_class.url}/add")
    assert teacher.submit("#word-box", words="Name\nAnn\nBen\nCy").has("#returning")
    assert teacher.submit("#preview").has("#register")
    teacher.post(f"{school_class.url}/add", words="Name,ID\nAnn,1\nBen,2")
    assert teacher.submit("#preview").has("#register")
    assert teacher.post(f"{school_class.url}/add", words="Name,ID\nDev,1\nBen,3").has("#renamed")
    assert teacher.post("/classes/new", words="Year 4\nAnn\nYear 5\nBen").has("#names .caution")
