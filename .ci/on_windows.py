"""A smoke test of the installed game, for Windows. Give it a network folder to back up to."""

import ctypes
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

HANGMAN = [sys.executable, "-m", "app"]
CTRL_C_EVENT = 0


def hangman(*arguments, typed=""):
    done = subprocess.run(
        [*HANGMAN, *arguments], input=typed, stdout=subprocess.PIPE, encoding="utf-8", timeout=120
    )
    assert done.returncode == 0, arguments
    return done.stdout


def serve_a_crowd(port):
    """More connections than the 512 that Windows's select() takes."""
    with ExitStack() as stack:
        address = ("127.0.0.1", port)
        crowd = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(600)]
        for connection in crowd:
            connection.sendall(b"GET /join HTTP/1.1\r\nHost: teacher_pc\r\n\r\n")
        assert all(connection.recv(12) == b"HTTP/1.1 200" for connection in crowd)


def hear_ctrl_c():
    """Children would inherit an ignored Ctrl-C."""
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)


def press_ctrl_c(server):
    """Send it from a process that joins the server's console, so that this one is spared."""
    press = (
        "import ctypes, time; windows = ctypes.windll.kernel32; windows.FreeConsole();"
        f"assert windows.AttachConsole({server.pid}); windows.SetConsoleCtrlHandler(None, True);"
        f"windows.GenerateConsoleCtrlEvent({CTRL_C_EVENT}, 0); time.sleep(1)"
    )
    subprocess.run([sys.executable, "-c", press], check=True, timeout=60)


def wait_until_free(port):
    for _ in range(50):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.2)
    sys.exit("A worker outlived the server.")


def check(folder, backup):
    os.environ["HANGMAN_DATA_DIR"] = str(folder / "Zoë’s data")
    (folder / "words.txt").write_text("ёж\n", "utf-8")
    assert hangman("play", folder / "words.txt", typed="ж\nё\n").split() == ["__", "_ж", "LIFE!"]
    print("Played in the terminal.", flush=True)

    hear_ctrl_c()
    server = subprocess.Popen(
        [*HANGMAN, "serve", "--port", "0"],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        creationflags=subprocess.CREATE_NO_WINDOW,
    )
    try:
        url, port = re.search(r"(http://\S+:(\d+)/)", server.stdout.readline()).groups()
        subprocess.run([sys.executable, Path(__file__).with_name("play.py"), url], check=True)
        serve_a_crowd(int(port))
        assert "games: 1" in hangman("backup", backup)
        print(f"Served 600 connections, and backed up to {backup}.", flush=True)
        press_ctrl_c(server)
        server.wait(timeout=30)
    finally:
        server.kill()
    wait_until_free(int(port))
    assert "Restored" in hangman("restore", backup)
    print("Stopped with Ctrl-C, and restored.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        check(Path(scratch), Path(sys.argv[1]) / "hangman smoke test.sqlite3")
