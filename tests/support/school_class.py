"""A teacher's class, and its pupils' cards."""

from tests.support.admin import with_account
from tests.support.lesson import Lesson
from tests.support.visitor import Visitor


def new_teacher(app):
    return with_account(app)


class SchoolClass:
    def __init__(self, teacher, title, *names):
        self.teacher = teacher
        teacher.get("/classes/new")
        teacher.submit("#word-box", words="\n".join(["Name", *names]))
        self.url = teacher.submit("#preview", title=title).path
        self.cards = teacher.follow("#print-cards").texts("#cards .code")

    def lesson(self, mode, **settings):
        settings["class"] = self.url[-16:]
        return Lesson(self.teacher.app, mode, teacher=self.teacher, **settings)

    def arrive(self, number, lesson, device=None):
        """The pupil with that place in the register types their card's code."""
        pupil = lesson.join(self.cards[number], device or Visitor(self.teacher.app))
        lesson.pupils.append(pupil)
        return pupil

    def link_for_a_colleague(self):
        return self.teacher.post(f"{self.url}/teachers", shared="on").one("#class-link")["href"]

    def share_with(self, colleague):
        colleague.get(self.link_for_a_colleague())
        colleague.submit("#accept-class")
        return colleague

    def pupil_page(self, number):
        links = self.teacher.get(self.url).soup.select("#register a")
        return self.teacher.get(links[number]["href"])
