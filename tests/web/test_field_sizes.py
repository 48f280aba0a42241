"""No form lets thousands of accents reach the code that is slow on them."""

import unicodedata
from urllib.parse import quote

import pytest

from app.web.field_sizes import LONGEST_ROOMY_FIELD
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor

# The second is an accent only once it is normalised, so nothing trims this pile beforehand.
PILE = "a" + "\u0316\uff9e" * 1500
TYPED_IN = "input:is([type=text], [type=password], [type=number], :not([type]))"


@pytest.fixture(autouse=True)
def no_pile_is_normalised(monkeypatch):
    normalize = unicodedata.normalize

    def checked(form, text):
        assert len(text) <= LONGEST_ROOMY_FIELD
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", checked)


def pages_with_forms(teacher):
    """Yields each page's address, with a visitor who may open it."""
    player = Visitor(teacher.app)
    for url in ("/", "/options", "/play", "/daily", "/winners", "/solver", "/stump/5", "/join"):
        yield player, url
    yield player, "/stump/3?said=a-e-i-o-u-y-b-c-d-f-g-h-j-k-l"
    yield player, "/account"
    yield player, "/account/new"
    yield player, "/challenges"
    yield player, teacher.set_challenge("otter")
    yield player, player.play().path
    teacher.register("Ms Hill")
    yield teacher, "/account"
    yield teacher, "/account/delete"
    yield teacher, "/lists"
    yield teacher, teacher.preview_list("otter - swims").path
    yield teacher, teacher.make_list("otter - swims").path
    yield teacher, "/teach"
    yield teacher, teacher.post("/rooms", words="otter", check="always").path
    yield teacher, teacher.post("/classes/new", words="Name\nSam").path
    school_class = SchoolClass(teacher, "4B", "Sam")
    yield teacher, school_class.url
    yield teacher, school_class.pupil_page(0).path
    lesson = school_class.lesson("paced", spell="on")
    pupil = lesson.join("Ann")
    lesson.start()
    yield pupil, f"{lesson.url}/play"
    pupil = lesson.join("Ben")  # Ann's forms included Give up
    pupil.guess(pupil.secret())
    yield pupil, pupil.submit("form[action$='/cover']").path
    for tab in ("/pupils", "/private", "/marks", ""):
        yield teacher, lesson.url + tab
    yield teacher, "/rooms"
    together = school_class.lesson("together")
    yield school_class.arrive(0, together.start()), f"{together.url}/play"
    yield teacher, together.url


def test_every_field_of_every_form_is_measured_first(visitor):
    refused = set()
    for person, url in pages_with_forms(visitor):
        page = person.get(url)
        for form in page.soup.select("form"):
            for field in {it["name"]: it for it in form.select("[name]")}.values():
                if field["name"] in {"words", "file"}:  # see tests/words/reading
                    continue
                person.page = page
                answer = person.submit(f"#{form['id']}", **{field["name"]: PILE})
                assert answer.status < 500
                if field.css.match(TYPED_IN):
                    assert "too long" in answer.soup.main.text, (url, field["name"])
                    refused.add(field["name"])
    assert refused >= {"name", "title", "word", "clue", "guess", "spelling", "code", "pattern"}
    assert refused >= {"password", "new_password", "missed", "lives", "extra_lives"}


def test_the_form_comes_back_with_the_field_marked_and_what_was_typed(visitor):
    page = visitor.post("/challenges", word="otter", clue=PILE)
    assert (page.status, page.text(".error")) == (
        422,
        "That is far too long: it has 3,001 characters.",
    )
    assert page.one("[aria-invalid]")["name"] == "clue"
    assert page.one("[name=word]")["value"] == "otter"


def test_a_huge_guess_is_answered_on_the_board_and_costs_nothing(visitor):
    visitor.play_word("otter")
    page = visitor.guess(PILE)
    assert (page.status, page.wrong) == (200, 0)
    assert page.message == "That is too long: the word has 5 letters. No life lost."


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("/join?code={}", 200),
        ("/rooms/{}", 404),
        ("/rooms/{}/play", 404),
        ("/solver?pattern={}", 422),
        ("/stump/5/check?word={}", 422),
    ],
)
def test_an_address_is_measured_too(visitor, url, status):
    assert visitor.get(url.format(quote(PILE))).status == status


def test_the_longest_clue_and_password_fit_with_their_accents_typed_apart(visitor):
    assert visitor.post("/challenges", word="otter", clue="e\u0301" * 500).status == 200
    assert visitor.register("Sam", "e\u0301" * 200).text("#account-link") == "Sam"


@pytest.mark.parametrize("url", ["/account/password", "/account/delete"])
def test_an_accounts_form_from_someone_signed_out_is_refused_too(visitor, url):
    assert visitor.post(url, password=PILE).status == 404
