"""What both launchers do once they have a Python: set up if need be, and start the game.

    python launch.py ENVIRONMENT [ARGUMENTS OF hangman]

Only libraries go into ENVIRONMENT. The game runs from the folder that this file is in, so a newer
download is an upgrade. Nothing is installed yet, so this uses the standard library alone.
"""

import os
import socket
import sqlite3
import subprocess
import sys
import tomllib
import venv
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path

GAME = Path(__file__).resolve().parents[2]
LOOPBACK = "127.0.0.1"
PORTS = range(8000, 8010)


def main(environment: Path, arguments: list[str]) -> int:
    if not arguments:
        port = choose_port()
        if is_taken(port):
            url = f"http://{LOOPBACK}:{port}/teach"
            print(f"Hangman is already running in another window. Opening {url}")
            webbrowser.open(url)
            return 0
        arguments = ["serve", "--lan", "--port", str(port)]
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    with only_window_setting_up(environment.parent):
        # A launcher prefers the environment's Python, so under any other it is missing or broken.
        if Path(sys.prefix).resolve() != environment.resolve():
            venv.create(environment, clear=True, symlinks=sys.platform != "win32")
        install_libraries(python, note=environment / "installed.txt")
    return run_hangman(python, arguments)


@contextmanager
def only_window_setting_up(folder: Path) -> Iterator[None]:
    """SQLite's is the one file lock that Python has on every system, and a crash releases it."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "setting-up.lock", timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            sys.exit("Another window is setting Hangman up. Close this one, and wait for that.")
        yield


def choose_port() -> int:
    """The first that is free, or that the game is on already."""
    for port in PORTS:
        if not is_taken(port) or is_hangman(port):
            return port
    sys.exit(f"Other programs are using ports {PORTS[0]} to {PORTS[-1]}; restart the computer.")


def is_taken(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.5)  # Windows takes two seconds to refuse
        return probe.connect_ex((LOOPBACK, port)) == 0


def is_hangman(port: int) -> bool:
    connection = HTTPConnection(LOOPBACK, port, timeout=5)
    try:
        connection.request("GET", "/help")
        return b"Hangman" in connection.getresponse().read(10_000)
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def install_libraries(python: Path, *, note: Path) -> None:
    """Does nothing, and so needs no internet, if `note` says that these are the ones installed."""
    project = tomllib.loads((GAME / "pyproject.toml").read_text("utf-8"))["project"]
    needed, voice = project["dependencies"], project["optional-dependencies"]["voice"]
    wanted = "\n".join([*needed, *voice, (GAME / "requirements.txt").read_text("utf-8")])
    if note.exists() and note.read_text("utf-8") == wanted:
        return
    note.unlink(missing_ok=True)

    print("Setting Hangman up. This needs the internet and a few minutes, this time only.")
    print("\nStep 1 of 2: the game's libraries\n", flush=True)
    subprocess.run([python, "-m", "ensurepip"], stdout=subprocess.DEVNULL, check=False)
    if not pip_install(python, needed):
        sys.exit(
            "\nThe libraries could not be installed. Check the internet connection and the free "
            "disk space.\nA school's filter must allow Python's package index. "
            "A Mac may need macOS 14 or later."
        )
    print("\nStep 2 of 2: the voice that reads words aloud\n", flush=True)
    if not pip_install(python, voice):
        print(f"\nThere will be no voice, but all else works. To try again, delete {note}")
    note.write_text(wanted, "utf-8")
    print("\nHangman is set up.\n", flush=True)


def pip_install(python: Path, libraries: list[str]) -> bool:
    # Ready-built only, because a teacher's computer has no compiler.
    options = ["--only-binary=:all:", "--disable-pip-version-check", "--no-warn-script-location"]
    command = [str(python), "-m", "pip", "install", *options, "-c", "requirements.txt", *libraries]
    return subprocess.run(command, cwd=GAME, check=False).returncode == 0


def run_hangman(python: Path, arguments: list[str]) -> int:
    # With -P, a file in the current folder cannot pass for a module.
    command = [str(python), "-P", "-m", "app", *arguments]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(GAME)}) as hangman:
        try:
            return hangman.wait()
        except KeyboardInterrupt:  # it heard Ctrl-C too, and is finishing its requests
            hangman.wait()
            return 0


if __name__ == "__main__":
    try:
        sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot set Hangman up in {sys.argv[1]} ({error}).")
    except KeyboardInterrupt:
        sys.exit("\nSetting up was stopped. It will carry on next time.")
