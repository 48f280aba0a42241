"""Where a launch leads. The game opens in a window of its own, where it can have its cookie."""

from contextlib import suppress

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.errors import Forbidden, Refused
from app.services.lti import entering, picking, teachers, tickets
from app.storage.models import Ticket
from app.web import forms, security
from app.web.access import Who, open_to
from app.web.accounts import sessions
from app.web.accounts.accounts import AccountForm
from app.web.accounts.sessions import current_account, current_player, ensure_player
from app.web.lti.frames import framed_blueprint
from app.web.lti.launch import BROWSER_COOKIE
from app.web.translation import flash

blueprint = framed_blueprint("lti_entering", __name__)


@blueprint.get("/open/<token>")
@open_to(Who.LINK_HOLDER)
def enter(token: str) -> ResponseReturnValue:
    """A GET, because Safari sends no cookie with a POST that begins in another site's frame."""
    ticket = tickets.ticket_with(token)
    if picking.needs_picking(ticket):
        return forms.see_other("lti_picking.show", token=token)
    is_framed = _is_framed(ticket)
    if not is_framed and entering.is_signed_in_with(ticket, current_player()):
        with suppress(Forbidden):
            tickets.spend(ticket)
        return _to_activity(ticket)
    if ticket.is_spent:
        raise Forbidden(tickets.SPENT)
    if is_framed or not _is_meant(ticket):
        return _page("lti/open.html", ticket, token, is_framed=is_framed)
    if teachers.may_join(ticket, current_account()) and "apart" not in request.args:
        return _offer_to_join(ticket, token)
    if ticket.is_teacher:
        sessions.sign_in(entering.sign_in_teacher(ticket))
    else:
        tickets.spend(ticket)
        if current_account():  # on a shared computer it may be a teacher's
            sessions.sign_out()
    return _to_activity(ticket)


@blueprint.post("/open/<token>")
@open_to(Who.LINK_HOLDER)
def join_accounts(token: str) -> ResponseReturnValue:
    ticket, own = picking.ticket_to_pick_with(token), current_account()
    if own is None or not teachers.may_join(ticket, own):
        abort(404)
    try:
        teachers.join(ticket, own, AccountForm.read().password.data)
    except Refused as error:
        return _offer_to_join(ticket, token, error), forms.UNPROCESSABLE
    flash(sentence("From now on, your learning platform signs you in to this account."))
    return forms.see_other(".enter", token=token, pressed="on")


def _is_framed(ticket: Ticket) -> bool:
    """Safari before 16.4 does not say, so there the platform's word is taken."""
    if destination := request.headers.get("Sec-Fetch-Dest"):
        return destination != "document"
    return tickets.placement_of(ticket).is_framed and "pressed" not in request.args


def _is_meant(ticket: Ticket) -> bool:
    """Or a pupil could send his own launch to a friend, whose work would then count as his."""
    began_here = (
        tickets.browser_hash(request.cookies.get(BROWSER_COOKIE, "")) == ticket.browser_hash
    )
    return began_here or ("pressed" in request.args and not security.is_from_another_site())


def _to_activity(ticket: Ticket) -> ResponseReturnValue:
    if ticket.is_teacher:
        if room := entering.room_of(ticket):
            return forms.see_other("host.show", code=room.code)
        return forms.see_other("classes.show", class_id=ticket.course.school_class.public_id)
    try:
        if room := entering.room_to_play(ticket, ensure_player()):
            return forms.see_other("pupil.show", code=room.code)
    except Refused as error:
        flash(error)
    return forms.see_other("cards.own_page")


def _offer_to_join(ticket: Ticket, token: str, error: Refused | None = None) -> str:
    security.allow("frame-ancestors", "'none'")
    return _page("lti/two_accounts.html", ticket, token, error=error, typed={})


def _page(template: str, ticket: Ticket, token: str, **context: object) -> str:
    return render_template(template, name=entering.name_on(ticket), token=token, **context)
