from tests.support.media import as_file, open_word, photo, sound
from tests.support.visitor import Visitor
from tests.support.word_table import type_in


def walk(proofreader):
    teacher = Visitor(proofreader.app)
    path = teacher.make_list("otter\nvole").path
    teacher.press("#suggest-pictures")
    teacher.submit("#suggestions")
    assert teacher.press("#suggest-pictures").has("#none-suggested")
    assert teacher.post("/games", list=path[-16:]).has(".picture-clue")
    teacher.get(path)
    type_in(teacher.page, "otter", word="heron")
    teacher.press("#add-row")
    assert open_word(teacher, "heron").has("#none-found")
    for unusable in (b"", b"<svg/>", b"1234ftypheic", b"%PDF"):
        assert teacher.submit("#word-media", picture_file=as_file(unusable)).status == 422
    assert teacher.submit("#word-media", sound_file=as_file(photo())).status == 422
    assert teacher.submit("#word-media", sound_file=as_file(sound())).has("#remove-recording")
