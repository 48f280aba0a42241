"""Putting the application together."""

import mimetypes
from collections.abc import Mapping

from flask import Flask
from flask_migrate import Migrate
from jinja2 import StrictUndefined
from werkzeug.routing import BaseConverter

from app.engine.game import DEFAULT_LIVES, MAX_LIVES, MIN_LIVES
from app.engine.text import count_of
from app.paths import MIGRATIONS, STATIC, TEMPLATES
from app.settings import load_settings
from app.storage.database import connect, db
from app.storage.migrating import upgrade_database
from app.storage.models.base import PUBLIC_ID_PATTERN
from app.web import errors, identity, security
from app.web.pages import BLUEPRINTS

MAX_FORM_BYTES = 64 * 1024


class PublicIdConverter(BaseConverter):
    """Anything else in an id's place is a 404 before it can reach the database."""

    regex = PUBLIC_ID_PATTERN


def build_app(overrides: Mapping[str, object]) -> Flask:
    settings = load_settings(overrides)
    app = Flask("app", template_folder=TEMPLATES, static_folder=STATIC)
    app.config["MAX_CONTENT_LENGTH"] = MAX_FORM_BYTES
    app.config.update(overrides, SECRET_KEY=settings.secret_key, DATA_DIR=settings.data_dir)

    connect(app, settings)
    Migrate(app, db, directory=str(MIGRATIONS))
    with app.app_context():
        upgrade_database()

    _set_up_rendering(app)
    security.protect(app)
    identity.keep_sessions(app)
    errors.show_friendly_pages(app)
    app.url_map.converters["id"] = PublicIdConverter
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app


def _set_up_rendering(app: Flask) -> None:
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(count_of)
    app.jinja_env.globals.update(
        DEFAULT_LIVES=DEFAULT_LIVES, MIN_LIVES=MIN_LIVES, MAX_LIVES=MAX_LIVES
    )
    # Windows takes types from its registry, which can call a script text/plain.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("font/woff2", ".woff2")
