import pytest

from tests.support.lesson import Lesson
from tests.support.voices import PretendPiper


def walk(proofreader):
    proofreader.allow_foreign_list_titles()
    app = proofreader.app
    with pytest.MonkeyPatch.context() as patch:
        piper = PretendPiper(patch).serve(app, app.config["DATA_DIR"])
        lesson = Lesson(app, "race", "Ия", words=["выдра\tплавает"], say="on").start()
        lesson.teacher.get("/voices")
        lesson.teacher.client.get("/voices", base_url="http://hangman.example")
        lesson.host_page()
        piper.add("ru_RU-denis-medium")
        piper.work()
        for visitor in (lesson.teacher, *lesson.pupils):
            url = visitor.get(f"{visitor.page.path}?hear").one("#say")["src"]
            visitor.client.get(url)
            piper.work()
            assert visitor.client.get(url).status_code == 200
        piper.folder.remove("ru_RU-denis-medium")
