"""Putting the application together."""

from collections.abc import Mapping

from flask import Flask
from flask_migrate import Migrate
from werkzeug.routing import BaseConverter

from app.paths import MIGRATIONS, TEMPLATES
from app.policy import load_policy, warn_of_unknown_settings
from app.services.lti.platforms import all_platforms
from app.services.lti.sender import GradeSender
from app.services.voice.maker import ClipMaker
from app.settings import load_settings
from app.storage.database import connect, db
from app.storage.models.base import PUBLIC_ID_PATTERN
from app.storage.upkeep.backups import prune_automatic_copies
from app.storage.upkeep.in_use import note_database_in_use
from app.storage.upkeep.sqlite_versions import avoid_wal_reset_bug
from app.storage.upkeep.upgrading import upgrade_database
from app.web import access, errors, logs, proxies, security, sent_forms, templating, translation
from app.web.accounts import openid, sessions
from app.web.blueprints import BLUEPRINTS
from app.web.compression import compress_text
from app.web.field_sizes import LONGEST_FIELD
from app.web.lists import word_box
from app.web.rooms import outages
from app.web.rooms.quiet_polls import answer_quiet_polls
from app.web.school import housekeeping
from app.web.static_files import serve_static_files
from app.web.tablets import pinned
from app.web.whole_requests import raise_if_body_was_lost

MAX_FORM_BYTES = 64 * 1024


class PublicIdConverter(BaseConverter):
    """Anything else in an id's place is a 404 before it can reach the database."""

    regex = PUBLIC_ID_PATTERN


class ShortTextConverter(BaseConverter):
    """For any other part of an address, such as a room's code.

    One that is far too long is a 404. So is one with a NUL, which PostgreSQL would refuse.
    """

    regex = rf"[^/\x00]{{1,{LONGEST_FIELD}}}"
    part_isolating = True


def build_app(overrides: Mapping[str, object]) -> Flask:
    warn_of_unknown_settings()
    settings = load_settings(overrides)
    app = Flask("app", template_folder=TEMPLATES, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_FORM_BYTES
    app.config.update(overrides, SECRET_KEY=settings.secret_key, DATA_DIR=settings.data_dir)

    app.extensions["settings"] = settings
    app.extensions["policy"] = load_policy(overrides)
    app.extensions["clip_maker"] = ClipMaker(app)
    openid.set_up(app, overrides)
    app.extensions["grade_sender"] = GradeSender(app)

    connect(app, settings)
    Migrate(app, db, directory=str(MIGRATIONS))
    with app.app_context():
        avoid_wal_reset_bug(db.engine)
        upgrade_database(db.engine, settings)
        has_platforms = bool(all_platforms())
    note_database_in_use(settings)
    prune_automatic_copies(settings)

    logs.keep_private(app)
    if settings.behind_proxy:
        proxies.trust_forwarded_headers(app)
    else:
        proxies.notice_forwarded_headers(app)
    templating.set_up(app)
    translation.set_up(app)
    serve_static_files(app)
    compress_text(app)
    security.protect(app)
    app.before_request(raise_if_body_was_lost)
    app.before_request(word_box.raise_size_limit)
    sessions.keep_sessions(app)
    pinned.set_up(app)
    sent_forms.set_up(app)
    app.before_request(access.turn_others_away)
    housekeeping.set_up(app)
    outages.set_up(app)
    answer_quiet_polls(app)
    errors.show_friendly_pages(app)
    app.url_map.converters.update(id=PublicIdConverter, default=ShortTextConverter)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    if has_platforms:
        app.extensions["grade_sender"].start()
    return app
