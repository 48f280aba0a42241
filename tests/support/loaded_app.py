"""Imported once, by the process that forked.py forks from, to do all that its commands share."""

import gc
from tempfile import TemporaryDirectory

import pytest

import app.cli.server
from app.storage.database import db
from tests.support.shortcuts import take_shortcuts

take_shortcuts(pytest.MonkeyPatch())
with TemporaryDirectory() as folder:
    first = app.create_app({"DATA_DIR": folder})
    first.test_client().post("/games", follow_redirects=True)
    with first.app_context():
        db.engine.dispose()
gc.freeze()
