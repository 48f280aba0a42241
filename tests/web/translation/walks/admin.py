from datetime import timedelta
from unittest.mock import patch

from app.policy import Policy
from tests.support.admin import administrator, with_account
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


def walk(proofreader):
    app = proofreader.app
    proofreader.allow_foreign_list_titles()
    proofreader.allow("Ada", "Lee")
    admin, lee, guest = administrator(app), with_account(app, "Lee"), Visitor(app)
    SchoolClass(lee, "4B", "Sam")
    admin.get("/admin")
    app.extensions["policy"] = Policy(staff_only=True)

    guest.get("/teach")
    lee.get("/account/access")
    lee.submit("#ask-for-access")
    admin.get("/admin")
    admin.submit("#decline-1")
    admin.submit("#registration")
    guest.post("/account/new")

    admin.get("/admin/invitations")
    assert admin.submit("#invite", places="0").status == 422
    link = admin.submit("#invite", places="1").one("#invitation-1")["href"]
    guest.get(link)
    lee.get(link)
    lee.submit("#accept-invitation")
    assert guest.get(link).status == 404

    admin.get(admin.admin_url)
    admin.get(lee.admin_url)
    guest.get(admin.submit("#make-password-link").one("#password-link")["href"])
    assert guest.submit("#choose-password", password="password").status == 422
    admin.get(f"{lee.admin_url}/delete")
    admin.get("/admin/accounts/dormant")
    with patch("app.services.admin.leavers.DORMANT_AFTER", timedelta(0)):
        admin.get("/admin/accounts")
        admin.post("/admin/accounts/dormant")
    admin.get(lee.admin_url)
    admin.submit("#hand-over", colleague=admin.account_id)
    admin.post(f"{lee.admin_url}/delete")
    admin.get("/admin/log")
    admin.get("/admin/log?page=2")
