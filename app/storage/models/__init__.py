"""The tables. Importing this registers every one of them."""

from app.storage.models.accounts import Account, Throttle
from app.storage.models.base import Model
from app.storage.models.challenges import Challenge
from app.storage.models.classes import Member, SchoolClass
from app.storage.models.games import GameRow
from app.storage.models.lists import Draft, OwnList
from app.storage.models.players import BrowserSession, Player
from app.storage.models.pupils import JoinRequest, Pupil, Spelling
from app.storage.models.rooms import Room, RoomHost, RoomWord

__all__ = [
    "Account",
    "BrowserSession",
    "Challenge",
    "Draft",
    "GameRow",
    "JoinRequest",
    "Member",
    "Model",
    "OwnList",
    "Player",
    "Pupil",
    "Room",
    "RoomHost",
    "RoomWord",
    "SchoolClass",
    "Spelling",
    "Throttle",
]
