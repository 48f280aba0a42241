import pytest

from tests.support.voices import PretendPiper


@pytest.fixture
def voiceless(app, monkeypatch, tmp_path):
    return PretendPiper(monkeypatch).serve(app, tmp_path)


@pytest.fixture
def piper(voiceless):
    voiceless.add()
    return voiceless
