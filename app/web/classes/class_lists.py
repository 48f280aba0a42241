"""Giving classes a list to practise. Anyone but their teachers gets a 404."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import plural, sentence
from app.services.classes import own_classes
from app.services.classes.practice import class_lists
from app.services.errors import Refused
from app.services.lists import own_lists
from app.storage.models import SchoolClass
from app.storage.models.practice import Pace
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.classes.own_classes import own_class
from app.web.fields import Choice, Text
from app.web.lists import by_language
from app.web.translation import flash

blueprint = Blueprint("class_lists", __name__, url_prefix="/classes")


class GiveListForm(forms.Form):
    list = Text()
    pace = Choice(Pace, default=Pace.AT_ONCE)
    starts = Text()
    time_zone = Text()


@blueprint.get("/practice")
@blueprint.get("/<id:class_id>/practice")
@open_to(Who.ANYONE, Who.OWNER, Who.CO_TEACHER)
def form(class_id: str = "") -> str:
    """A list's page comes here with no class, and a class's with no list."""
    chosen = {"list": request.args.get("list", ""), "pace": Pace.AT_ONCE.value}
    return _form_page(own_class(class_id) if class_id else None, chosen)


@blueprint.post("/practice")
@blueprint.post("/<id:class_id>/practice")
@open_to(Who.ANYONE, Who.OWNER, Who.CO_TEACHER)
def give(class_id: str = "") -> ResponseReturnValue:
    school_class = own_class(class_id) if class_id else None
    class_ids = dict.fromkeys(filter(None, [class_id, *request.form.getlist("class")]))
    classes = [own_class(it) for it in class_ids]
    try:
        sent = GiveListForm.read()
        class_lists.give_list(
            current_player(),
            classes,
            sent.list.data,
            sent.pace.data,
            sent.starts.data,
            sent.time_zone.data,
        )
    except Refused as error:
        return _form_page(school_class, forms.plain_fields(), error), forms.UNPROCESSABLE
    flash(
        plural(
            "%(num)s class has this list to practise. A pupil’s card opens it.",
            "%(num)s classes have this list to practise. A pupil’s card opens it.",
            len(classes),
        )
    )
    return forms.see_other("classes.show", class_id=classes[0].public_id)


@blueprint.post("/<id:class_id>/practice/stop")
@open_to(Who.OWNER, Who.CO_TEACHER)
def stop(class_id: str) -> ResponseReturnValue:
    class_lists.stop_list(own_class(class_id), forms.text_field("list"))
    flash(sentence("That list is stopped. What the pupils have learned is kept."))
    return forms.see_other("classes.show", class_id=class_id)


def _form_page(
    school_class: SchoolClass | None, typed: dict[str, str], error: Refused | None = None
) -> str:
    classes = [it for it, _ in own_classes.own_classes(current_player())]
    is_only_choice = len(classes) == 1 and not error
    return render_template(
        "classes/practice/give.html",
        error=error,
        typed=typed,
        school_class=school_class,
        others=[it for it in classes if it is not school_class],
        ticked=[classes[0].public_id] if is_only_choice else request.form.getlist("class"),
        own_lists=own_lists.own_lists(current_player()),
        word_lists=by_language.lists_to_select(typed.get("list", "")),
        words_a_week=class_lists.WORDS_A_WEEK,
    )
