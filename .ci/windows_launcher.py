"""Tries deploy/start-windows.bat as a teacher would meet it. Run it with no internet."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from on_windows import hear_ctrl_c, press_ctrl_c, wait_until_free

LAUNCHER = Path(__file__).resolve().parents[1] / "deploy/start-windows.bat"


def double_click(file=LAUNCHER, **environment):
    return subprocess.Popen(
        rf"cmd /c .\{file.name}",
        cwd=file.parent,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        creationflags=subprocess.CREATE_NO_WINDOW,
    )


def read_until(window, text):
    shown = ""
    while text not in shown:
        assert "any key" not in shown, f"It failed before saying {text!r}:\n{shown}"
        letter = window.stdout.read(1)
        assert letter, f"The window closed without saying {text!r}:\n{shown}"
        shown += letter
    return shown


def fails_and_waits(window, message):
    assert message in read_until(window, "any key")
    assert window.poll() is None
    window.communicate("\n", timeout=60)
    assert window.returncode == 1
    print(f"Said {message!r}, and waited.", flush=True)


def serves(window):
    shown = read_until(window, "choose Allow")
    play = Path(__file__).with_name("play.py")
    subprocess.run([sys.executable, play, "http://127.0.0.1:8000/"], check=True)
    assert "already running" in double_click().communicate(timeout=120)[0]
    press_ctrl_c(window)
    wait_until_free(8000)
    window.kill()
    return shown


def check(folder):
    opened, browser = folder / "opened.txt", folder / "browser.py"
    browser.write_text(f"import sys; print(sys.argv[1], file=open({str(opened)!r}, 'a'))")
    os.environ["BROWSER"] = f'"{Path(sys.executable).as_posix()}" "{browser.as_posix()}" %s'
    os.environ["LOCALAPPDATA"] = str(folder / "Zoë (staff)")
    hear_ctrl_c()

    fails_and_waits(double_click(Path(shutil.copy(LAUNCHER, folder))), "Extract All")
    no_python = double_click(PATH=os.environ["SYSTEMROOT"] + r"\system32")
    fails_and_waits(no_python, "Python could not be fetched")
    fails_and_waits(double_click(PIP_FIND_LINKS=str(folder)), "libraries could not be installed")
    assert "There will be no voice" in serves(double_click())
    assert "Setting Hangman up" not in serves(double_click())
    assert opened.read_text().split() == ["http://127.0.0.1:8000/teach"] * 4
    print("The launcher set up once, and served twice.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        check(Path(scratch))
