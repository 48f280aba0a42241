"""A school with one of everything that an address can name, for tests that try every route."""

import re

from sqlalchemy import select

from app.services.media.list_words import address_key
from app.services.sheets.pictures import alias_of
from app.storage import models
from app.storage.database import db, transaction
from app.words.word_list import Entry
from tests.support.admin import with_account
from tests.support.media import list_with_uploads
from tests.support.school_class import SchoolClass
from tests.support.tablets import pin_tablet
from tests.support.visitor import Visitor


class World:
    """The games are the pupil's, and all else is the owner's. The rooms are of a shared class."""

    def __init__(self, app):
        self.stranger, self.other_teacher = Visitor(app), with_account(app, role="staff")
        self.administrator = with_account(app, role="administrator")
        self.owner = teacher = with_account(app)
        self.school_class = school_class = SchoolClass(teacher, "4B", "Sam")
        self.co_teacher = school_class.share_with(with_account(app))
        lesson = school_class.lesson("paced", spell="on").start()
        self.pupil = pupil = school_class.arrive(0, lesson)
        self.own_board = id_in(pupil.page, "#guess-form")
        pupil.win()
        lesson.join("Sam", ask="")
        self.together = school_class.lesson("together").start()
        self.shared_board = id_in(teacher.page, "#guess-form")
        roster = lesson.host_page("/pupils")
        self.ids = {
            "code": lesson.code,
            "seat_id": id_in(roster, "form.rename"),
            "request_id": id_in(roster, "form[id^=approve]"),
            "host_key": id_in(lesson.host_page("/private"), "#host-link"),
            "class_id": school_class.url[-16:],
            "pupil_id": school_class.pupil_page(0).path[-16:],
            "teacher_id": id_in(teacher.get(f"{school_class.url}/teachers"), "#remove-teacher-1"),
            "challenge_id": teacher.set_challenge("otter")[-16:],
            "list_id": list_with_uploads(teacher),
            "key": address_key(Entry("otter")),
            "practice_id": id_in(teacher.submit("#sharing"), "#practice-link"),
            "copy_id": id_in(teacher.submit("#copying"), "#copy-link"),
            "game_id": pupil.play().path[-16:],
            "fingerprint": pupil.page.soup.link["href"].split("/")[2],
            "filename": "js/board.js",
            "position": "0",
            "picture_id": "1F408",
            "length": "5",
            "drawing": "0",
            "kind": "missing-letters",
            "alias": alias_of("1F33B"),
            "page": "term",
            "image": "teach.png",
            "platform_id": as_a_course(app, school_class.url[-16:]),
            "invitation": "to-register-a-platform",
        }
        self.ids["token"] = self._password_token()
        of_class = {"list": self.ids["list_id"], "class": self.ids["class_id"]}
        room = teacher.post("/rooms", mode="race", **of_class).text("#room-code")
        board = pupil.post("/games", list=self.ids["practice_id"], say="on").path[-16:]
        self.with_media = self.ids | {"code": room, "game_id": board}

    def ids_for(self, rule):
        """Ids that lead to something real. Those that a request can use up are made afresh."""
        ids = dict(self._lasting_ids_for(rule))
        for name in rule.arguments:
            if make := getattr(self, f"_new_{name}", None):
                ids[name] = make()
        return ids

    def _lasting_ids_for(self, rule):
        if rule.endpoint == "picker.practise_builtin":
            return {"list_id": "en-animals"}
        if rule.endpoint == "coach.show":
            game_id = self.pupil.play().path[-16:]
            self.pupil.post(f"/games/{game_id}/give-up")
            return {"game_id": game_id}
        if rule.endpoint.startswith("spelling."):
            return {"game_id": self.own_board}
        if rule.endpoint.startswith(("picture_clues.", "sounds.")):
            return self.with_media
        if rule.endpoint.startswith("host."):
            return {"code": self.together.code, "game_id": self.shared_board}
        return self.ids

    def _new_draft_id(self):
        return self.owner.client.post("/lists/new", data={"words": "otter - swims"}).location[-16:]

    def _new_account_id(self):
        return with_account(self.owner.app).account_id

    def _new_invitation_id(self):
        return id_in(self.administrator.post("/admin/invitations"), "#invitation-1")

    def _new_tablet_id(self):
        pin_tablet(self.school_class)
        return id_in(self.owner.get(f"{self.school_class.url}/tablets"), "form[action$=unpin]")

    def _new_share_key(self):
        return self.school_class.link_for_a_colleague()[-16:]

    def _password_token(self):
        page = self.administrator.post(f"{with_account(self.owner.app).admin_url}/password-link")
        return page.one("#password-link")["href"].rpartition("/")[2]


def as_a_course(app, class_id):
    """Gives back the id of its platform, which is never contacted."""
    with app.app_context(), transaction():
        addresses = dict.fromkeys(("issuer", "auth_url", "token_url", "jwks_url"), "")
        db.session.add(platform := models.Platform(client_id=class_id, deployments=[], **addresses))
        row_id = db.session.scalar(select(models.SchoolClass.id).filter_by(public_id=class_id))
        course = models.Course(platform_id=platform.id, deployment="", context="", class_id=row_id)
        db.session.add(course)
    return platform.public_id


def id_in(page, selector):
    element = page.one(selector)
    return re.findall("[0-9a-f]{16}", element.get("action") or element["href"])[-1]


def address_of(rule, ids):
    return re.sub(r"<(?:\w+:)?(\w+)>", lambda part: ids[part[1]], rule.rule)
