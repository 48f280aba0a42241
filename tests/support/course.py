"""A course in the test platform, and the browsers of the people in it."""

from pylti1p3.registration import Registration
from sqlalchemy import select

from app.services.lti import platforms
from app.storage.database import db, transaction
from app.storage.models import GameRow, ToolKey
from tests.support.page import Page
from tests.support.platform import key_pair, member
from tests.support.visitor import Visitor

TEACHER = member("t", "Ms Okafor", "Instructor")
ANA, BEN, CY = member("a", "Ana"), member("b", "Ben"), member("c", "Cy")
FROM_PLATFORM = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}


class Course:
    def __init__(self, app, platform, *, is_trusted=True):
        self.app, self.platform = app, platform
        private_pem, public_pem = key_pair("game")  # making one for each test would be slow
        platform.reset({"keys": [Registration.get_jwk(public_pem)]})
        platform.members = [TEACHER, ANA, BEN, CY]
        with app.app_context(), transaction():
            db.session.merge(ToolKey(id=1, private_pem=private_pem, public_pem=public_pem))
            if is_trusted:
                details = platform.details
                deployment = details.pop("deployment")
                platforms.trust(None, platforms.Details(**details), deployment)

    def form_for(self, user, link=None, browser=None, **options):
        """What the platform has a browser post to /lti/launch."""
        client = (browser or Visitor(self.app)).client
        asked = client.get(self.platform.login_url(user))
        return self.platform.answer(asked.location, user, link, **options)

    def launch(self, user, link=None, browser=None, **options):
        browser = browser or Visitor(self.app)
        self.send(browser, self.form_for(user, link, browser, **options))
        return browser

    def send(self, browser, form, headers=FROM_PLATFORM):
        sent = browser.client.post("/lti/launch", data=form, headers=headers, follow_redirects=True)
        browser.page = Page(sent)
        return browser.page

    def add_link(self, form="#pick-new", link_id="link-1", **typed):
        page = self.launch(TEACHER).submit(form, **typed)
        return self.platform.link_in(page.one("#picked [name=JWT]")["value"], link_id)

    def set_homework(self, **typed):
        """Without drawing the picker, which is slow to read."""
        browser = Visitor(self.app)
        launched = browser.client.post("/lti/launch", data=self.form_for(TEACHER))
        picker_url = launched.location.replace("/open/", "/pick/")
        page = browser.post(
            picker_url, words="otter\nheron\nvole", title="Week 1", lives=1, **typed
        )
        return self.platform.link_in(page.one("#picked [name=JWT]")["value"])

    def class_page(self):
        return self.launch(TEACHER, {"id": "menu", "custom": {"opens": "practice"}})

    def register(self):
        return self.class_page().page.texts("#register tbody th bdi")

    def send_grades(self):
        self.app.extensions["grade_sender"].send_what_is_due()


def play(pupil, *outcomes):
    """One word for each of "win" and "lose". It draws no boards, which would be slow."""
    url = pupil.page.path
    open_board = select(GameRow).filter_by(status="playing").order_by(GameRow.id.desc())
    for outcome in outcomes:
        pupil.client.post(url)
        with pupil.app.app_context():
            game = db.session.scalar(open_board)  # the latest to be dealt is this pupil's
        guess = game.word if outcome == "win" else "z"
        assert pupil.client.post(f"/games/{game.public_id}/guess", data={"guess": guess}).location
    return pupil
