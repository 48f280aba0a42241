import pytest

from tests.support.proofreader import Proofreader
from tests.support.pseudo_language import write_catalogue

pytest.register_assert_rewrite("tests.web.translation.walks")


@pytest.fixture(scope="session")
def pseudo_translations(tmp_path_factory):
    write_catalogue(folder := tmp_path_factory.mktemp("translations"))
    return folder


@pytest.fixture
def use_translations(monkeypatch):
    return lambda folder: monkeypatch.setattr("app.web.languages.catalogues.TRANSLATIONS", folder)


@pytest.fixture
def start_translated_app(start_app, tmp_path, use_translations, pseudo_translations):
    use_translations(pseudo_translations)
    return lambda: start_app({"TESTING": True, "DATA_DIR": tmp_path / "data"})


@pytest.fixture
def proofreader(start_translated_app):
    return Proofreader(start_translated_app())
