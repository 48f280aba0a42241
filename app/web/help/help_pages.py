"""Help: the teacher's guide, and the pages of the manual that it leads to. Anyone may read them."""

from flask import Blueprint, Response, abort, render_template, send_from_directory

from app.paths import MANUAL
from app.web.access import Who, open_to
from app.web.help.manual import page_files, render_page

blueprint = Blueprint("help", __name__, url_prefix="/help")

_GUIDE = "teaching"


@blueprint.get("", defaults={"page": _GUIDE})
@blueprint.get("/<page>")
@open_to(Who.ANYONE)
def page(page: str) -> str:
    if page not in page_files():
        abort(404)
    return render_template("help/page.html", page=render_page(page_files()[page]))


@blueprint.get("/images/<image>")
@open_to(Who.ANYONE)
def image(image: str) -> Response:
    return send_from_directory(MANUAL / "images", image)
