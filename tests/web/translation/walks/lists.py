from io import BytesIO

from app.words.builtin import builtin_lists
from app.words.reading import MAX_FILE_BYTES
from tests.support import sample_files
from tests.support.visitor import Visitor

AWKWARD_WORDS = (
    "Rivers\n\n1. otter - a sea otter\n2. cock - a male bird\n3. 123\n4. Otter\n5. a_b\n6. 日本",
    "Wort,Bedeutung\nder Bär,Tier\ndie Kuh,Tier",
    "otter-swims\nvole-digs",
    "<b>otter</b>\n**vole**",
    "\n".join(f"otter{number}" for number in range(250)),
)


def walk(proofreader):
    proofreader.allow("Word, Clue, <div>swims</div> digs, koñ")  # in the uploaded files
    teacher = Visitor(proofreader.app)
    teacher.get("/teach/lists")
    teacher.get("/lists")
    proofreader.allow(*(entry.word for entry in builtin_lists()["en-animals"].entries))
    assert teacher.submit("#copy-builtin", list="en-animals").has(".notice")
    _preview_words(teacher)
    _edit_a_list(teacher)
    proofreader.allow_foreign_list_titles()
    _take_some_groups(teacher)
    _lose_the_session(teacher)


def _preview_words(teacher):
    for words in AWKWARD_WORDS:
        assert teacher.preview_list(words).has("#entries")
    for build in sample_files.WITH_CLUES.values():
        assert teacher.preview_list(
            file=(BytesIO(build([("otter", "swims"), ("vole", "digs")])), "otter")
        ).has("#entries")
    teacher.preview_list(file=(BytesIO("żółw\nłoś\nkoń".encode("cp1250")), "otter"))
    for unusable in (b"%PDF-1.7", b"", b"a\n" * MAX_FILE_BYTES):
        assert teacher.preview_list(file=(BytesIO(unusable), "otter")).status == 422
    assert teacher.make_list("123\n456").status == 422
    assert teacher.make_list("otter", title="Rivers " * 20).status == 422


def _edit_a_list(teacher):
    path = teacher.make_list("otter - a sea otter\nvole").path
    teacher.client.get(f"{path}.csv")
    teacher.follow("#add-words")
    teacher.submit("#word-box", words="otter - swims\nvole - digs\nheron - wades")
    teacher.submit("#preview")
    teacher.submit("#sharing")
    link = teacher.submit("#copying").one("#copy-link")["href"]
    teacher.get(link)
    teacher.submit("#take-copy")
    teacher.submit("#copying")
    assert teacher.get(link).status == 404
    teacher.get(path)
    other_tab = teacher.in_another_tab()
    other_tab.get(path)
    assert teacher.submit("#edit-list", word=["123"], clue=[""]).status == 422
    assert teacher.submit("#edit-list", word=["stoat"], clue=[""]).has(".notice")
    assert other_tab.submit("#edit-list", title="Rivers").status == 422
    teacher.get("/lists")
    teacher.get(path)
    teacher.submit("#copy-list")
    assert teacher.submit("#delete-list").has("#own-lists")


def _take_some_groups(teacher):
    list_id = teacher.make_list("Hangman word,Clue,Group\notter,,Rivers\nvole,,").path[-16:]
    link = teacher.submit("#sharing").one("#practice-link")["href"]
    assert teacher.get(f"{link}?group=Rivers").has("#practice-link")
    assert teacher.post("/rooms", list=list_id, check="in-doubt").has("#groups")
    for any_list in (list_id, "en-animals"):
        assert teacher.post("/rooms", list=any_list, group="Otter").status == 422


def _lose_the_session(teacher):
    teacher.register("Otter")
    path = teacher.make_list("otter").path
    teacher.in_another_tab().post("/account/sign-out")
    assert teacher.in_another_tab().get(path).status == 404
    assert teacher.submit("#edit-list").has("#carry-on")
    teacher.submit("#carry-on", password="correct horse")
    teacher.in_another_tab().post(f"{path}/delete")
    assert teacher.submit("#edit-list").has("#typing")
