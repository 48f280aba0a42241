"""The tables. Importing this registers every one of them."""

from app.storage.models.accounts import Account, Identity, Throttle
from app.storage.models.admin import AdminAction, Invitation, ServerState
from app.storage.models.attempts import AttemptRow
from app.storage.models.base import Model
from app.storage.models.challenges import Challenge
from app.storage.models.classes import CardSignIn, CoTeacher, Pupil, SchoolClass
from app.storage.models.clips import Clip
from app.storage.models.games import GameRow
from app.storage.models.lists import Draft, OwnList
from app.storage.models.lti import (
    Activity,
    Course,
    Grade,
    Platform,
    PlatformPupil,
    PlatformTeacher,
    Ticket,
    ToolKey,
)
from app.storage.models.players import BrowserSession, Player
from app.storage.models.practice import PracticeDay, PracticeList
from app.storage.models.rooms import Room, RoomHost, RoomWord
from app.storage.models.seats import JoinRequest, Seat, WorkMove
from app.storage.models.sent_forms import SentForm
from app.storage.models.tablets import PinningCode, Tablet
from app.storage.models.uploads import Upload

__all__ = [
    "Account",
    "Activity",
    "AdminAction",
    "AttemptRow",
    "BrowserSession",
    "CardSignIn",
    "Challenge",
    "Clip",
    "CoTeacher",
    "Course",
    "Draft",
    "GameRow",
    "Grade",
    "Identity",
    "Invitation",
    "JoinRequest",
    "Model",
    "OwnList",
    "PinningCode",
    "Platform",
    "PlatformPupil",
    "PlatformTeacher",
    "Player",
    "PracticeDay",
    "PracticeList",
    "Pupil",
    "Room",
    "RoomHost",
    "RoomWord",
    "SchoolClass",
    "Seat",
    "SentForm",
    "ServerState",
    "Tablet",
    "Throttle",
    "Ticket",
    "ToolKey",
    "Upload",
    "WorkMove",
]
