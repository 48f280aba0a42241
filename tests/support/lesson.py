"""A teacher and their pupils, each with a browser of their own."""

import csv
import io

from tests.support.visitor import Visitor

WORDS = ["bokonon", "wampeter", "karass"]


class Lesson:
    def __init__(self, app, mode, *names, words=WORDS, teacher=None, **settings):
        teacher = teacher or Visitor(app)
        teacher.get("/teach")
        if settings.pop("spell", None):
            settings = {"task": "guess-then-spell", "mark": "guessing"} | settings
        self._open(
            teacher, teacher.submit("#new-room", mode=mode, words="\n".join(words), **settings)
        )
        self.pupils += [self.join(name) for name in names]

    @classmethod
    def shown_on(cls, teacher, host_page):
        lesson = cls.__new__(cls)
        lesson._open(teacher, host_page)
        return lesson

    def _open(self, teacher, host_page):
        self.app, self.teacher, self.pupils = teacher.app, teacher, []
        self.code = host_page.text("#room-code")
        self.url = f"/rooms/{self.code}"

    def join(self, name, pupil=None, **fields):
        pupil = pupil or Visitor(self.app)
        pupil.post("/join", code=self.code, name=name, **fields)
        return pupil

    def host_page(self, tab=""):
        return self.teacher.get(self.url + tab)

    def do(self, action, **fields):
        """A host's action, after which the pupils' pages catch up."""
        page = self.teacher.post(f"{self.url}/{action}", **fields)
        self.catch_up()
        return page

    def press(self, form):
        self.host_page()
        page = self.teacher.submit(form)
        self.catch_up()
        return page

    def catch_up(self):
        for pupil in self.pupils:
            pupil.get(f"{self.url}/play")

    def start(self):
        self.press("#go")
        return self

    def for_pupil(self, name, form, /, **fields):
        """Submit one of the forms in a pupil's row of the Pupils page."""
        rows = self.host_page("/pupils").soup.select("#pupils tbody tr")
        row = next(row for row in rows if row.bdi.text == name)
        return self.teacher.submit(f"#{row['id']} form[id^={form}]", **fields)

    def answer_request(self, answer):
        self.host_page("/pupils")
        return self.teacher.submit(f"form[id^={answer}]")

    def names(self):
        return self.host_page("/pupils").texts("#pupils th bdi")

    def states(self):
        return dict(zip(self.names(), self.teacher.page.texts(".state"), strict=True))

    def table(self, name="report"):
        content = self.teacher.client.get(f"{self.url}/{name}.csv").data
        assert content.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))

    def results(self):
        return {(row["pupil"], row["word"]): row["result"] for row in self.table()}
