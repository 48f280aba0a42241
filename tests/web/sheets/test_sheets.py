import pytest

from app.storage.database import db, transaction
from app.storage.models import OwnList
from app.words.pictures import picture_for, picture_path
from app.words.word_list import Entry
from tests.support.lesson import Lesson
from tests.support.media import list_with_uploads
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor

SOUNDS = "sh: ship, shop\nch: chip, chin"
GIVEAWAYS = """word,clue,note,group
otter,Otters swim,not a stoat,Otter family
stoat,Smaller than an otter,,Otter family
heron,A tall bird,pl. herons,Birds
"""


def practice_link(page):
    return page.one("#practise a")["href"]


@pytest.mark.parametrize("kind", ["test", "missing-letters"])
def test_a_pupils_sheet_holds_no_answer_and_the_teachers_has_them_all(visitor, kind):
    list_url = visitor.make_list(GIVEAWAYS, title="Herons and others").path
    visitor.submit("#sharing")
    for query in ("?group=Otter+family&group=Birds", ""):
        page = visitor.get(f"{list_url}/sheets/{kind}{query}")
        assert [it for it in ("otter", "stoat", "heron") if it in page.html.lower()] == []
    assert page.texts(".clue-text") == ["_____s swim", "Smaller than an _____", "A tall bird"]
    assert page.texts(".name-and-date p") == ["Name", "Date"]

    answers = visitor.follow("#to-answers")
    assert answers.texts(".written") == ["otter", "stoat", "heron"]
    masks = [[it["data-mask"] for it in each.soup.select(".gaps")] for each in (page, answers)]
    assert masks[0] == masks[1]
    assert len(masks[0]) == (3 if kind == "missing-letters" else 0)


def test_neither_a_caption_nor_a_pictures_address_gives_a_word_away(app, visitor):
    visitor.make_list("these\nnumber\ncomputer")
    list_url = visitor.submit("#sharing").path
    printed = visitor.get(f"{list_url}/sheets/test").text("#sheet")
    assert printed == "Spelling test My words Name Date 1 2 3"

    picture_id = picture_for("dog", "en")
    with app.app_context(), transaction():
        db.session.query(OwnList).one().entries = [Entry("dog", picture=picture_id).as_stored]
    page = visitor.reload()
    assert picture_id not in page.html
    sent = visitor.client.get(page.one(".picture-clue")["src"])
    assert sent.data == picture_path(picture_id).read_bytes()


def test_a_row_runs_the_way_that_its_word_does(visitor):
    visitor.make_list("שלום\nכלב")
    assert [it["dir"] for it in visitor.follow("#print-sheets").soup.select("li")] == ["rtl"] * 2


def test_groups_stay_chosen_and_a_qr_code_is_added_only_when_asked(app, visitor):
    list_url = visitor.make_list(SOUNDS).path
    assert visitor.follow("#print-sheets").texts("#sheet h2") == ["sh", "ch"]
    assert visitor.submit("#some-groups", group_number="2").texts(".written") == ["chip", "chin"]
    assert not visitor.follow("#test").has("#practise")
    page = visitor.submit("#add-qr-code")
    assert (page.text("h1"), page.texts(".row-number")) == ("Spelling test", ["1", "2"])

    pupil = Visitor(app)
    pupil.get(practice_link(page))
    pupil.submit("#practise")
    assert pupil.secret() in {"chip", "chin"}
    assert pupil.get(f"{list_url}/sheets/test").status == 404
    assert pupil.post(f"{list_url}/sheets/test").status == 404


def test_a_long_built_in_list_prints_in_parts_and_can_be_practised(visitor):
    visitor.get("/sheets")
    page = visitor.submit("#pick-list", list="en-easy")
    assert "At most 100 words" in page.text("#parts")
    assert visitor.follow("[rel=next]").texts(".row-number") == [str(n) for n in range(101, 201)]
    visitor.get(practice_link(page))
    assert visitor.submit("#practise").outcome == "playing"


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("en-none/sheets/test", 404),
        ("en-easy/sheets/crossword", 404),
        ("en-easy/sheets/test?part=0", 422),
        ("en-easy/sheets/test?part=900", 422),
        ("en-easy/sheets/test?part=two", 422),
        ("en-easy/sheets/test?group=Week+9", 422),
        ("en-easy/sheets/test?group_number=1", 422),
    ],
)
def test_a_sheet_that_does_not_exist_is_refused(visitor, address, status):
    assert visitor.get(f"/lists/{address}").status == status


@pytest.mark.parametrize(
    ("host", "warning"),
    [("localhost", "only on the teacher’s"), ("10.0.0.7", "not at home"), ("example.org", None)],
)
def test_the_paper_says_where_its_qr_code_works(visitor, host, warning):
    page = visitor.get(f"http://{host}/lists/en-animals/sheets/test")
    warnings = page.texts("#practise p")[1:]
    assert [warning in it for it in warnings] == ([True] if warning else [])


def test_missed_words_print_without_those_of_an_open_test(app, visitor):
    school_class = SchoolClass(visitor, "4B", "Ann", "Ben")
    lesson = school_class.lesson("paced", words=["otter", "heron"], shuffle="off").start()
    ann = school_class.arrive(0, lesson)
    ann.miss(6)
    ann.next_word()
    ann.miss(6)
    school_class.lesson("paced", words=["heron"], for_marks="on")

    for url in (school_class.url, f"{lesson.url}/report", school_class.pupil_page(0).path):
        visitor.get(url)
        page = visitor.follow("#print-sheets")
        assert page.texts(".written") == ["otter"]
        assert "heron" not in page.html
        assert "1 missed word is held back" in page.text("#held-back")
        assert practice_link(page).endswith("/me")
        assert Visitor(app).get(page.path).status == 404
    assert page.text(".name-and-date bdi") == "Ann"
    assert visitor.get(school_class.pupil_page(1).path + "/sheets/test").has("#no-words")


def test_a_room_without_cards_can_share_its_missed_words(app):
    lesson = Lesson(app, "race", "Ann", words=["otter", "heron"]).start()
    ann = lesson.pupils[0]
    ann.miss(6)
    lesson.do("close")
    assert not lesson.host_page("/sheets/test").has("#practise")
    ann.get(practice_link(lesson.teacher.submit("#add-qr-code")))
    ann.submit("#practise")
    assert ann.secret() == "otter"


def test_whoever_hosts_a_room_can_print_its_uploaded_pictures(app, visitor, stranger):
    page = visitor.post("/rooms", mode="race", list=list_with_uploads(visitor))
    lesson = Lesson.shown_on(visitor, page).start()
    ann = lesson.join("Ann")
    ann.miss(6)
    lesson.do("close")
    stranger.post(lesson.host_page("/private").one("#host-link")["href"])
    picture = stranger.get(f"{lesson.url}/sheets/test").one(".picture-clue")["src"]
    assert stranger.client.get(picture).mimetype == "image/jpeg"
    assert {it.client.get(picture).status_code for it in (ann, Visitor(app))} == {404}
