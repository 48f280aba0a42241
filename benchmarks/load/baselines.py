"""Three apps to compare with, served just as `hangman serve` serves.

The textbook app is hangman as a Flask tutorial would write it: an ORM row, SQLite as it comes, and
a POST that redirects to a GET. It does less than the real one: no picture, score or compression.
"""

import os
import random
import secrets
import socket
import sys
from functools import cache
from string import ascii_lowercase
from wsgiref.types import WSGIApplication

from flask import Flask, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_sqlalchemy import SQLAlchemy
from jinja2 import DictLoader
from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from app.cli.server import as_worker, run_server
from app.paths import TEMPLATES
from app.settings import load_settings
from app.storage.database import connect
from app.storage.database import db as real_db
from app.web.compression import compress_text
from app.words.builtin import DEFAULT_LIST_ID, builtin_lists

LIVES = 6
PADDING = 8000  # characters
PAGE = """<!doctype html>
<title>Hangman</title>
<div id="game" data-id="{{ game.id }}" data-status="{{ game.status }}"
     data-wrong="{{ game.wrong }}">
  <p id="word" data-mask="{{ game.mask }}">{{ game.mask|join(" ") }}</p>
  {% if game.status == "playing" %}
  <form method="post" action="{{ url_for('guess', game_id=game.id) }}">
    {% for letter in letters %}
    <button name="guess" value="{{ letter }}" {{ "disabled" if letter in game.guessed }}>
      {{ letter }}
    </button>
    {% endfor %}
  </form>
  {% else %}
  <p>The word was <b id="answer">{{ game.word }}</b></p>
  <form method="post" action="{{ url_for('start') }}"><button>Play again</button></form>
  {% endif %}
</div>
"""


class Base(DeclarativeBase):
    pass


class Game(Base):
    __tablename__ = "games"

    id: Mapped[int] = mapped_column(primary_key=True)
    player: Mapped[str]
    word: Mapped[str]
    guessed: Mapped[str] = mapped_column(default="")

    @property
    def mask(self) -> str:
        return "".join(letter if letter in self.guessed else "_" for letter in self.word)

    @property
    def wrong(self) -> int:
        return len(set(self.guessed) - set(self.word))

    @property
    def status(self) -> str:
        return "won" if self.mask == self.word else "lost" if self.wrong >= LIVES else "playing"


def textbook() -> Flask:
    app = Flask(__name__)
    app.secret_key = secrets.token_hex()
    app.jinja_loader = DictLoader({"play/game.html": PAGE})
    app.config["SQLALCHEMY_DATABASE_URI"] = f"sqlite:///{os.environ['HANGMAN_DATA_DIR']}/games.db"
    db = SQLAlchemy(app, model_class=Base)
    words = [entry.word for entry in builtin_lists()[DEFAULT_LIST_ID].entries]
    with app.app_context():
        db.create_all()
        db.engine.dispose()  # the server may fork, and a connection must not be shared

    def own_game(game_id: int) -> Game:
        game = db.get_or_404(Game, game_id)
        return game if game.player == session.get("player") else abort(404)

    @app.post("/games")
    def start() -> ResponseReturnValue:
        game = Game(player=session.setdefault("player", secrets.token_hex()))
        game.word = random.choice(words)
        db.session.add(game)
        db.session.commit()
        return redirect(url_for("show", game_id=game.id))

    @app.get("/games/<int:game_id>")
    def show(game_id: int) -> ResponseReturnValue:
        return render_template("play/game.html", game=own_game(game_id), letters=ascii_lowercase)

    @app.post("/games/<int:game_id>/guess")
    def guess(game_id: int) -> ResponseReturnValue:
        game, letter = own_game(game_id), request.form["guess"].lower()
        if game.status == "playing" and len(letter) == 1 and letter not in game.guessed:
            game.guessed += letter
            db.session.commit()
        return redirect(url_for("show", game_id=game_id))

    return app


def bare() -> Flask:
    """The same page with no database or cookie: the most that Flask and this server can do."""
    app = Flask(__name__)
    app.jinja_loader = DictLoader({"play/game.html": PAGE})
    game = Game(id=1, word="elephant", guessed="ea")

    @app.route("/games/<int:game_id>/guess", methods=["GET", "POST"])
    def guess(game_id: int) -> ResponseReturnValue:
        return render_template("play/game.html", game=game, letters=ascii_lowercase)

    return app


def skeleton() -> Flask:
    """Only what a guess asks of the libraries: a cookie, two reads, a write and a gzipped board.

    It has no rules, deals no games, and pads the bare page to the size of the real one.
    """
    app = Flask(__name__)
    app.secret_key = secrets.token_hex()
    app.jinja_loader = DictLoader({"play/game.html": PAGE})
    compress_text(app)
    connect(app, load_settings({}))
    games, game = Base.metadata.tables["games"], Game(id=1, word="elephant", guessed="ea")
    read = select(games).filter_by(id=bindparam("game_id"))
    write = update(games).filter_by(id=bindparam("game_id"))
    padding = "".join(it.read_text("utf-8") for it in sorted(TEMPLATES.rglob("*.svg")))[:PADDING]
    with app.app_context(), real_db.engine.begin() as connection:
        games.create(connection)
        connection.execute(insert(games), {"player": "", "word": game.word})

    @app.post("/games/<int:game_id>/guess")
    def guess(game_id: int) -> ResponseReturnValue:
        session.setdefault("player", secrets.token_hex())
        connection = real_db.session.connection()
        for _ in ("the session", "the game"):
            connection.execute(read, {"game_id": game_id}).one()
        guessed = request.form["guess"] + secrets.token_hex(4)  # SQLite skips an unchanged row
        connection.execute(write, {"game_id": game_id, "guessed": guessed})
        real_db.session.commit()
        return render_template("play/game.html", game=game, letters=ascii_lowercase) + padding

    return app


@cache
def chosen_app() -> Flask:
    return {"textbook": textbook, "bare": bare, "skeleton": skeleton}[sys.argv[1]]()


def load_worker() -> WSGIApplication:
    return as_worker(chosen_app())


if __name__ == "__main__":
    chosen_app()  # before the workers are forked, so that they share its secret
    with socket.create_server(("127.0.0.1", 0)) as listener:
        ready = f"The baseline is ready at 127.0.0.1:{listener.getsockname()[1]}"
        run_server("__main__:load_worker", listener, when_ready=lambda: print(ready, flush=True))
