"""What can break unseen in deploy/. The slow checks in .ci/ run the launchers in full."""

import runpy
import subprocess

import pytest

from tests.support.command import ROOT

LAUNCH = runpy.run_path(str(ROOT / "deploy/launcher/launch.py"))


def test_each_script_has_its_systems_line_ends_and_may_be_run():
    batch = (ROOT / "deploy/start-windows.bat").read_bytes()
    assert batch.isascii()  # cmd.exe reads it in whatever code page the computer has
    assert batch.count(b"\r\n") == batch.count(b"\n")
    for script in (ROOT / "deploy/start-mac.command", ROOT / "deploy/docker/back-up-nightly"):
        assert b"\r" not in script.read_bytes()
        assert script.stat().st_mode & 0o100


def test_setting_up_is_repeated_only_after_a_failure_or_an_upgrade(tmp_path, monkeypatch, capsys):
    note = tmp_path / "installed.txt"

    def set_up(*, without):
        def run(command, **_):
            return subprocess.CompletedProcess(command, any(without in it for it in command))

        monkeypatch.setattr(subprocess, "run", run)
        LAUNCH["install_libraries"]("python", note=note)
        return capsys.readouterr().out

    with pytest.raises(SystemExit, match="could not be installed"):
        set_up(without="flask")
    assert "There will be no voice" in set_up(without="piper")
    assert set_up(without="flask") == ""
    note.write_text(note.read_text("utf-8").replace("flask==", "flask==0."), "utf-8")
    assert "Hangman is set up" in set_up(without="piper")


def test_a_second_double_click_does_not_set_up_beside_the_first(tmp_path):
    turn = LAUNCH["only_window_setting_up"]
    with turn(tmp_path), pytest.raises(SystemExit, match="Another window"), turn(tmp_path):
        pass
    with turn(tmp_path):
        pass
