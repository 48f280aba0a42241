"""The tables. Importing this registers every one of them."""

from app.storage.models.base import Model
from app.storage.models.challenges import Challenge
from app.storage.models.games import GameRow
from app.storage.models.players import BrowserSession, Player

__all__ = ["BrowserSession", "Challenge", "GameRow", "Model", "Player"]
