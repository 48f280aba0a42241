"""The tables. Importing this registers every one of them."""

from app.storage.models.accounts import Account, Throttle
from app.storage.models.base import Model
from app.storage.models.challenges import Challenge
from app.storage.models.games import GameRow
from app.storage.models.lists import Draft, OwnList
from app.storage.models.players import BrowserSession, Player

__all__ = [
    "Account",
    "BrowserSession",
    "Challenge",
    "Draft",
    "GameRow",
    "Model",
    "OwnList",
    "Player",
    "Throttle",
]
