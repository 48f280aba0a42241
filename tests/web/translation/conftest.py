import pytest

from tests.support.proofreader import Proofreader
from tests.support.pseudo_language import write_catalogue

pytest.register_assert_rewrite("tests.web.translation.walks")


@pytest.fixture
def translations(tmp_path):
    """The folder of catalogues that `start_translated_app` reads."""
    write_catalogue(tmp_path / "translations")
    return tmp_path / "translations"


@pytest.fixture
def start_translated_app(start_app, tmp_path, translations):
    settings = {"DATA_DIR": tmp_path / "data", "BABEL_TRANSLATION_DIRECTORIES": str(translations)}
    return lambda: start_app({"TESTING": True, **settings})


@pytest.fixture
def proofreader(start_translated_app):
    return Proofreader(start_translated_app())
