"""Stump the computer, for anyone who has no room's word open.

The server never knows the word, and stores nothing. The answers so far are in the address, so Back
is an undo: `e2.4-t-a1` says that e is letters 2 and 4, there is no t, and a is letter 1.
"""

import re

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine import stumping
from app.engine.game import Status
from app.engine.guesser import next_letter
from app.engine.lexicon import Lexicon
from app.engine.stumping import Round
from app.engine.view import PlayerView
from app.engine.word import accept_word
from app.sentences import sentence
from app.services.errors import NotFound, Refused, as_field_error
from app.services.play import solver
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.field_sizes import LONGEST_FIELD
from app.web.fields import Text
from app.web.play.dictionary_language import dictionary_language

blueprint = Blueprint("stump", __name__, url_prefix="/stump")

_ANSWER = re.compile(r"([^\W\d_])((?:[0-9]{1,2}\.?)*)")


class AnswerForm(forms.Form):
    letter = Text()
    is_there = Text()

    def places(self) -> frozenset[int]:
        """Where the letter is. The button that was pressed has to agree."""
        places, is_miss = _ticked_places(), self.is_there.data == "no"
        if is_miss and places:
            reason = sentence("You tapped a place and chose No. Choose Yes, or tap it again first.")
            raise Refused("place", reason)
        if not is_miss and not places:
            raise Refused("place", sentence("Tap each place where the letter is, or choose No."))
        return places


class CheckForm(forms.Form):
    word = Text()


@blueprint.get("")
@open_to(Who.ANYONE)
def start() -> str:
    language = dictionary_language()
    solver.dictionary_for(current_player(), language)
    return render_template("play/stump_start.html", lengths=stumping.LENGTHS, language=language)


@blueprint.get("/<int:length>")
@open_to(Who.ANYONE)
def show(length: int) -> str:
    return _round_page(*_round_in_address(length))


@blueprint.post("/<int:length>")
@open_to(Who.ANYONE)
def answer(length: int) -> ResponseReturnValue:
    so_far, lexicon = _round_in_address(length)
    try:
        form = AnswerForm.read()
        places = form.places()
        with as_field_error("place"):
            after = so_far.answered(form.letter.data, places)
    except Refused as error:
        return _round_page(so_far, lexicon, error), forms.UNPROCESSABLE
    return forms.see_other(
        ".show", length=length, language=after.alphabet.code, said=_as_text(after)
    )


@blueprint.get("/<int:length>/check")
@open_to(Who.ANYONE)
def check(length: int) -> ResponseReturnValue:
    so_far, lexicon = _round_in_address(length)
    try:
        with as_field_error("word"):
            word = accept_word(CheckForm.read().word.data, lexicon.alphabet)
            slip = so_far.first_slip(word)
    except Refused as error:
        return _round_page(so_far, lexicon, error), forms.UNPROCESSABLE
    if slip is None:
        return _round_page(so_far, lexicon, checked=word.text, is_known=lexicon.knows(word.text))
    said = so_far.answers[slip]
    return _round_page(
        so_far,
        lexicon,
        checked=word.text,
        slip=said,
        true_places=stumping.places_of(said.key, word),
        mend_url=_url_of(so_far.before_answer(slip)),
    )


def _ticked_places() -> frozenset[int]:
    return frozenset(request.form.getlist("place", type=int))


def _round_in_address(length: int) -> tuple[Round, Lexicon]:
    lexicon = solver.dictionary_for(current_player(), dictionary_language())
    if length not in stumping.LENGTHS:
        raise NotFound
    so_far = Round(lexicon.alphabet, length)
    try:
        with as_field_error("said"):
            for key, places in _ANSWER.findall(request.args.get("said", "")[:LONGEST_FIELD]):
                so_far = so_far.answered(key, frozenset(map(int, re.findall(r"\d+", places))))
    except Refused:
        raise NotFound from None
    return so_far, lexicon


def _as_text(so_far: Round) -> str | None:
    return "-".join(it.key + ".".join(map(str, sorted(it.places))) for it in so_far.answers) or None


def _url_of(so_far: Round) -> str:
    return url_for(
        ".show", length=so_far.length, language=so_far.alphabet.code, said=_as_text(so_far)
    )


def _round_page(
    so_far: Round, lexicon: Lexicon, error: Refused | None = None, **checking: object
) -> str:
    game = so_far.game
    view = PlayerView.of(game)
    position = lexicon.position(view)
    return render_template(
        "play/stump.html",
        error=error,
        typed=request.args,
        ticked=_ticked_places(),
        game=game,
        said=_as_text(so_far),
        language=lexicon.alphabet.code,
        words_left=position.count,
        # The answers tell of no capitals or accents, but the dictionary has them.
        as_written=" / ".join(position.texts) if game.status is Status.WON else "",
        letter=None if game.is_over else next_letter(view, lexicon),
        undo_url=_url_of(so_far.before_answer(-1)) if so_far.answers else None,
        **checking,
    )
