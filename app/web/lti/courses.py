"""A class's link with its course: the register that was read, and the grades that were sent."""

from flask import Blueprint, current_app, render_template
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.lti import courses, delivery, outbox, rosters
from app.services.lti.failures import reason_for
from app.web import forms
from app.web.access import Who, open_to
from app.web.classes.own_classes import own_class
from app.web.translation import flash

blueprint = Blueprint("courses", __name__, url_prefix="/classes/<id:class_id>/platform")
blueprint.add_app_template_global(delivery.course_state)


@blueprint.get("")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(class_id: str) -> str:
    course = courses.course_of(own_class(class_id))
    return render_template(
        "lti/course.html",
        course=course,
        roster_failure=course.roster_failure and reason_for(course.roster_failure),
        deliveries=delivery.deliveries_of(course),
    )


@blueprint.post("/roster")
@open_to(Who.OWNER, Who.CO_TEACHER)
def read_roster(class_id: str) -> ResponseReturnValue:
    course = courses.course_of(own_class(class_id))
    rosters.read_roster(course)
    if course.members_url and not course.roster_failure:
        flash(sentence("The register now matches the course."))
    return forms.see_other(".show", class_id=class_id)


@blueprint.post("/grades")
@open_to(Who.OWNER, Who.CO_TEACHER)
def send_again(class_id: str) -> ResponseReturnValue:
    outbox.hurry(courses.course_of(own_class(class_id)).id)
    current_app.extensions["grade_sender"].start()
    flash(sentence("The grades are being sent again. Reload this page in a moment."))
    return forms.see_other(".show", class_id=class_id)
