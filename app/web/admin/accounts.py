"""The list of accounts, and what an administrator can do to one."""

from flask import Blueprint, render_template, request, session
from flask.typing import ResponseReturnValue

from app.sentences import plural, sentence
from app.services.admin import leavers, password_links, people
from app.services.admin.people import Role, account_with_id
from app.services.errors import Refused
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import signed_in_account
from app.web.fields import Choice, Switch, Text
from app.web.translation import flash

blueprint = Blueprint("admin_accounts", __name__, url_prefix="/admin/accounts")


class SearchForm(forms.Form):
    name = Text()


class RoleForm(forms.Form):
    role = Choice(Role)


class HandOverForm(forms.Form):
    colleague = Text()
    the_rest = Switch()


@blueprint.get("")
@open_to(Who.ADMINISTRATOR)
def index() -> str:
    name = SearchForm.read().name.data
    return render_template(
        "admin/accounts.html",
        summaries=people.find_accounts(name),
        most=people.MOST_LISTED,
        dormant=leavers.dormant_accounts(),
        typed={"name": name},
        error=None,
    )


@blueprint.get("/<id:account_id>")
@open_to(Who.ADMINISTRATOR)
def show(account_id: str) -> str:
    return _page(account_id)


@blueprint.post("/<id:account_id>/role")
@open_to(Who.ADMINISTRATOR)
def set_role(account_id: str) -> ResponseReturnValue:
    account = account_with_id(account_id)
    try:
        role = RoleForm.read().role.data or people.role_of(account)
        people.set_role(signed_in_account(), account, role)
    except Refused as error:
        return _page(account_id, error), forms.UNPROCESSABLE
    flash(sentence("Saved."))
    return forms.see_other(".show", account_id=account_id)


@blueprint.post("/<id:account_id>/password-link")
@open_to(Who.ADMINISTRATOR)
def make_password_link(account_id: str) -> ResponseReturnValue:
    token = password_links.make_link(signed_in_account(), account_with_id(account_id))
    # Only a hash is stored, so the token travels to the next page in the cookie.
    session["password_link"] = {account_id: token}
    return forms.see_other(".show", account_id=account_id, _anchor="password")


@blueprint.post("/<id:account_id>/hand-over")
@open_to(Who.ADMINISTRATOR)
def hand_over(account_id: str) -> ResponseReturnValue:
    leaver, class_ids = account_with_id(account_id), request.form.getlist("class")
    try:
        form = HandOverForm.read()
        colleague = leavers.hand_over(
            signed_in_account(), leaver, form.colleague.data, class_ids, form.the_rest.data
        )
    except Refused as error:
        return _page(account_id, error), forms.UNPROCESSABLE
    flash(
        sentence("Handed to %(name)s. Pupils’ cards and links work as before.", name=colleague.name)
    )
    return forms.see_other(".show", account_id=account_id)


@blueprint.get("/<id:account_id>/delete")
@open_to(Who.ADMINISTRATOR)
def confirm_removing(account_id: str) -> str:
    return render_template("admin/remove.html", summary=people.summary_of(account_id))


@blueprint.post("/<id:account_id>/delete")
@open_to(Who.ADMINISTRATOR)
def remove(account_id: str) -> ResponseReturnValue:
    people.remove_accounts(signed_in_account(), [account_with_id(account_id)])
    return _see_removed(1)


@blueprint.get("/dormant")
@open_to(Who.ADMINISTRATOR)
def show_dormant() -> str:
    return _dormant_page()


@blueprint.post("/dormant")
@open_to(Who.ADMINISTRATOR)
def remove_dormant() -> ResponseReturnValue:
    try:
        count = leavers.remove_dormant(signed_in_account(), request.form.getlist("account"))
    except Refused as error:
        return _dormant_page(error), forms.UNPROCESSABLE
    return _see_removed(count)


def _see_removed(count: int) -> ResponseReturnValue:
    flash(plural("Removed %(num)s account.", "Removed %(num)s accounts.", count))
    return forms.see_other(".index")


def _page(account_id: str, error: Refused | None = None) -> str:
    summary = people.summary_of(account_id)
    classes = leavers.classes_owned_by(summary.account)
    typed = {"role": summary.role, "the_rest": True}
    ticked = [it.public_id for it in classes]
    if request.endpoint == "admin_accounts.hand_over":
        typed |= {name: request.form.get(name, "") for name in ("colleague", "the_rest")}
        ticked = request.form.getlist("class")
    return render_template(
        "admin/account.html",
        summary=summary,
        classes=classes,
        ticked=ticked,
        colleagues=leavers.colleagues_of(summary.account),
        token=session.pop("password_link", {}).get(account_id),
        link_days=password_links.LIFE.days,
        typed=typed,
        error=error,
    )


def _dormant_page(error: Refused | None = None) -> str:
    return render_template(
        "admin/dormant.html",
        summaries=leavers.dormant_accounts(),
        days=leavers.DORMANT_AFTER.days,
        error=error,
    )
