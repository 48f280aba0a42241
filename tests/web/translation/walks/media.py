from tests.support.lesson import Lesson
from tests.support.media import as_file, open_word, photo, sound
from tests.support.visitor import Visitor
from tests.support.word_table import type_in


def walk(proofreader):
    teacher = Visitor(proofreader.app)
    path = teacher.make_list("otter\nvole").path
    teacher.press("#suggest-pictures")
    teacher.submit("#suggestions")
    assert teacher.press("#suggest-pictures").has("#none-suggested")
    board = teacher.post("/games", list=path[-16:], length=len("otter"))  # a vole has no picture
    teacher.client.get(board.one(".picture-clue")["src"])
    room = Lesson.shown_on(teacher, teacher.post("/rooms", mode="race", list=path[-16:]))
    proofreader.allow(room.code)
    teacher.client.get(room.start().host_page().one(".picture-clue")["src"])
    teacher.get(path)
    type_in(teacher.page, "otter", word="heron")
    teacher.press("#add-row")
    assert open_word(teacher, "heron").has("#none-found")
    for unusable in (b"", b"<svg/>", b"1234ftypheic", b"%PDF"):
        assert teacher.submit("#word-media", picture_file=as_file(unusable)).status == 422
    assert teacher.submit("#word-media", sound_file=as_file(photo())).status == 422
    assert teacher.submit("#word-media", sound_file=as_file(sound())).has("#remove-recording")
    teacher.client.get(teacher.page.one("#listen")["src"])
    teacher.client.get(teacher.page.one(".picture-clue")["src"])
