"""A teacher, her rooms, perhaps a class, and the browsers that pupils use."""

import csv
import io
from datetime import timedelta

from app.clock import utc_now
from app.services.accounts.sessions import player_for
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor
from tests.web.rooms.any_lesson.faults import expect
from tests.web.rooms.any_lesson.records import Records
from tests.web.rooms.any_lesson.screen import Screen

TEACHER = "teacher"
BROWSERS = ("phone", "tablet", "shared")
REGISTER = ("Ann", "Sam Lee", "Sam Lee")
WORDS = (("bokonon", "wampeter", "karass"), ("granfalloon", "duprass"))  # for each room
LIVES = 2


class School:
    """`rooms` holds the Teach form's settings for each. Pages are read once between steps."""

    def __init__(self, app, clock, has_class, rooms):
        self.app, self.clock = app, clock
        self.visitors = {name: Visitor(app) for name in (TEACHER, *BROWSERS)}
        teacher = self.visitors[TEACHER]
        self.class_url = SchoolClass(teacher, "4B", *REGISTER).url if has_class else None
        self.rooms = range(len(rooms))
        self.urls = [self._open(words, it) for words, it in zip(WORDS, rooms, strict=False)]
        self._browser_of = {}
        self.look_again()

    def look_again(self):
        self._responses, self._screens = {}, {}
        for room in self.rooms:
            self.teachers(room, "/marks")  # applies any timer that has run out
        self._note_new_players()
        self.now = Records(self.app, self._browser_of)

    def screen(self, who, url):
        if (who, url) not in self._screens:
            self._screens[who, url] = Screen(self._get(who, url))
        return self._screens[who, url]

    def has_read(self, who, url):
        return (who, url) in self._responses

    def teachers(self, room, tab=""):
        return self.screen(TEACHER, self.urls[room] + tab)

    def pupils(self, room, browser):
        return self.screen(browser, self.urls[room] + "/play")

    def class_page(self, pupil=None):
        tail = f"/pupils/{pupil.public_id}" if pupil else ""
        return self.screen(TEACHER, self.class_url + tail)

    def table(self, room, name):
        text = self._get(TEACHER, f"{self.urls[room]}/{name}.csv")
        return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))

    def _get(self, who, url):
        if (who, url) not in self._responses:
            response = self.visitors[who].client.get(url, follow_redirects=True)
            allowed = {200} if who == TEACHER else {200, 404}
            expect(response.status_code in allowed, "every page opens", url, response.status)
            self._responses[who, url] = response.text
        return self._responses[who, url]

    def _open(self, words, settings):
        fields = {name: "on" if value is True else value for name, value in settings.items()}
        if self.class_url:
            fields["class"] = self.class_url.split("/")[-1]
        if "deadline" in fields:
            fields["deadline"] = in_hours(fields["deadline"])
        teacher = self.visitors[TEACHER]
        return Lesson(self.app, words=words, teacher=teacher, lives=LIVES, **fields).url

    def _note_new_players(self):
        for browser in set(BROWSERS) - set(self._browser_of.values()):
            with self.visitors[browser].client.session_transaction() as session:
                token = session.get("token")
            with self.app.app_context():
                if player_id := token and player_for(token):
                    self._browser_of[player_id] = browser


def in_hours(hours):
    return f"{utc_now() + timedelta(hours=hours):%Y-%m-%dT%H:%M}"
