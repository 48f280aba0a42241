"""The choices about a game that several forms share."""

from dataclasses import replace

from wtforms.validators import ValidationError

from app.engine.game import DEFAULT_LIVES, MAX_LIVES, MIN_LIVES, Rules
from app.sentences import sentence
from app.services.play.prizes import PRIZES
from app.web.accounts.sessions import current_player
from app.web.fields import Number, Switch, Text, message
from app.web.forms import Form
from app.web.play.pictures import DEFAULT_PICTURE, pictures


class LivesForm(Form):
    lives = Number(sentence("Lives"), range(MIN_LIVES, MAX_LIVES + 1))

    def rules(self) -> Rules:
        return Rules(self.lives.data or DEFAULT_LIVES)


class GameForm(LivesForm):
    vowels = Switch()
    say = Switch()
    patterns = Switch()
    picture = Text(DEFAULT_PICTURE)
    opponent = Text("fair")

    def validate_picture(self, field: Text) -> None:
        if field.data not in pictures() and field.data not in (own := pictures(current_player())):
            ids = ", ".join(own)
            reason = sentence("There is no such picture; choose from %(choices)s.", choices=ids)
            if any(prize.id == field.data and not prize.is_companion for prize in PRIZES):
                reason = sentence(
                    "That picture is still to be earned; choose from %(choices)s.", choices=ids
                )
            raise ValidationError(message(reason))

    def validate_opponent(self, field: Text) -> None:
        if field.data not in {"fair", "cheat"}:
            reason = sentence("There is no such opponent; choose fair or cheat.")
            raise ValidationError(message(reason))

    def rules(self) -> Rules:
        return replace(super().rules(), vowel_help=self.vowels.data)

    @property
    def is_cheat(self) -> bool:
        return self.opponent.data == "cheat"
