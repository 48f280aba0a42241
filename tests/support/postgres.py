"""A PostgreSQL server of the tests' own, on loopback, that leaves nothing behind."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

# Debian keeps the server's programs off the PATH.
_DEBIAN = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
_PG_CTL = shutil.which("pg_ctl") or (_DEBIAN[-1] if _DEBIAN else None)
_IS_ROOT = os.name == "posix" and os.geteuid() == 0
# PostgreSQL refuses to run as root.
_USER = "nobody" if _IS_ROOT else None


def why_unavailable():
    if not find_spec("psycopg"):
        return "psycopg is not installed; `make test` installs it"
    if not _PG_CTL or not Path(_PG_CTL).resolve().with_name("postgres").exists():
        return "PostgreSQL's server is not installed, or its pg_ctl is not on the PATH"
    return None


class Cluster:
    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="hangman-postgres-"))
        self.numbers = itertools.count()
        if _USER:
            shutil.chown(self.folder, _USER)
        self._control("initdb", "-o", "-U hangman -A trust -E UTF8 --locale=C --no-sync")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        with (self.folder / "data/postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                "unix_socket_directories = ''\nfsync = off\n"
            )
        self.start()
        return self

    def __exit__(self, *_):
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        self._control("start", "--log", "log")

    def stop(self, mode):
        """ "fast" is an orderly stop, and "immediate" is a crash."""
        self._control("stop", "--mode", mode)

    def url(self, name):
        return f"postgresql://hangman@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        import psycopg

        name = f"school_{next(self.numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _control(self, *arguments):
        subprocess.run(
            [_PG_CTL, "--silent", "--pgdata", "data", *arguments],
            cwd=self.folder,
            user=_USER,
            check=True,
            timeout=120,
        )
